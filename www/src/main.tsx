import { options, render } from "preact";
import { say } from "./engine/words.js";
import { ignoreSecondClicks } from "./ui/doubleClick.js";
import { closeUpWideStops } from "./ui/fullStops.js";
import "./styles/tokens.css";
import "./styles/base.css";
import { App } from "./app/App.js";
import { installKinds } from "./board/kind.js";
import { loadFirstWords } from "./engine/language.js";
import { loadStarter } from "./engine/stages.js";
import { KINDS } from "./kinds/index.js";
import Painter from "./kinds/painter.js?worker";
import { keepForOffline } from "./offline/register.js";
import { followAddress } from "./state/address.js";
import { isLarge } from "./state/document.js";
import { followLanguage, wantedLanguages } from "./state/language.js";
import { messageOf } from "./state/notices.js";

const root = document.getElementById("app") ?? document.body;

async function start(): Promise<void> {
  // Changing a large board and showing the change would together be one long task.
  options.debounceRendering = (update) => (isLarge.peek() ? setTimeout(update) : queueMicrotask(update));
  installKinds(KINDS, Painter);
  await Promise.all([loadStarter(), loadFirstWords(wantedLanguages())]);
  document.title = say("page-title");
  ignoreSecondClicks();
  closeUpWideStops();
  followAddress(KINDS.tiles.firstBoard);
  followLanguage();
  root.replaceChildren();
  render(<App />, root);
  void keepForOffline();
}

start().catch((failure) => {
  // The catalogue may be what failed to load, so this sentence comes with the HTML.
  root.textContent = `${root.dataset.notStarted} ${messageOf(failure)}`;
});
