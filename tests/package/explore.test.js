import { countReachable, countTests, distances, init, randomTest, testLength } from "slidelab";
import { expect, test } from "vitest";

await init();

const PRIME = 1_000_000_007n;
const EIGHT = "1 2 3/4 5 6/7 8 .";
const LAID = "O<><>/^^<>^/vvO^v/<>OvO";

const sum = (counts) => BigInt(counts.reduce((total, count) => total + count));

test("the 8-puzzle has its known distances and count", () => {
  const counts = distances(EIGHT);
  expect([counts.length - 1, counts.at(-1), sum(counts)]).toEqual([31, 2, 181_440n]);
  const { moves, count, log10, method } = countTests(EIGHT);
  expect([moves, count, Math.floor(log10) + 1, method]).toEqual([483_840n, 288_278_955n, 90_281, "symmetry"]);
});

test.each(["1 2 3/4 5 .", "1 2 . ./. . . ./. . . .", "1 1 1 1/1 . . ./. . # #", LAID])(
  "the exact count of %s agrees with its remainder, its size and its factors",
  (text) => {
    const [modular, { count, factors }] = [countTests(text), countTests(text, { exact: true })];
    expect(count % PRIME).toBe(modular.count);
    expect(String(count).length).toBe(Math.floor(modular.log10) + 1);
    expect(factors.spanningTrees * factors.firstMoves * factors.exitOrders).toBe(count);
  },
);

test("the sparse method agrees with itself on a board whose tiles and empty cells are exchanged", () => {
  const [five, eleven] = ["1 1 1 1/1 . . ./. . . ./. . . .", ". . . ./. 1 1 1/1 1 1 1/1 1 1 1"].map((text) =>
    countTests(text),
  );
  expect([five.method, five.count]).toEqual(["sparse", eleven.count]);
});

test("laid dominoes go through the same calls", () => {
  expect(sum(distances(LAID))).toBe(countReachable(LAID));
  expect(countTests(LAID).moves).toBe(testLength(LAID));
  expect(BigInt(randomTest(LAID).length)).toBe(2n * testLength(LAID));
  expect(() => distances("O../...")).toThrow(/Lay every domino first/);
});

test("a random test makes each move once, and repeats from its seed", () => {
  const text = "1 2 3/4 5 .";
  const [moves, cells, made] = [randomTest(text, { seed: 5 }), [..."12345."], new Set()];
  for (let index = 0; index < moves.length; index += 2) {
    const [from, to] = moves.subarray(index);
    expect(cells[to]).toBe(".");
    made.add(`${cells} ${from}`);
    [cells[from], cells[to]] = [".", cells[from]];
  }
  expect([made.size, moves.length / 2, cells.join("")]).toEqual([840, 840, "12345."]);
  expect(randomTest(text, { seed: 5 })).toEqual(moves);
  expect(randomTest(text, { seed: 6 })).not.toEqual(moves);
  expect(() => randomTest(text, { seed: 0.5 })).toThrow(/seed/);
});

test.each([distances, countTests, randomTest])("too large a board is refused with its size", (call) => {
  const refusal = { code: "limit", message: expect.stringContaining("10,461,394,944,000 positions") };
  expect(() => call("1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 .")).toThrow(expect.objectContaining(refusal));
});

test("a count that would outgrow its memory is refused before it starts", () => {
  const stages = new Set();
  const onProgress = ({ stage }) => stages.add(stage);
  expect(() => countTests("1 2 3 4/5 6 7 8/9 10 11 .", { onProgress, memory: 1 })).toThrow(/239,500,800 positions/);
  expect(stages).not.toContain("Counting spanning trees");
});
