import { readFileSync } from "node:fs";
import { search } from "slidelab";
import { expect, expectAccessible, test } from "./lab.js";

test("a search is stepped, run and compared @full", async ({ lab, page }) => {
  const board = "3 1 4/. 5 2";
  await lab.open(board);
  await lab.press("Watch a search");
  await lab.press("Step");
  await expect(page.getByRole("img", { name: "A tree of 3 positions" })).toBeVisible();
  await expectAccessible(page);
  await lab.press("Run");
  await expect(page.getByText("expands 65 to 95 positions")).toBeVisible({ timeout: 30_000 });
  await lab.press("Compare methods");
  await expect(page.getByRole("region", { name: "Results" })).toHaveAttribute("aria-busy", "false");
  const [saved] = await Promise.all([page.waitForEvent("download"), lab.press("Save as CSV")]);
  const { expanded, generated } = search(board);
  expect(readFileSync(await saved.path(), "utf8")).toContain(`"A*, Manhattan",1,solved,16,${expanded},${generated},`);
});

test("A* expands at least the positions on its way, even where the estimate is exact", async ({ lab, page }) => {
  await lab.open("1 2 3/. 5 6/4 7 8", "&search=astar");
  await lab.press("Run");
  await expect(page.getByText("expands 3 to 4 positions")).toBeVisible();
});

test("a comparison that is saved midway says which searches it lacks", async ({ lab, page }) => {
  // Depth-first search, the second of the methods, is never sent off.
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...message) {
      if (!JSON.stringify(message[0])?.includes('"dfs"')) postMessage.apply(this, message);
    };
  });
  await lab.open("3 1 4/. 5 2", "&search=astar");
  await lab.press("Compare methods");
  const [saved] = await Promise.all([page.waitForEvent("download"), lab.press("Save as CSV")]);
  const table = readFileSync(await saved.path(), "utf8");
  expect(table).toContain("Breadth-first,1,solved,16,");
  expect(table.match(/not yet searched/g)).toHaveLength(6);
});

test("the methods are averaged over boards of each depth", async ({ lab, page }) => {
  await lab.open("3 1 4/. 5 2", "&search=astar");
  await lab.press("Compare methods");
  await lab.press("Averages by depth");
  await page.getByLabel("Down to depth").selectOption("8");
  await lab.press("Length");
  await expect(page.getByRole("row", { name: /^8 8 \d+ 8 8 8 8$/ })).toBeVisible();
  await expect(page.getByRole("region", { name: "Results" })).toHaveAttribute("aria-busy", "false");
});

test("a pasted board and its moves are reviewed, and the loss is shown in the player", async ({ lab, page }) => {
  await lab.open("1 2/3 .");
  await lab.press("Check or copy moves");
  await page.getByRole("dialog").getByRole("textbox").fill("1 2 3\n. 5 6\n4 7 8\nULRL2");
  await expect(page.getByRole("row", { name: "Steps 5 3" })).toBeVisible();
  await lab.press("move 3 +2");
  await expect(page.getByText("2 lost at move 3")).toBeVisible();
  await lab.expectBoard("1 2 3/4 5 6/7 . 8");
});

test("twelve cells have their distances and hardest positions @full", async ({ lab, page }) => {
  test.slow();
  await lab.open("1 2 3 4/5 6 7 8/9 10 11 .", "&distances=1");
  await expect(page.locator(".hardest")).toHaveCount(12, { timeout: 60_000 });
  await expect(page.locator(".histogram")).toContainText("21,841,159");
  await page.locator(".hardest").first().click();
  // They are the goal's distances still, so they are not worked out again.
  expect(await lab.button("Save the numbers").isEnabled()).toBe(true);
  await expect(page).not.toHaveURL(/b=1,2,3,4\/5,6,7,8/);
});

test("a search that a little more memory would allow offers it @full", async ({ lab, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "deviceMemory", { value: 8 }));
  await lab.open("1 1 2 3/4 5 6 7/8 9 10 .", "&distances=1");
  await expect(page.getByText(/needs about 1,\d{3} MiB/)).toBeVisible();
  await expect(lab.button("Allow 2 GiB of memory")).toBeVisible();
});

test("more memory is also offered where the want of it is the reason for another refusal @full", async ({
  lab,
  page,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, "deviceMemory", { value: 8 });
    globalThis.Worker = class extends Worker {
      constructor(...args) {
        super(...args);
        this.addEventListener("message", ({ data: { refused } }) => {
          if (refused) Object.assign(refused, { id: "outer", values: { reason: { ...refused } } });
        });
      }
    };
  });
  await lab.open("1 1 2 3/4 5 6 7/8 9 10 .", "&distances=1");
  await expect(lab.button("Allow 2 GiB of memory")).toBeVisible();
});
