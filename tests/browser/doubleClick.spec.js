import { expect, test } from "./lab.js";

test("a double click acts once, on a button, a link, a fold and what opens over it", async ({ lab, page }) => {
  await lab.open();
  await lab.press("Show me why");
  await lab.button("Next step").dblclick();
  await expect(page.getByRole("region", { name: "Why" })).toContainText("Step 2 of");

  await page.getByText("Parity", { exact: true }).dblclick();
  await expect(page.locator(".meter")).toBeVisible();

  for (const opener of ["More", "Send or save"]) {
    await lab.button(opener).dblclick();
    await expect(page.getByRole("dialog")).toBeVisible();
    await page.keyboard.press("Escape");
    await expect(page.getByRole("dialog")).toHaveCount(0);
  }

  await lab.visit("#lesson=1&step=1");
  await page.locator("a.skip").dblclick({ delay: 100 });
  await expect(page).toHaveURL(/step=2/);
});

test("buttons that step take every click @full", async ({ lab, page }) => {
  await lab.open("1 2 3 4 .");
  for (const col of [3, 2, 1]) await lab.click([0, col]);
  await lab.button("Undo").dblclick();
  await lab.expectBoard("1 2 3 . 4");
  await lab.button("Redo").dblclick();
  await lab.expectBoard("1 . 2 3 4");

  await lab.open("3 1 4/. 5 2", "&search=astar");
  await lab.button("Step").dblclick();
  await expect(page.locator(".search-counts")).toContainText("2 expanded");

  const scramble = lab.button("Scramble");
  await scramble.evaluate((button) =>
    button.addEventListener("click", ({ detail }) => button.setAttribute("data-clicks", detail)),
  );
  await scramble.dblclick();
  await expect(scramble).toHaveAttribute("data-clicks", "2");
});

test("a double click deals once @full", async ({ lab, page }) => {
  await lab.visit("#view=set");
  await page.getByLabel("How many").fill("1");
  await lab.button("Deal and add").dblclick({ delay: 500 });
  await expect(page.getByRole("listitem", { name: "Task 1" })).toBeVisible();
  await lab.page.getByLabel("Add from").selectOption("paste");
  await page.getByLabel("Boards or their links").fill("2 1/3 .");
  await lab.press("Add 1 board");
  await expect(page.getByRole("listitem", { name: /^Task/ })).toHaveCount(2);
});
