// What is asked about a domino board: its tilings, the ways left to finish it, and where its holes can go.
import { computed, type ReadonlySignal, signal } from "@preact/signals";
import { CellKind, type Setup, type TilingCounts, type TilingSummary, withCore } from "../../engine/instance.js";
import type { LaneName } from "../../engine/lanes.js";
import { isDominoHalf, kindOf } from "../../engine/layout.js";
import { mode, puzzle, sameSetup, setup } from "../../state/document.js";
import { ask, type Query } from "../../state/query.js";

const has = (test: (kind: CellKind) => boolean) =>
  computed(() => mode.value === "dominoes" && puzzle.value.board.cells.some((code) => test(kindOf(code))));

export const hasDominoes = has(isDominoHalf);
export const hasFreeCells = has((kind) => kind === CellKind.Free);
export const hasHoles = has((kind) => kind === CellKind.Empty);

let lastBare: Setup | undefined;

/** The puzzle without its dominoes. It stays the same object while they are laid, so its count is kept. */
export const bareBoard = computed((): Setup | undefined => {
  if (mode.value !== "dominoes") return undefined;
  const bare = hasDominoes.value ? withCore((core) => core.edit(puzzle.value, "start", "clear").setup) : puzzle.value;
  if (!lastBare || !sameSetup(lastBare, bare)) lastBare = bare;
  return lastBare;
});

export interface Tally {
  summary: Query<TilingSummary>;
  /** Where the summary is rough, every digit: asked once it is requested, or at once to hear its refusal. */
  exact: Query<TilingCounts>;
  requestExact(): void;
}

function tally(lane: LaneName, board: ReadonlySignal<Setup | undefined>): Tally {
  const requested = signal<Setup | undefined>(undefined);
  const summary = ask(lane, "summariseTilings", () => board.value && [board.value]);
  const exact = ask(lane, "countTilings", () => {
    const found = summary.result.value;
    const isWanted = found?.kind === "rough" && (requested.value === board.value || found.exactSeconds === Infinity);
    return isWanted && board.value ? [board.value, true] : undefined;
  });
  return {
    summary,
    exact,
    requestExact() {
      requested.value = board.value;
    },
  };
}

/** The tilings of the bare board. */
export const tilings = tally("tilings", bareBoard);

/** The ways to finish, once a domino is laid. Its own lane keeps a warning from waiting for a long count. */
export const endings = tally(
  "count",
  computed(() => (hasDominoes.value ? setup.value : undefined)),
);

/** The count for the board as it stands, with or without dominoes. */
export const standing = computed(() => (hasDominoes.value ? endings : tilings));

export const holeReach = ask("quick", "holeReach", () =>
  hasHoles.value && hasDominoes.value ? [puzzle.value] : undefined,
);
