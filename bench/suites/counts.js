// Thorough tests and domino tilings.
import { countDominoes, countTests } from "slidelab";
import { freeCells, solved } from "../boards.js";
import { flintPeer } from "../flint/peer.js";
import { bytesFor } from "../memory.js";
import { against, time, within } from "../timing.js";

const TWO_TILES = ["1 2 . . . .", ...Array(5).fill(". . . . . .")].join("/");

/** Tiles that are all alike leave no symmetry to use, so this takes the sparse determinant. */
const ALIKE = "1 1 1 1 1 1/1 1 1 1 1 1/. . . . . .";

export async function* measure({ withPeers }) {
  const flint = withPeers ? flintPeer() : () => undefined;
  const tests = (text, exact) => time(() => countTests(text, { exact }).count);
  const tilings = (text, exact) => time(() => countDominoes(text, { exact }).tilings);

  yield against("tests, 1,260 positions, modular", tests(TWO_TILES, false), flint("modular-tests"), 10);
  yield against("tests, 1,260 positions, exact", tests(TWO_TILES, true), flint("exact-tests"), 10);
  yield within("tests, 18,564 positions, sparse", tests(ALIKE, false).ms);
  yield within("tests, the 8-puzzle", tests(solved(3, 3), false).ms, 1500);
  yield within("tests, the 2×5", tests(solved(2, 5), false).ms, 220);
  for (const [rows, cols] of [
    [2, 6],
    [3, 4],
  ]) {
    yield within(`tests, the ${rows}×${cols}`, tests(solved(rows, cols), false).ms, 30_000);
    const mebibytes = (await bytesFor("countTests", solved(rows, cols))) / 2 ** 20;
    yield { work: "… its memory", figure: `${mebibytes.toFixed(1)} MiB`, target: "≤ 64 MiB", isMet: mebibytes <= 64 };
  }

  yield against("dominoes, 40×40, exact", tilings(freeCells(40, 40), true), flint("tilings"), 10);
  yield within("dominoes, 3×100,000, modular", tilings(freeCells(3, 100_000), false).ms);
  yield within("dominoes, 101×101 with a hole, modular", tilings(freeCells(101, 101, true), false).ms, 1000);
  yield within("dominoes, 101×101 with a hole, exact", tilings(freeCells(101, 101, true), true).ms, 60_000);
}
