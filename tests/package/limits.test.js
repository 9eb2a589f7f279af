// Each stated limit from both sides, in a process whose WebAssembly memory is capped.
import { execFileSync } from "node:child_process";
import { expect, test } from "vitest";

const PAGES_PER_MIB = 16;

/** The value of `expression`, or its refusal, and then proof that the engine still answers. */
function capped(mebibytes, expression) {
  const program = `
    import * as lab from "slidelab";
    await lab.init();
    const row = (count, cell) => Array.from({ length: count }, (_, index) => cell(index)).join(" ");
    const solved = (side) => Array.from({ length: side }, (_, r) => row(side, (c) => r * side + c || ".")).join("/");
    let outcome;
    try {
      outcome = String(${expression});
    } catch (refusal) {
      outcome = refusal.code + ": " + refusal.message;
    }
    console.log(JSON.stringify([outcome, String(lab.countReachable("1 2/3 ."))]));`;
  const args = [`--wasm-max-mem-pages=${mebibytes * PAGES_PER_MIB}`, "--input-type=module", "-e", program];
  const [outcome, afterwards] = JSON.parse(execFileSync(process.execPath, args, { stdio: "pipe" }));
  expect(afterwards).toBe("12");
  return outcome;
}

test("cells @full", () => {
  expect(capped(400, `lab.analyze(solved(2000), { goal: "blank-first" }).solvable`)).toBe("true");
  expect(capped(128, `lab.analyze(". " + "1 ".repeat(4e6))`)).toMatch(/^limit: .*4,000,000/);
});

test("text @full", () => {
  expect(capped(256, `lab.analyze("1 .".padEnd(2 ** 26)).board`)).toBe("1 .");
  expect(capped(8, `lab.analyze("1 .".padEnd(2 ** 26 + 1))`)).toMatch(/^limit: .*64 MiB/);
});

test("digits @full", () => {
  // These totals have about 1,980,000 and 2,008,000 digits.
  expect(capped(128, `lab.countReachable(solved(620)) >> 6_500_000n > 0n`)).toBe("true");
  expect(capped(128, `lab.countReachable(solved(624))`)).toMatch(/^limit: .*2,000,000/);
});

test("moves @full", () => {
  const crossing = (tiles) => `row(2 * ${tiles}, (cell) => (cell < ${tiles} ? "." : cell))`;
  // Every tile crosses as many cells as there are tiles.
  expect(capped(512, `lab.solve(${crossing(3162)}, { timeLimit: 0 }).moves.length / 2`)).toBe(String(3162 ** 2));
  expect(capped(16, `lab.solve(${crossing(3163)})`)).toMatch(/^limit: .*10,000,000/);
});

test("memory for a search @full", () => {
  const search = (board, memory) => `lab.distances("${board}", { memory: ${memory} }).reduce((a, b) => a + b)`;
  expect(capped(40, search("1 1 2 3 4/5 6 7 8 .", 32))).toBe("1814400");
  expect(capped(8, search("1 1 2 3 4/5 6 7 8 .", 2))).toMatch(/^limit: .*2 MiB/);
  // Tiles that all differ take two bits a position.
  expect(capped(8, search("1 2 3 4 5/6 7 8 9 .", 2))).toBe("1814400");
  expect(capped(8, search("1 2 3 4/5 6 7 8/9 10 11 .", 32))).toMatch(/^limit: .*58 MiB.*32 MiB/);
});

test("a machine with less memory than the limits assume @full", () => {
  expect(capped(8, `lab.distances("1 2 3 4/5 6 7 8/9 10 11 .")`)).toMatch(/^limit: .*memory/);
  expect(capped(64, `lab.analyze(solved(2000))`)).toMatch(/^limit: .*out of memory.*restarted/);
});

test("memory for a solution @full", () => {
  const solve = (memory) =>
    `lab.solve(lab.scramble(solved(59), { seed: 1 }), { memory: ${memory} }).moves.length > 1e6`;
  expect(capped(6, solve(4))).toMatch(/^limit: .*4 MiB/);
  expect(capped(18, solve(16))).toBe("true");
});

const LONG_CALLS = [
  `judge('3\\n3\\n8\\n{"012", "345", "67."}'`,
  `countTests("1 2 3 4 5/6 7 8 9 ."`,
  `randomTest("1 2 3/4 5 6/7 8 ."`,
  `countDominoes((".".repeat(40) + "\\n").repeat(40)`,
  `randomTiling((".".repeat(40) + "\\n").repeat(40)`,
];

test.each(LONG_CALLS)("time for %s)", (call) => {
  expect(capped(64, `lab.${call}, { timeLimit: 0 })`)).toMatch(/^limit: .*time limit of 0 seconds/);
});

test.each([...LONG_CALLS, `solve(lab.scramble(solved(7), { seed: 1 })`])(
  "%s) throws what onProgress throws",
  (call) => {
    const onProgress = `() => { throw { code: "mine", message: "Stop." }; }`;
    expect(capped(64, `lab.${call}, { shortest: true, onProgress: ${onProgress} })`)).toBe("mine: Stop.");
  },
);
