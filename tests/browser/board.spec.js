// The canvas: what it shows, and how it takes drags and keys.
import { toLink } from "slidelab";
import { expect, test } from "./lab.js";

const canvasOf = (page) => page.locator(".board-view > canvas");

/** The colour at the middle of a cell, as `[red, green, blue]`. */
const colourAt = (page, cell) =>
  canvasOf(page).evaluate((canvas, [row, col]) => {
    const [x, y, scale] = canvas.dataset.camera.split(" ").map(Number);
    const at = [x + (col + 0.5) * scale, y + (row + 0.5) * scale].map(
      (css) => (css * canvas.width) / canvas.clientWidth,
    );
    return [
      ...canvas
        .getContext("2d")
        .getImageData(...at, 1, 1)
        .data.slice(0, 3),
    ];
  }, cell);

/** Presses on the first point and goes through the others; they may lie between cells. */
async function dragThrough(lab, [first, ...rest]) {
  await lab.hover(first);
  await lab.page.mouse.down();
  for (const point of rest) await lab.page.mouse.move(...(await lab.point(point)), { steps: 3 });
}

/** A square board of `side` × `side` cells in reverse order, with what `special` gives in place of a tile. */
function reversedBoard(side, special) {
  const cell = (row, col) => special(row, col) ?? (side - row) * side - col;
  const range = [...Array(side).keys()];
  return toLink(range.map((row) => range.map((col) => cell(row, col)).join(" ")).join("/"));
}

for (const reach of [0.65, 0.9, 1.3]) {
  test(`a drag that turns ${reach} of a cell along makes the moves that it passes through @full`, async ({
    lab,
    page,
  }) => {
    await lab.open("1 . ./. . .");
    // Right, down, back up, and left: any other way round takes another number of moves.
    await dragThrough(lab, [
      [0, 0],
      [0, reach],
      [reach, reach],
    ]);
    await lab.expectBoard(". . ./. 1 .");
    await page.mouse.move(...(await lab.point([1 - reach, reach])), { steps: 3 });
    await page.mouse.up();
    await lab.expectBoard(". 1 ./. . .");
    for (const earlier of [". . ./. 1 .", ". 1 ./. . .", "1 . ./. . ."]) {
      await lab.press("Undo");
      await lab.expectBoard(earlier);
    }
  });
}

test("an undo during a drag ends the drag @full", async ({ lab, page }) => {
  await lab.open("1 . . .");
  await dragThrough(lab, [
    [0, 0],
    [0, 1],
  ]);
  await lab.expectBoard(". 1 . .");
  await page.keyboard.press("Control+z");
  await page.mouse.move(...(await lab.point([0, 3])), { steps: 3 });
  await page.mouse.up();
  await lab.expectBoard("1 . . .");
  await expect(page.getByText("not legal")).toHaveCount(0);
});

test("Ctrl+Z is the key that bears a Z, or the one in its place on a Russian keyboard @full", async ({ lab, page }) => {
  const press = (key, code) => page.locator("body").dispatchEvent("keydown", { key, code, ctrlKey: true });
  await lab.open("1 2/3 .");
  await lab.click([1, 0]);
  await lab.expectBoard("1 2/. 3");
  await press("я", "KeyZ");
  await lab.expectBoard("1 2/3 .");
  await press("y", "KeyZ");
  await lab.expectBoard("1 2/. 3");
  await press("z", "KeyW");
  await lab.expectBoard("1 2/3 .");
});

test("arrow keys slide nothing while the user is in the answers @full", async ({ lab, page }) => {
  await lab.open("1 2/3 .");
  await lab.result("solvable").click({ position: { x: 4, y: 4 } });
  await page.keyboard.press("ArrowDown");
  await lab.button("Show me why").focus();
  await page.keyboard.press("ArrowDown");
  await page.getByRole("grid").focus();
  await page.keyboard.press("ArrowRight");
  await lab.expectBoard("1 2/. 3");
});

test("Tab in a label goes to the next tile, and Shift+Tab back", async ({ lab, page }) => {
  await lab.open("1 ./# 2/3 4");
  await page.getByRole("grid").focus();
  for (const key of ["F2", "a", "Tab", "b", "Tab", "Tab", "d", "Shift+Tab", "c", "Enter"]) {
    await page.keyboard.press(key);
    if (/F2|Tab/.test(key)) await expect(page.getByLabel(/^Label at/)).toBeFocused();
  }
  await lab.expectBoard("a ./# b/c d");
});

test("a large board is painted in a worker, with its wall in sight and no button over it @full", async ({
  lab,
  page,
}) => {
  await page.addInitScript(() => {
    CanvasRenderingContext2D.prototype.fillRect = () => console.error("A large board was painted on the main thread.");
  });
  await lab.visit(reversedBoard(200, (row, col) => (row === 100 ? "#" : row + col === 0 ? "." : undefined)));
  await lab.expectResult("solvable", false);
  const isRed = ([red, green]) => red > green + 40;
  await expect.poll(async () => isRed(await colourAt(page, [190, 50]))).toBe(true);
  const wall = await colourAt(page, [100, 50]);
  expect([isRed(wall), Math.max(...wall) < 120]).toEqual([false, true]);

  const [canvas, button] = [await canvasOf(page).boundingBox(), await lab.button("Fit").boundingBox()];
  expect(button.y).toBeGreaterThanOrEqual(canvas.y + canvas.height);
});
