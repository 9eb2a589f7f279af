// Every way out, one at a time.
import { toShare } from "../../state/address.js";
import { sameSetup, setup } from "../../state/document.js";
import { Dialog } from "../../ui/Dialog.js";
import { Segmented } from "../../ui/Segmented.js";
import { type Pane, pane, showPane, subject } from "../share.js";
import { ShelfPane } from "../shelf/ShelfPane.js";
import { EmbedPane } from "./EmbedPane.js";
import { FigurePane } from "./FigurePane.js";
import { LinkPane } from "./LinkPane.js";
import { TextPane } from "./TextPane.js";
import "./out.css";

const CHOICES: [Pane, string][] = [
  ["link", "Link"],
  ["text", "Text"],
  ["figure", "Figure"],
  ["embed", "Embed"],
  ["shelf", "Shelf"],
];

const PANES = { link: LinkPane, text: TextPane, figure: FigurePane, embed: EmbedPane, shelf: ShelfPane };

/** Offered once slides have moved the board on screen away from the puzzle. */
function SubjectChoice() {
  if (pane.value === "figure" || sameSetup(toShare.value.setup, setup.value)) return null;
  return (
    <Segmented
      label="Which board"
      choices={[
        ["puzzle", "The puzzle as set"],
        ["position", "The position on screen"],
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
    <Dialog title="Export or save" onClose={() => showPane(undefined)}>
      <Segmented<Pane> label="Way out" choices={CHOICES} chosen={pane.value} onChoose={showPane} />
      <SubjectChoice />
      <Shown />
    </Dialog>
  );
}
