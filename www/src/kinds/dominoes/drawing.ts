// Covering the board with a tiling that the engine picks: at random, or by its number.
import { computed, signal } from "@preact/signals";
import type { Layout, Setup, TilingKind } from "../../engine/instance.js";
import { type RunOptions, run } from "../../engine/lanes.js";
import { say } from "../../engine/words.js";
import { freshSeed, rearrange } from "../../state/actions.js";
import { setup } from "../../state/document.js";
import { startJob } from "../../state/job.js";
import { announce, notify } from "../../state/notices.js";
import { bareBoard, hasDominoes, hasFreeCells, hasHoles, tilings } from "./queries.js";

/** Paging is for boards with at most this many tilings, and this many cells. */
const MOST_PAGED = { tilings: 100_000n, cells: 400 };

export const chosenKind = signal<TilingKind>("any");

/** Without a hole every tiling is frozen, and there is nothing to choose. */
export const kind = computed(() => (hasHoles.value ? chosenKind.value : "any"));

/** The seed of the last random tiling. */
export const lastSeed = signal<number | undefined>(undefined);

/** Whether a random tiling keeps the dominoes that are laid. */
export const isFinishing = computed(() => hasDominoes.value && hasFreeCells.value);

/** Puts the engine's tiling on the board and goes on with `then`, or says that there is `none`. */
const cover = (find: (options: RunOptions) => Promise<Layout | undefined>, none: string, then: () => void) =>
  startJob(find, (board) => {
    if (!board) return notify(none);
    rearrange(board);
    then();
  });

export async function drawAtRandom(seed = freshSeed()): Promise<void> {
  const board = isFinishing.value ? setup.value : bareBoard.value;
  if (!board) return;
  const none = say(isFinishing.value ? "dominoes-none-with-these" : "dominoes-none-of-kind", { kind: kind.value });
  const find = (options: RunOptions) => run("solve", "randomTiling", [board, kind.value, seed], options);
  await cover(find, none, () => {
    lastSeed.value = seed;
    announce(say("dominoes-laid", { kind: kind.value }));
  });
}

/** How many tilings of the chosen kind there are to page through; none on a large board. */
export const pageCount = computed(() => {
  const summary = tilings.summary.result.value;
  if (summary?.kind !== "exact" || setup.value.board.cells.length > MOST_PAGED.cells) return 0;
  const count = summary.counts[kind.value === "any" ? "tilings" : kind.value];
  return count <= MOST_PAGED.tilings ? Number(count) : 0;
});

const turned = signal<{ index: number; kind: TilingKind; setup: Setup } | undefined>(undefined);

/** The number, from 0, of the tiling on the board, if paging put it there. */
export const page = computed(() =>
  turned.value?.setup === setup.value && turned.value.kind === kind.value ? turned.value.index : undefined,
);

/** The page that is on its way, from which a quick second press goes on. */
let wanted: number | undefined;

/** Goes round from the last tiling to the first. */
export async function turnPage(step: 1 | -1): Promise<void> {
  const [board, count, sort] = [bareBoard.value, pageCount.value, kind.value];
  if (!board || count === 0) return;
  const index = ((wanted ?? page.value ?? (step > 0 ? -1 : 0)) + step + count) % count;
  wanted = index;
  const find = (options: RunOptions) => run("solve", "nthTiling", [board, sort, index], options);
  await cover(find, say("dominoes-no-such-tiling"), () => {
    turned.value = { index, kind: sort, setup: setup.value };
  });
  if (wanted === index) wanted = undefined;
}
