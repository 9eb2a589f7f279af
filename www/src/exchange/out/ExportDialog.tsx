// Every way out, one at a time.
import { type PlainId, say } from "../../engine/words.js";
import { toShare } from "../../state/address.js";
import { sameSetup, setup } from "../../state/document.js";
import { Dialog } from "../../ui/Dialog.js";
import { Segmented } from "../../ui/Segmented.js";
import { type Pane, pane, shared, showPane, subject } from "../share.js";
import { ShelfPane } from "../shelf/ShelfPane.js";
import { EmbedPane } from "./EmbedPane.js";
import { FigurePane } from "./FigurePane.js";
import { LinkPane } from "./LinkPane.js";
import { TextPane } from "./TextPane.js";
import "./out.css";

const CHOICES: [Pane, PlainId][] = [
  ["link", "export-link"],
  ["text", "export-text"],
  ["figure", "export-figure"],
  ["embed", "export-embed"],
  ["shelf", "export-shelf"],
];

const PANES = {
  link: LinkPane,
  text: TextPane,
  figure: () => <FigurePane link={shared.value.link} />,
  embed: EmbedPane,
  shelf: ShelfPane,
};

/** Offered once slides have moved the board on screen away from the puzzle. */
function SubjectChoice() {
  if (sameSetup(toShare.value.setup, setup.value)) return null;
  return (
    <Segmented
      label={say("export-subject")}
      choices={[
        ["puzzle", say("export-puzzle")],
        ["position", say("export-position")],
      ]}
      chosen={subject.value}
      onChoose={(choice: typeof subject.value) => {
        subject.value = choice;
      }}
    />
  );
}

export function ExportDialog() {
  const Shown = PANES[pane.value ?? "link"];
  return (
    <Dialog title={say("export-title")} onClose={() => showPane(undefined)}>
      <Segmented<Pane>
        label={say("export-way")}
        choices={CHOICES.map(([name, id]) => [name, say(id)])}
        chosen={pane.value}
        onChoose={showPane}
      />
      <SubjectChoice />
      <Shown />
    </Dialog>
  );
}
