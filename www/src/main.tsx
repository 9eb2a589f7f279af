import { render } from "preact";
import "./styles/tokens.css";
import "./styles/base.css";
import { App } from "./app/App.js";
import { keepSpare } from "./engine/lanes.js";
import { loadStarter } from "./engine/stages.js";
import { keepForOffline } from "./offline/register.js";
import { followAddress } from "./state/address.js";
import { messageOf } from "./state/question.js";

const root = document.getElementById("app") ?? document.body;

async function start(): Promise<void> {
  keepSpare();
  await loadStarter();
  followAddress();
  root.replaceChildren();
  render(<App />, root);
  void keepForOffline();
}

start().catch((failure) => {
  root.textContent = `slidelab could not start. It needs a browser from 2024 or later. ${messageOf(failure)}`;
});
