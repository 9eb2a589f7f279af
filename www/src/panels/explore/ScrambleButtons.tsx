import "./explore.css";
import { run } from "../../engine/lanes.js";
import { freshSeed } from "../../state/actions.js";
import { setup } from "../../state/document.js";
import { announce } from "../../state/notices.js";
import { Icon } from "../../ui/Icon.js";
import { Menu } from "../../ui/Menu.js";
import { ScrambleChoices } from "./ScrambleChoices.js";
import { rearrangeTo } from "./scrambling.js";

export function ScrambleButtons() {
  const scramble = () =>
    rearrangeTo(run("quick", "scramble", [setup.value, freshSeed()]), () => announce("Scrambled."));
  return (
    <div class="split-button">
      <button type="button" onClick={scramble}>
        Scramble
      </button>
      <Menu button={<Icon name="more" />} label="More ways to mix" class="icon">
        {(close) => <ScrambleChoices close={close} />}
      </Menu>
    </div>
  );
}
