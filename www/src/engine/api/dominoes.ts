// Counting and drawing the tilings of a domino board.
import { refusal, type Setup, type TilingCounts, type Kind as TilingKind, withCore } from "../instance.js";
import { read, type TextOptions, type WorkOptions } from "./options.js";

export type { TilingCounts, TilingKind };

function readDominoes(text: string, options: TextOptions): Setup {
  return read(text, { format: "dominoes", ...options }).setup;
}

/**
 * The ways to finish a domino board: all, movable and frozen. They are modulo 1,000,000,007 unless `exact`.
 */
export function countDominoes(
  text: string,
  options: TextOptions & WorkOptions & { exact?: boolean } = {},
): TilingCounts {
  const setup = readDominoes(text, options);
  return withCore((core) => core.countTilings(setup, options.exact ?? false, options));
}

/** A domino board finished uniformly at random, as canonical text; `null` if it has no tiling of that kind. */
export function randomTiling(
  text: string,
  options: TextOptions & WorkOptions & { seed?: number; kind?: TilingKind } = {},
): string | null {
  const setup = readDominoes(text, options);
  const { kind = "any", seed = Math.floor(Math.random() * 2 ** 32) } = options;
  if (!Number.isSafeInteger(seed) || seed < 0) throw refusal("input", "The seed must be a whole number, 0 or more.");
  return withCore((core) => {
    const board = core.randomTiling(setup, kind, seed, options);
    return board ? core.canonical({ ...setup, board }).board : null;
  });
}
