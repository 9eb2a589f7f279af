import { analyze, countReachable, init, scramble, testLength } from "slidelab";
import { beforeAll, expect, test } from "vitest";

beforeAll(() => init());

const twoRooms = "2 1 3 # 5 4 6/7 8 9 10 11 12 13/14 15 16 # 17 18 .";

function openSquare(side) {
  const cell = (row, col) => (row * side + col + 1) % (side * side) || ".";
  const line = (row) => Array.from({ length: side }, (_, col) => cell(row, col)).join(" ");
  return Array.from({ length: side }, (_, row) => line(row)).join("/");
}

const refused = (code, words) => expect.objectContaining({ code, message: expect.stringMatching(words) });

test.each([
  ["1 2 3/4 5 6/7 . 8", "solvable"],
  ["1 2 3/4 5 6/8 7 .", "parity"],
  [twoRooms, "parity"],
  ["2 3 1/4 # 5/6 7 .", "order"],
  ["2 1 .", "confined"],
  ["2 1 3/4 . .", "solvable"],
  ["2 1 3/4 4 .", "solvable"],
])("%s is judged %s", (board, kind) => {
  expect(analyze(board)).toMatchObject({ board, solvable: kind === "solvable", reason: { kind } });
});

test("the goal decides", () => {
  const board = "1 2 3/8 . 4/7 6 5";
  expect(analyze(board)).toMatchObject({ goal: "1 2 3/4 5 6/7 8 .", solvable: false });
  expect(analyze(board, { goal: "snail" })).toMatchObject({ goal: board, solvable: true });
});

test("a domino board is solvable if dominoes can cover it", () => {
  expect(analyze("O../.../...")).toMatchObject({ format: "dominoes", solvable: true });
  expect(analyze(".O./.../...").reason).toMatchObject({
    kind: "confined",
    text: expect.stringContaining("checkerboard"),
  });
  expect([countReachable("O<><>"), testLength("O<><>")]).toEqual([3n, 4n]);
});

test("text of any script, and a broken one, comes back whole", () => {
  expect(analyze("é 😀/日 .").board).toBe("é 😀/日 .");
  expect(analyze("a \ud800/b .").board).toContain("a ");
});

test("totals are exact", () => {
  expect(countReachable(openSquare(4))).toBe(10_461_394_944_000n);
  expect(countReachable(twoRooms)).toBe(7_722_086_400n);
  expect(testLength(twoRooms)).toBe(21_134_131_200n);
  expect(testLength("1 #/# .")).toBe(0n);
});

test("a total with too many digits is refused by name", () => {
  expect(() => countReachable(openSquare(700))).toThrow(refused("limit", /2,000,000 digits/));
});

test("a scramble is reachable, and follows its seed", () => {
  const seeds = [0, 1, -1, 2 ** 32, Number.MAX_SAFE_INTEGER];
  const positions = seeds.map((seed) => scramble(twoRooms, { seed }));
  expect(new Set(positions).size).toBe(seeds.length);
  expect(scramble(twoRooms, { seed: 1 })).toBe(positions[1]);
  for (const goal of [...positions, scramble(twoRooms)]) expect(analyze(twoRooms, { goal }).solvable).toBe(true);
});

test.each([0.5, Number.NaN, "7", 2 ** 53])("the seed %s is refused", (seed) => {
  expect(() => scramble(twoRooms, { seed })).toThrow(refused("input", /seed/));
});
