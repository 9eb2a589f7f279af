import "../ui/ui.css";
import "./app.css";
import { view } from "../state/params.js";
import { PAGES } from "../teaching/pages.js";
import { CopyByHand } from "../ui/CopyByHand.js";
import { openDialogs } from "../ui/Dialog.js";
import { Notices } from "../ui/Notices.js";
import { Embedded, isEmbedded } from "./Embedded.js";
import { Header } from "./Header.js";
import { Laboratory } from "./Laboratory.js";

export function App() {
  const Page = isEmbedded.value ? Embedded : (PAGES.get(view.value) ?? Laboratory);
  return (
    <>
      {!isEmbedded.value && <Header />}
      <Page />
      <CopyByHand />
      {openDialogs.value.length === 0 && <Notices />}
    </>
  );
}
