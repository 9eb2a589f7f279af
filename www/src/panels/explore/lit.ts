// The thorough test that is under way on the board, whose moves the map lights.
import { computed, signal } from "@preact/signals";
import { fields } from "../../state/fields.js";

/** While the link says `walk=1`, the attempt is the user's try at a test. */
export const isWalking = computed(() => fields.value.walk === true);

/** While a test is in the player, how many slides came before it. */
export const playedSince = signal<number | undefined>(undefined);

/** How many slides came before the test that is under way, if one is. */
export const testBegan = computed(() => playedSince.value ?? (isWalking.value ? 0 : undefined));
