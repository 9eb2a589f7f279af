import { expect, expectAccessible, test } from "./lab.js";

test("a goal is cut down to its first row, and solved @full", async ({ lab, page }) => {
  await lab.open("1 3 2/4 5 6/7 8 .");
  await lab.expectResult("solvable", false);
  await lab.press("Goal");
  await lab.press("Ask for just the first row");
  await lab.expectResult("solvable", true);
  await lab.press("Free");
  await lab.click([2, 2]);
  await expect.poll(async () => (await lab.linked()).goal).toBe("1 2 3/? ? ?/? ? .");
  await lab.press("Solve");
  await lab.press("To the end");
  await expect(page.locator(".verdict")).toContainText("Solved");
});

test("cycles set a board up, and a sequence is set up with another", async ({ lab, page }) => {
  await lab.open("1 2 3/4 5 .", "&permutations=1");
  await page.getByRole("textbox", { name: "Cycles" }).fill("(1 2 4)");
  await lab.press("Set the board up");
  await lab.expectBoard("4 1 3/2 5 .");
  await lab.press("Record sequence A");
  for (const cell of [
    [0, 2],
    [0, 1],
    [1, 1],
    [1, 2],
  ])
    await lab.click(cell);
  await lab.press("Keep as A");
  await expect(page.locator(".reply .permutation")).toContainText("A three-cycle");
  await lab.press("A backwards");
  await lab.press("Record sequence B");
  await lab.click([1, 1]);
  await lab.press("Keep as B");
  await lab.press("B backwards");
  await lab.press("Set A up with B");
  await expect(page.locator(".reply code")).toHaveText("(1 2 4)");
  await expectAccessible(page);
});

test("each contest shows its method, and a shortcut that goes wrong @full", async ({ lab, page }) => {
  for (const [title, shortcut] of [
    ["Glued Grid", "one parity"],
    ["ThoroughTesting", "Euler"],
    ["Xenia and Dominoes", "every tiling"],
  ]) {
    await lab.visit("#view=gallery");
    await page.getByRole("link", { name: title, exact: true }).click();
    await expect(page.locator(".shortcut").first()).toContainText(shortcut);
    await expectAccessible(page);
  }
});
