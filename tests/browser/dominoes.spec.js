import { countDominoes, randomTiling, toLink } from "slidelab";
import { expect, expectAccessible, test } from "./lab.js";

const HOLED = "...../.O.../...../...../.....";
const open = (rows, cols) => Array(rows).fill(".".repeat(cols)).join("/");
const visit = (lab, board, rest = "") => lab.visit(`#d=${encodeURIComponent(board)}${rest}`);
const card = (page, name) => page.getByRole("region", { name });

test("the mode opens on a board with movable and frozen tilings, and passes axe", async ({ lab, page }) => {
  await lab.open();
  await lab.press("Dominoes");
  await expect(lab.result("movable")).toBeVisible();
  await expect.poll(async () => (await lab.linked()).board).toContain("O");
  const { movable, frozen } = countDominoes((await lab.linked()).board);
  expect(movable * frozen).toBeGreaterThan(0n);
  await lab.expectResult("movable", movable);
  await lab.press("Random tiling");
  await expect(card(page, "Your dominoes")).toContainText("Covered");
  await expectAccessible(page);
});

test("laying by drag, clicks and keys counts the ways left, and warns when there is none", async ({ lab, page }) => {
  const yours = card(page, "Your dominoes");
  await visit(lab, open(2, 6));
  await lab.drag([0, 0], [1, 0]);
  await expect(yours).toContainText("8 ways");
  await lab.click([1, 5]);
  await lab.click([0, 2]);
  await lab.click([0, 1]);
  await lab.expectBoard("^<>.../v.....");
  for (const key of ["Shift+ArrowDown", "Shift+ArrowRight", "Enter", "Shift+ArrowRight", "Enter"]) {
    await page.keyboard.press(key);
  }
  await expect(yours).toContainText(/No way to finish.*row 2, column 2/);
  await lab.press("Lay");
  await lab.click([1, 3]);
  await expect(yours).toContainText("3 ways");
  await expect(card(page, "Domino tilings")).toContainText("13 ways");
});

test("taking dominoes away by a stroke leaves walls and holes @full", async ({ lab }) => {
  await visit(lab, "<>XO<>");
  await lab.press("Lay");
  await lab.drag([0, 0], [0, 5]);
  await lab.expectBoard("..XO..");
});

test("dominoes slide by click, drag and key, and the holes' reach is marked @full", async ({ lab, page }) => {
  await visit(lab, "O<>O/^<>^/v<>v");
  await expect(card(page, "Your dominoes")).toContainText("the 8 cells");
  await lab.click([0, 2]);
  await lab.expectBoard("OO<>/^<>^/v<>v");
  await lab.drag([2, 0], [1, 0]);
  await lab.expectBoard("^O<>/v<>^/O<>v");
  await page.keyboard.press("ArrowLeft");
  await lab.expectBoard("^O<>/v<>^/<>Ov");
  await lab.press("Undo");
  await lab.click([1, 1]);
  await expect(page.getByText("slides only along its length")).toBeVisible();
  await lab.expectBoard("^O<>/v<>^/O<>v");
});

test("Clear puts a hole back where it was before the slides @full", async ({ lab }) => {
  await visit(lab, "O<>/^<>/v<>");
  await lab.click([0, 1]);
  await lab.expectBoard("<>O/^<>/v<>");
  await lab.press("Clear");
  await lab.expectBoard("O../.../...");
  await lab.press("Undo");
  await lab.expectBoard("<>O/^<>/v<>");
});

test.describe("on a touch screen", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 844 } });

  test("taps and swipes lay and slide @full", async ({ lab, page }) => {
    const touch = await page.context().newCDPSession(page);
    async function swipe(from, to) {
      const [start, end] = [await lab.point(from), await lab.point(to)].map(([x, y]) => [{ x, y }]);
      await touch.send("Input.dispatchTouchEvent", { type: "touchStart", touchPoints: start });
      await touch.send("Input.dispatchTouchEvent", { type: "touchMove", touchPoints: end });
      await touch.send("Input.dispatchTouchEvent", { type: "touchEnd", touchPoints: [] });
    }
    await visit(lab, "O../.../...");
    await page.touchscreen.tap(...(await lab.point([0, 1])));
    await page.touchscreen.tap(...(await lab.point([0, 2])));
    await swipe([1, 2], [2, 2]);
    await lab.expectBoard("O<>/..^/..v");
    await swipe([0, 2], [0, 1]);
    await lab.expectBoard("<>O/..^/..v");
    await expect(page.locator(".verdict-line")).toContainText("2 ways");
  });
});

test("zero is explained by the colours, or by a crowd of cells", async ({ lab, page }) => {
  await visit(lab, HOLED);
  await lab.press("Shapes");
  await lab.press("Chessboard less two corners");
  await expect(card(page, "Domino tilings")).toContainText(/No tiling.*32 dark cells and 30 light cells/);
  await lab.expectResult("movable", 0);
  await visit(lab, "X.XX.X/....../X.XX.X");
  await expect(card(page, "Domino tilings")).toContainText("2 cells, one of them at");
});

test("a seed draws the package's tiling of that kind, and paging visits each once", async ({ lab, page }) => {
  await visit(lab, HOLED);
  await lab.press("Choose a tiling");
  await lab.press("Frozen");
  await page.getByLabel("Seed", { exact: true }).fill("7");
  await lab.press("Draw");
  await lab.expectBoard(randomTiling(HOLED, { seed: 7, kind: "frozen" }));
  await expect(card(page, "Your dominoes")).toContainText("Frozen");

  await visit(lab, open(2, 3));
  for (const tiling of ["<>^/<>v", "^<>/v<>", "^^^/vvv", "<>^/<>v"]) {
    await lab.press("Next tiling");
    await lab.expectBoard(tiling);
  }
  await lab.press("Previous tiling");
  await expect(page.getByText("3 of 3")).toBeVisible();
  await lab.press("Clear");
  await lab.expectBoard(open(2, 3));
});

test("a long count gives its residue, and a dear one its digits on request", async ({ lab, page }) => {
  const strip = `O${open(3, 9999).slice(1)}`;
  await lab.visit(toLink(strip));
  await lab.expectResult("movable", countDominoes(strip).movable);

  await lab.visit(toLink(open(80, 80), { format: "dominoes" }));
  await lab.press(/Work out every digit/);
  await expect(page.getByLabel("All tilings")).toHaveValue(/^\d{790,810}$/, { timeout: 30_000 });
});

test("an exact count past the limit says so @full", async ({ lab, page }) => {
  await lab.visit(toLink(open(310, 310), { format: "dominoes" }));
  await expect(card(page, "Domino tilings")).toContainText("over the time limit of 600 seconds", { timeout: 60_000 });
});

test("a quiz withholds counts, tilings and the hole's reach", async ({ lab }) => {
  await visit(lab, HOLED, "&quiz=1");
  await expect(lab.button("Clear")).toBeVisible();
  for (const spoiler of [lab.result("movable"), lab.button("Random tiling"), lab.button("Hole's reach")]) {
    await expect(spoiler).toHaveCount(0);
  }
});
