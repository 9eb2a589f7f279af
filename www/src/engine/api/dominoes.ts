// Counting and drawing the tilings of a domino board.
import { type TilingCounts as Counts, type Setup, type TilingKind, withCore } from "../instance.js";
import {
  type CountOptions,
  checkArguments,
  read,
  type SeedOptions,
  seedOf,
  type TextOptions,
  type WorkOptions,
  withHost,
} from "./options.js";
import { modulus } from "./tours.js";

export type { TilingKind };

export interface TilingCounts extends Counts {
  /** The prime of which the counts are remainders; `null` if they are exact. */
  modulus: bigint | null;
}

function readDominoes(text: string, options: TextOptions): Setup {
  checkArguments(text, options);
  return read(text, { ...options, format: options.format ?? "dominoes" }).setup;
}

/**
 * The ways to finish a domino board: all, movable and frozen. They are modulo 1,000,000,007 unless `exact`.
 */
export function countDominoes(text: string, options: TextOptions & WorkOptions & CountOptions = {}): TilingCounts {
  const setup = readDominoes(text, options);
  const counts = withHost(options, (core, host) => core.countTilings(setup, Boolean(options.exact), host));
  return { ...counts, modulus: options.exact ? null : modulus() };
}

/** A domino board finished uniformly at random, as canonical text; `null` if it has no tiling of that kind. */
export function randomTiling(
  text: string,
  options: TextOptions & WorkOptions & SeedOptions & { kind?: TilingKind } = {},
): string | null {
  const setup = readDominoes(text, options);
  const [kind, seed] = [options.kind ?? "any", seedOf(options)];
  return withHost(options, (core, host) => {
    const board = core.randomTiling(setup, kind, seed, host);
    return board ? core.canonical({ ...setup, board }).board : null;
  });
}

/** Whether a text is a size alone, or only free cells and walls: it is dominoes only to someone who wants tilings. */
export function isBareRegion(text: string): boolean {
  checkArguments(text);
  return withCore((core) => core.isBareRegion(text));
}

/** Whether dominoes cover the whole of a board, so that it has positions to count, and no more tilings. */
export function isLaid(text: string, options: TextOptions = {}): boolean {
  const setup = readDominoes(text, options);
  return withCore((core) => core.isLaid(setup));
}
