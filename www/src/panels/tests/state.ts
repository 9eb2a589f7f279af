// The thorough test that is under way on the board: one being played, or one walked by hand.
import { computed, signal } from "@preact/signals";
import { movesMade, origin } from "../../state/document.js";
import { param } from "../../state/params.js";
import { ask } from "../../state/question.js";

const walkParam = param("walk");

/** While the link says `walk=1`, the slides since the last edit are the user's try at a test. */
export const isWalking = computed(() => walkParam.value === "1");

const walked = computed(movesMade);

/** How far that try has come. */
export const walk = ask("quick", "checkWalk", () => (isWalking.value ? [origin.value, walked.value] : undefined));

/** While a test is in the player, how many slides came before it. */
export const playedSince = signal<number | undefined>(undefined);

/** How many slides came before the test that is under way, if one is. */
export const testBegan = computed(() => playedSince.value ?? (isWalking.value ? 0 : undefined));
