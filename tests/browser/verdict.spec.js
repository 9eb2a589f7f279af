import { countReachable } from "slidelab";
import { expect, expectAccessible, test } from "./lab.js";

const TWO_ROOMS = "2 1 3 # 5 4 6/7 8 9 10 11 12 13/14 15 16 # 17 18 .";

const card = (page, name) => page.getByRole("region", { name, exact: true });
const caption = (page) => page.locator(".overlay-caption");

test("a 15 puzzle with a swap is impossible until its repair, which can be undone", async ({ lab, page }) => {
  await lab.open("2 1 3 4/5 6 7 8/9 10 11 12/13 14 15 .");
  await lab.expectResult("solvable", false);
  await lab.expectResult("reachable", 10_461_394_944_000);
  await lab.unfold("Reachable positions");
  await expect(card(page, "Reachable positions")).toContainText("16 × 15!/2");
  await expect(page.locator("[aria-live]", { hasText: /^Impossible\./ })).toHaveCount(1);

  await lab.press("Make it solvable");
  await lab.expectResult("solvable", true);
  await lab.expectBoard("1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 .");
  await expect(lab.button("Show me why")).toBeFocused();
  await lab.press("Undo");
  expect(await page.locator(".notice").count()).toBe(0);
  await lab.expectResult("solvable", false);

  await expect(lab.button("Use “blank first”")).toHaveCount(0);
  await lab.press("Build a board");
  await expect(card(page, "Can it reach the goal?")).toContainText("The goal is “rows”");
  await lab.press("Use “blank first”");
  await lab.expectResult("solvable", true);
});

test("each room has a line, a factor and a meter @full", async ({ lab, page }) => {
  await lab.open(TWO_ROOMS);
  for (const title of ["Reachable positions", "Parity"]) await lab.unfold(title);
  const lines = [/Room A 8 tiles\s*1 swap · odd/, /Room B 8 tiles\s*1 swap · odd/, /Corridor: 9, 10\s*in order/];
  await expect(page.getByRole("table", { name: "Rooms" }).getByRole("row")).toHaveText(lines);
  await expect(card(page, "Reachable positions")).toContainText(/one in 15,752,880.*19 × 8!\/2 × 8!\/2/);
  await expect(page.locator(".parity")).toHaveText(["odd", "even", "odd", "even"]);
  await lab.click([2, 5]);
  await expect(page.locator(".parity")).toHaveText(["odd", "even", "even", "odd"]);
});

test("a slide flips both sides of the meter, and a lifted swap one", async ({ lab, page }) => {
  await lab.open("1 2 3/4 5 6/7 8 .");
  await lab.unfold("Parity");
  await expect(page.locator(".parity")).toHaveText(["even", "even"]);
  await lab.click([2, 1]);
  await expect(page.locator(".parity")).toHaveText(["odd", "odd"]);
  await expect(card(page, "Parity")).toContainText("it will be even once the empty cell is home");
  await lab.press("Swap");
  await lab.click([0, 0]);
  await lab.click([0, 1]);
  await expect(page.locator(".parity")).toHaveText(["even", "odd"]);
  await expect(card(page, "Parity")).toContainText("Swapping two tiles flips one.");
  await lab.expectResult("solvable", false);
});

test("where parity does not apply, the meter and the verdict say why", async ({ lab, page }) => {
  await lab.open("2 1 3/4 . .");
  await lab.unfold("Parity");
  await expect(card(page, "Parity")).toContainText("second empty cell");
  await expect(card(page, "Can it reach the goal?")).toContainText("only thanks to an extra empty cell");
  await lab.open("2 1 3/4 4 .");
  await expect(card(page, "Parity")).toContainText("two tiles marked 4");
  await expect(card(page, "Can it reach the goal?")).toContainText("only thanks to twins");
});

test("a link chooses the overlay, and each overlay describes the board", async ({ lab, page }) => {
  await lab.open("3 1 2 4/5 6 7 ./8 9 10 11", "&show=inversions");
  await expect(card(page, "Parity")).toContainText("2 + 1 = 3, which is odd. So it is impossible.");
  await lab.hover([0, 0]);
  await expect(caption(page)).toHaveText("Tile 3 counts 2 inversions, with 1, 2.");

  await lab.press("Cycles");
  await expect(caption(page)).toContainText("8 − 2 = 6 swaps");
  await lab.press("Checkerboard");
  await expect(caption(page)).toContainText("odd number of slides");
  await expect(page).toHaveURL(/show=checkerboard/);
});

test("the steps of a proof run from the keyboard, and hand it back", async ({ lab, page }) => {
  await lab.open("2 3 1/4 # 5/6 7 .");
  await lab.press("Show me why");
  const steps = card(page, "Why");
  await expect(steps).toContainText(/Step 1 of 4.*is a ring/);
  await expect(steps).toBeFocused();
  await lab.button("Next step").focus();
  for (const text of ["Going round", "no turn of the ring", "So no slides can reach the goal"]) {
    await page.keyboard.press("Enter");
    await expect(steps).toContainText(text);
  }
  await page.keyboard.press("Enter");
  await expect(steps).toHaveCount(0);
  await expect(lab.button("Show me why")).toBeFocused();
});

test("a long total is a magnitude until its digits are asked for", async ({ lab, page }) => {
  const row = (index) => Array.from({ length: 10 }, (_, col) => (10 * index + col + 1) % 100 || ".").join(" ");
  const board = Array.from({ length: 10 }, (_, index) => row(index)).join("/");
  await lab.open(board);
  await expect(lab.result("reachable")).toHaveText("about 4.67 × 10¹⁵⁷");
  await expect(lab.result("reachable")).not.toHaveAttribute("data-value");
  await lab.press("Show all digits");
  await expect(page.getByRole("textbox", { name: "Reachable positions" })).toHaveValue(String(countReachable(board)));
});

test("axe finds nothing with all the evidence unfolded @full", async ({ lab, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await lab.open(TWO_ROOMS, "&show=inversions");
  await lab.unfold("Reachable positions");
  await page.locator(".formula > summary").click();
  await lab.press("Show me why");
  await expect(card(page, "Why")).toContainText("Step 1");
  for (const colorScheme of ["light", "dark"]) {
    await page.emulateMedia({ colorScheme });
    await expectAccessible(page);
  }
});
