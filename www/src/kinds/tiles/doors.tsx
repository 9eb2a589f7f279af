// The ways from a verdict to a puzzle of one's own, and to the coach.

import { batch, signal } from "@preact/signals";
import type { Setup } from "../../engine/instance.js";
import { scramble } from "../../panels/explore/ScrambleButton.js";
import { closePlayer } from "../../panels/player/playback.js";
import { isAtGoal, puzzle, trail } from "../../state/document.js";
import { build } from "../../state/editor.js";
import { navigate } from "../../state/fields.js";
import { lazy } from "../../ui/lazy.js";
import { into } from "../../ui/Segmented.js";
import { isDare } from "./Dare.js";
import { whyStep } from "./why/choices.js";

const CheckDialog = lazy(async () => (await import("./check/CheckDialog.js")).CheckDialog);

const isChecking = signal(false);

export const checkPuzzle = () => into(isChecking)(true);

export const Checking = () => (isChecking.value ? <CheckDialog onClose={() => into(isChecking)(false)} /> : null);

/** The puzzle that was last followed on a real one, which the coach takes up in the same way. */
export const realPuzzle = signal<Setup | undefined>(undefined);

/** A board that leaves nothing to teach is mixed first. */
export function teach(): void {
  const begin = () =>
    batch(() => {
      closePlayer();
      build(undefined);
      whyStep.value = undefined;
      navigate({ coach: realPuzzle.value === puzzle.value ? "real" : true });
    });
  if (isAtGoal.value || (isDare.value && !trail.value)) scramble(begin);
  else begin();
}
