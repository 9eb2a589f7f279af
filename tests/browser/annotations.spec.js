import { drawAnnotations } from "../../www/src/board/draw/annotations.ts";
import { expect, test } from "./lab.js";

test("a wash of many cells is filled in runs, and only where it is in view", () => {
  const boxes = [];
  const cells = Uint32Array.from({ length: 250_000 }, (_, cell) => cell).filter((cell) => cell !== 10);
  drawAnnotations(
    { fillBox: ({ x, y, width }) => boxes.push([x, y, width]) },
    {
      board: { rows: 500, cols: 500 },
      camera: { x: 0, y: 0, scale: 2 },
      frame: { width: 100, height: 5 },
      marks: { outlines: [{ cells: cells.reverse(), tone: "bad" }] },
    },
  );
  expect(boxes).toEqual([
    [0, 0, 20],
    [22, 0, 978],
    [0, 2, 1000],
    [0, 4, 1000],
  ]);
});
