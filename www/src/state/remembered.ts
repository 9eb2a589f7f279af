// Work that is off the screen, and that a button can bring back.
import type { Layout, Mode, Setup } from "../engine/instance.js";
import type { Moment } from "./document.js";

export const remembered: {
  /** The laboratory's last board of each kind. */
  lastOfKind: Partial<Record<Mode, Setup>>;
  /** The goal that was drawn for the puzzle before a named one was chosen. */
  ownGoal?: Layout;
  /** The attempt that the browser's Back or Forward last left. */
  left?: Moment;
} = { lastOfKind: {} };
