import { options, render } from "preact";
import "./styles/tokens.css";
import "./styles/base.css";
import { App } from "./app/App.js";
import { installKinds } from "./board/kind.js";
import { keepSpare } from "./engine/lanes.js";
import { loadFirstWords } from "./engine/language.js";
import { loadStarter } from "./engine/stages.js";
import { KINDS } from "./kinds/index.js";
import Painter from "./kinds/painter.js?worker";
import { keepForOffline } from "./offline/register.js";
import { followAddress } from "./state/address.js";
import { isLarge } from "./state/document.js";
import { messageOf } from "./state/notices.js";

const root = document.getElementById("app") ?? document.body;

async function start(): Promise<void> {
  // Changing a large board and showing the change would together be one long task.
  options.debounceRendering = (update) => (isLarge.peek() ? setTimeout(update) : queueMicrotask(update));
  installKinds(KINDS, Painter);
  await Promise.all([loadStarter(), loadFirstWords()]);
  followAddress(KINDS.tiles.firstBoard);
  root.replaceChildren();
  render(<App />, root);
  keepSpare();
  void keepForOffline();
}

start().catch((failure) => {
  root.textContent = `slidelab could not start. It needs a browser from 2024 or later. ${messageOf(failure)}`;
});
