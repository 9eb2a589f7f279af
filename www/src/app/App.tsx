import "../ui/ui.css";
import "./app.css";
import { view } from "../state/fields.js";
import { currentPage } from "../teaching/pages.js";
import { Pictures } from "../teaching/picture/Pictures.js";
import { CopyByHand } from "../ui/CopyByHand.js";
import { openDialogs } from "../ui/Dialog.js";
import { Notices } from "../ui/Notices.js";
import { Embedded } from "./Embedded.js";
import { Header } from "./Header.js";
import { Laboratory } from "./Laboratory.js";

export function App() {
  const isEmbedded = view.value === "embed";
  const Page = isEmbedded ? Embedded : (currentPage.value ?? Laboratory);
  return (
    <>
      {!isEmbedded && <Header />}
      <Page />
      {!currentPage.value && <Pictures />}
      <CopyByHand />
      {openDialogs.value.length === 0 && <Notices />}
    </>
  );
}
