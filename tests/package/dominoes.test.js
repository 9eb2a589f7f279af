import { countDominoes, init, randomTiling, toLink } from "slidelab";
import { describe, expect, test } from "vitest";
import { withCore } from "../../dist/package/engine/instance.js";

await init();

const PRIME = 1_000_000_007n;
const open = (rows, cols) => Array(rows).fill(".".repeat(cols)).join("/");
const refusedWith = (code, words) => expect.objectContaining({ code, message: expect.stringMatching(words) });

describe("countDominoes", () => {
  test("splits the tilings into movable and frozen", () => {
    expect(countDominoes("...../.O.../...../...../.....")).toMatchObject({ tilings: 112n, movable: 52n, frozen: 60n });
    expect(countDominoes(open(8, 8))).toMatchObject({ tilings: 12_988_816n, movable: 0n });
  });

  test("counts the ways to finish a board that is partly laid", () => {
    expect(countDominoes("^.../v...").tilings).toBe(3n);
    expect(countDominoes(".<>./<>..").tilings).toBe(0n);
  });

  test("follows the recurrence of the 3×n board, exactly and modulo the prime", () => {
    let [before, count] = [1n, 3n];
    for (let cols = 2; cols < 10_000; cols += 2) [before, count] = [count, 4n * count - before];
    expect(countDominoes(open(3, 10_000), { exact: true })).toMatchObject({ tilings: count, method: "sweep" });
    expect(countDominoes(open(10_000, 3)).tilings).toBe(count % PRIME);
  });

  test("meets the product formula on a wide board, and reports progress", () => {
    let log10 = 0;
    const term = (index) => 4 * Math.cos((Math.PI * index) / 41) ** 2;
    for (let j = 1; j <= 20; j++) for (let k = 1; k <= 20; k++) log10 += Math.log10(term(j) + term(k));
    const heard = [];
    const { tilings, method } = countDominoes(open(40, 40), { exact: true, onProgress: (news) => heard.push(news) });
    expect(method).toBe("determinant");
    expect(Math.log10(Number(tilings))).toBeCloseTo(log10, 9);
    expect(countDominoes(open(40, 40)).tilings).toBe(tilings % PRIME);
    expect(heard).not.toEqual([]);
  });

  test("names a bad cell, and the limit that a count meets", () => {
    expect(() => countDominoes("../<.")).toThrow(refusedWith("input", /row 2, column 1/));
    expect(() => countDominoes(".?/..")).toThrow(refusedWith("input", /row 1, column 2/));
    expect(() => countDominoes(open(400, 400), { exact: true })).toThrow(refusedWith("limit", /600 seconds/));
    expect(() => countDominoes(open(400, 400), { memory: 1 })).toThrow(refusedWith("limit", /1 MiB/));
  });
});

describe("randomTiling", () => {
  const HOLED = "...../.O.../...../...../.....";

  test("repeats from a seed, and keeps the dominoes that are laid", () => {
    const [first, again, other] = [1, 1, 2].map((seed) => randomTiling(`<>${open(20, 20).slice(2)}`, { seed }));
    expect(first).toMatch(/^<>[<>^v/]+$/);
    expect(again).toBe(first);
    expect(other).not.toBe(first);
  });

  test("draws the kind asked for, or nothing", () => {
    for (let seed = 0; seed < 20; seed++) {
      for (const kind of ["movable", "frozen"])
        expect(countDominoes(randomTiling(HOLED, { seed, kind }))[kind]).toBe(1n);
    }
    expect(randomTiling(open(3, 3))).toBeNull();
    expect(randomTiling(open(2, 2), { kind: "movable" })).toBeNull();
  });

  test("refuses options that mean nothing", () => {
    expect(() => randomTiling(HOLED, { seed: 0.5 })).toThrow(refusedWith("input", /seed/));
    expect(() => randomTiling(HOLED, { kind: "stuck" })).toThrow(refusedWith("input", /stuck/));
  });
});

test("the vector kernels equal their portable twins", () => {
  for (let seed = 0; seed < 2000; seed++) expect(withCore((core) => core.kernelDisagreement(seed))).toBeUndefined();
});

test("a link to a domino board is counted like its text", () => {
  expect(countDominoes(toLink("..../....", { format: "dominoes" })).tilings).toBe(5n);
  expect(() => countDominoes(toLink("1 2/3 ."))).toThrow(/tiles/);
});
