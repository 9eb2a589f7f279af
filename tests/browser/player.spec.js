import { expect, expectAccessible, test } from "./lab.js";

const START = "1 2 3/. 5 6/4 7 8";
const SOLVED = "1 2 3/4 5 6/7 8 .";

const bar = (page) => page.getByRole("region", { name: "Move player" });
const slider = (page) => page.getByRole("slider", { name: "Moves made" });
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());

test("a link's replay is stepped, scrubbed, played and shared again", async ({ lab, page }) => {
  await lab.open(START, "&moves=UL2");
  await expect(bar(page)).toContainText("The goal is reached in 3 moves");
  await expectAccessible(page);
  await lab.press("One move on");
  await lab.expectBoard("1 2 3/4 5 6/. 7 8");
  await slider(page).fill("2");
  await lab.expectBoard("1 2 3/4 5 6/7 . 8");
  await lab.press("To the start");
  await lab.press("Play");
  await expect(page.getByText("Goal reached in 3 moves")).toBeVisible();

  await lab.press("Copy or save the moves");
  await lab.press("the empty cell");
  await lab.press("Copy the moves");
  await expect.poll(() => clipboard(page)).toBe("DR2");
  await lab.press("Copy or save the moves");
  await lab.press("Copy a link that replays them");
  await expect.poll(() => clipboard(page)).toContain("moves=UL2");
  await page.goto(await clipboard(page));
  await lab.expectBoard(START);
  await expect(bar(page)).toContainText("0 of 3");
});

test("the player follows slides and undo, and closes on an edit @full", async ({ lab, page }) => {
  await lab.open(START, "&moves=UL2");
  await expect(bar(page)).toContainText("0 of 3");
  await lab.click([2, 0]);
  await expect(bar(page)).toContainText("1 of 3");
  await lab.press("To the end");
  await lab.expectBoard(SOLVED);
  await page.keyboard.press("Control+z");
  await expect(bar(page)).toContainText("1 of 3");
  await page.keyboard.press("Control+y");
  await lab.click([1, 2]);
  await lab.press(/You have left these moves/);
  await lab.expectBoard(SOLVED);
  await lab.unfold("Reachable positions");
  await page.getByText("Distances and the hardest positions").click();
  await lab.press("Hardest position 1");
  await expect(bar(page)).toBeHidden();
});

test("a move by hand stays the user's while the player goes on, until it is taken back @full", async ({
  lab,
  page,
}) => {
  const counter = page.locator(".move-counter");
  await lab.open(START, "&moves=UL2");
  await lab.press("One move on");
  await lab.click([2, 1]);
  await lab.press("To the end");
  await expect(counter).toContainText("3 moves, not all by hand");
  await lab.press("One move back");
  await expect(counter).toHaveText("2 moves, not all by hand");
  await lab.press("One move back");
  await expect(counter).toHaveText("1 move, none by hand");
});

test("moves that are played from the start give the attempt back when they are closed @full", async ({ lab, page }) => {
  await lab.open(START);
  await lab.click([0, 0]);
  await lab.press("Check or copy moves");
  await lab.press("the start");
  await page.getByRole("dialog").getByRole("textbox").fill("UL2");
  await expect(page.getByRole("dialog")).toContainText("The goal is reached in 3 moves");
  await lab.press("Play them");
  await lab.expectBoard(SOLVED);
  await lab.press("Close the player");
  await lab.expectBoard(". 2 3/1 5 6/4 7 8");
});

test("pasted moves are checked, and the first illegal one is pointed out", async ({ lab, page }) => {
  await lab.open(START);
  await lab.press("Check or copy moves");
  const dialog = page.getByRole("dialog");
  await dialog.getByRole("textbox").fill("↑ l3 d");
  await expect(dialog).toContainText("Move 4, “l3”, is not legal");
  await expect(dialog.locator("mark")).toHaveText("l3");
  await expectAccessible(page);
  await dialog.getByRole("textbox").fill("DRR");
  await lab.press("Read them that way");
  await expect(lab.button("the empty cell")).toHaveAttribute("aria-pressed", "true");
  await dialog.getByRole("textbox").fill("DR");
  await expect(dialog).toContainText("2 moves, all legal. The board does not end at the goal");
  await dialog.getByRole("textbox").fill("DRR");
  await expect(dialog).toContainText("The goal is reached in 3 moves");
  await lab.press("Play them");
  await lab.expectBoard(SOLVED);
});

test("millions of moves can be pasted and scrubbed @full", async ({ lab, page }) => {
  await lab.open("1 2/3 .");
  await lab.press("Check or copy moves");
  await page.evaluate(() => navigator.clipboard.writeText(`${"RDLU".repeat(600_000)}R`));
  await page.getByRole("dialog").getByRole("textbox").press("Control+v");
  await lab.press("Play them");
  await slider(page).fill("1200002");
  await expect(bar(page)).toContainText("1,200,002 of 2,400,001");
  await lab.expectBoard(". 2/1 3");
  await lab.press("To the end");
  await expect(bar(page)).toContainText("2,400,001 of 2,400,001");
  await lab.expectBoard("1 2/. 3");
});

test("dominoes are replayed too, and a quiz withholds a replay @full", async ({ lab, page }) => {
  await lab.visit("#d=%3C%3E%3C%3EO&moves=R2");
  await lab.press("To the end");
  await lab.expectBoard("O<><>");
  await lab.open(START, "&moves=UL2&quiz=1");
  await lab.expectBoard(START);
  await expect(bar(page)).toBeHidden();
});
