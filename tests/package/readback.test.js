// Whatever the package or the command writes reads back as what it was.
import { resolve } from "node:path";
import * as lab from "slidelab";
import { expect, test } from "vitest";
import { isFull } from "../full.js";
import { run } from "./command.js";

await lab.init();

const MAIN = resolve("dist/cli/main.js");
const slidelab = (args, input = "") => run(process.execPath, [MAIN, ...args], { input }).stdout;

const PUZZLES = [
  "1 2 3/4 5 6/7 8 .",
  "1 2 3/8 . 4/7 6 5 -> snail",
  "1 2 3/4 5 . -> blank-first",
  "1 2/3 .",
  "1 . 2 .",
  "0 1 2/3 4 .",
  "1 2 3/4 # 5/#6 7 . -> 1 2 ./4 # 3/#6 7 5",
  "1 2 3/4 5 . -> 1 ? ?/? ? 5",
  "tiles: a a b/a a ./c . b",
  '"=1+1" "a,b" "x;y"/"it\'s" -1 . -> "=1+1" "a,b" ./"it\'s" -1 "x;y"',
  "blocks: A A ./B . ./B C . -> ? ? ?/? ? ?/? A A",
  "cars: . . B/A A B/. . ./. . . -> ? ? ?/? A A/? ? ?/? ? ?",
];
const DOMINOES = ["<><>O", "^<>/vO^/<>v", "..../.XX./...."];

const puzzleOf = ({ kind, board, goal, error }) => error?.message ?? { kind, board, goal };
const puzzlesIn = (text) => lab.readBoards(text).map(puzzleOf);

/** A puzzle in a random position. */
function mixed(text, seed) {
  const { kind, goal } = lab.analyze(text);
  const board = lab.scramble(text, { seed });
  return { kind, board, goal };
}

const textOf = ({ board, goal }) => (goal ? `${board} -> ${goal}` : board);
const listOf = (puzzles) => puzzles.map((puzzle, index) => `No ${index + 1}: ${lab.toLink(textOf(puzzle))}`).join("\n");

test("canonical text, links and every style", () => {
  for (let seed = 0; seed < 8; seed++) {
    const dominoes = DOMINOES.map((text) => puzzleOf(lab.analyze(text)));
    for (const puzzle of [...PUZZLES.map((text) => mixed(text, seed)), ...dominoes]) {
      const text = textOf(puzzle);
      const styles = puzzle.kind === "tiles" ? ["text", "python", "latex", "csv"] : ["text"];
      for (const written of [text, lab.toLink(text), ...styles.map((style) => lab.write(text, style))]) {
        expect(puzzlesIn(written), written).toEqual([puzzle]);
      }
    }
  }
});

test.each(["analyze", "solve", "count"])("what %s writes as a table", (command) => {
  const puzzles = PUZZLES.map((text, seed) => mixed(text, seed));
  const asked = command === "count" ? puzzles.slice(2) : puzzles;
  for (const output of ["--csv", "--json"]) {
    const written = slidelab([command, output], listOf(asked));
    expect(puzzlesIn(written), written).toEqual(asked);
    expect(lab.readBoards(written).map(({ name }) => name)).toEqual(asked.map((_, index) => `No ${index + 1}`));
  }
});

test.each(isFull ? [...PUZZLES.slice(0, 8), PUZZLES.at(-1)] : [PUZZLES[1], PUZZLES[7], PUZZLES.at(-1)])(
  "the scrambles of %s",
  (text) => {
    const { kind, goal } = lab.analyze(text);
    // As text, two boards are the likeliest to be taken for a start and its goal.
    for (const [count, ...output] of [[2], [2, "--json"], [1 + 2 * (PUZZLES.indexOf(text) % 2)], [3, "--csv"]]) {
      const dealt = lab.scrambles(text, { count, seed: count }).map((board) => ({ kind, board, goal }));
      const written = slidelab(["scramble", "--board", text, "--count", `${count}`, "--seed", `${count}`, ...output]);
      expect(puzzlesIn(written), written).toEqual(dealt);
    }
  },
);

test.each([[[]], [["--letters", "empty"]], [["--metric", "lines"]]])("solutions pass review with %j @full", (flags) => {
  const list = listOf(PUZZLES.map((text, seed) => mixed(text, seed + 50)));
  for (const output of ["--csv", "--json"]) {
    const solved = slidelab(["solve", output, ...flags], list);
    for (const written of [solved, slidelab(["check", output], solved)]) {
      const reviews = slidelab(["check", "--json"], written).trim().split("\n").map(JSON.parse);
      expect(reviews.map((it) => it.error?.message ?? it.reachesGoal)).toEqual(PUZZLES.map(() => true));
    }
  }
});

test("a row that was refused stays refused", () => {
  const written = slidelab(["analyze", "--csv"], "name,board\nAnn,243168705\nBo,absent\nCy,123456708");
  expect(lab.readBoards(written).map(({ name, error }) => [name, Boolean(error)])).toEqual([
    ["Ann", false],
    ["Bo", true],
    ["Cy", false],
  ]);
});
