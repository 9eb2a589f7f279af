import { expect, test } from "./lab.js";

test("it opens on the 14–15 puzzle, with its answers", async ({ lab, page }) => {
  await lab.open();
  await lab.expectResult("solvable", false);
  await lab.expectResult("reachable", "10461394944000");
  await lab.unfold("Reachable positions");
  await expect(page.getByRole("region", { name: "Reachable positions" })).toContainText("16 × 15!/2");
});

test("a click further along slides the row, and the goal is noticed", async ({ lab, page }) => {
  await lab.open("1 2 3/4 5 6/. 7 8");
  await lab.click([2, 2]);
  await lab.expectBoard("1 2 3/4 5 6/7 8 .");
  await expect(page.getByText("Goal reached in 2 moves")).toBeVisible();
  await lab.press("Undo");
  await expect(page.locator(".move-counter")).toHaveText("");
});

test("arrow keys slide a tile that way, and the move is announced", async ({ lab, page }) => {
  await lab.open("1 2/3 .");
  await page.keyboard.press("ArrowRight");
  await page.keyboard.press("ArrowDown");
  await lab.expectBoard(". 2/1 3");
  await expect(page.locator("[aria-live]").getByText("Tile 1 moved to row 2, column 1.")).toBeAttached();
});

test("with several empty cells the drag chooses, and carries on @full", async ({ lab }) => {
  await lab.open(". 1 . ./2 . 3 4");
  await lab.drag([0, 1], [0, 3]);
  await lab.expectBoard(". . . 1/2 . 3 4");
  await lab.drag([1, 2], [1, 1]);
  await lab.expectBoard(". . . 1/2 3 . 4");
});

test.describe("on a phone", () => {
  test.use({ viewport: { width: 390, height: 640 }, hasTouch: true, isMobile: true });

  test("a tap and a touch drag slide tiles without scrolling the page", async ({ lab, page }) => {
    await lab.open("1 2/3 .");
    await page.touchscreen.tap(...(await lab.point([0, 1])));
    await lab.expectBoard("1 ./3 2");

    const [x, y] = await lab.point([1, 1]);
    const scrolled = await page.evaluate(() => scrollY);
    const device = await page.context().newCDPSession(page);
    const touch = (type, touchPoints) => device.send("Input.dispatchTouchEvent", { type, touchPoints });
    await touch("touchStart", [{ x, y }]);
    for (const rise of [20, 60, 110]) await touch("touchMove", [{ x, y: y - rise }]);
    await touch("touchEnd", []);
    await lab.expectBoard("1 2/3 .");
    expect(await page.evaluate(() => scrollY)).toBe(scrolled);
  });
});

for (const [width, height] of [
  [1300, 860],
  [390, 844],
]) {
  test(`the board keeps its place through a win, a tool, an overlay and the goal, ${width} wide @full`, async ({
    lab,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await lab.open("1 2 3 4/5 6 7 8/9 10 11 12/13 14 . 15");
    await lab.expectResult("solvable", true);
    const place = () => page.locator(".board-view").boundingBox();
    const before = await place();
    await expect(lab.button("Solve")).toBeInViewport({ ratio: 1 });
    await lab.click([3, 3]);
    await expect(page.getByText("Goal reached in 1 move")).toBeVisible();
    expect(await place()).toEqual(before);
    for (const name of ["Wall", "Inversions", "Goal"]) {
      await lab.press(name);
      expect(await place(), name).toEqual(before);
    }
  });
}
