import { expect, test } from "./lab.js";

test("reload, Back and Forward keep to the address", async ({ lab, page }) => {
  const grid = page.getByRole("grid");
  await lab.open("1 2/3 .", "&g=snail");
  await lab.click([1, 0]);
  await lab.expectBoard("1 2/. 3");
  await page.reload();
  await expect(grid).toHaveText("tile 1tile 2emptytile 3");
  await expect(page.getByText("The goal is “snail”")).toBeVisible();
  await page.goBack();
  await expect(grid).toHaveText("tile 1tile 2tile 3empty");
  await page.goForward();
  await expect(grid).toHaveText("tile 1tile 2emptytile 3");
  await expect(page.getByText("Goal reached in 1 move")).toBeVisible();
});

test("a reload keeps the attempt, and the moves in the player @full", async ({ lab, page }) => {
  await lab.open("1 2 3/. 5 6/4 7 8", "&moves=UL2");
  await lab.press("One move on");
  await page.reload();
  await expect(page.getByRole("region", { name: "Move player" })).toContainText("1 of 3");
  await lab.press("To the end");
  await expect(page.getByText("Goal reached in 3 moves, none by hand")).toBeVisible();
  await lab.press("Close the player");
  await expect(lab.button("Compare")).toHaveCount(0);
});

test("a quiz made of the position on screen asks about that position @full", async ({ lab, page }) => {
  await lab.open("1 2 3/4 5 .");
  await lab.click([1, 1]);
  await lab.expectBoard("1 2 3/4 . 5");
  await page.evaluate(() => {
    location.hash += "&quiz=1";
  });
  await expect(lab.button("Impossible")).toBeVisible();
  await expect(page.getByRole("grid")).toHaveText("tile 1tile 2tile 3tile 4emptytile 5");
  await expect(page.locator(".move-counter")).toHaveText("");
});

test("a cut link gets a message, and the board stays", async ({ lab, page }) => {
  await lab.open("2 1/3 .");
  await expect(page).toHaveURL(/#v=1/);
  await page.evaluate(() => {
    location.hash = location.hash.slice(0, -3);
  });
  await expect(page.getByRole("alert")).toContainText("cut short");
  await lab.expectBoard("2 1/3 .");
});

test("the engine restarts after a crash, and the board stays @full", async ({ lab, page }) => {
  await lab.open("1 2/3 .");
  await lab.expectResult("tests", 24);
  // The press's first request to the page fails in the middle of a call, as it does when memory runs out.
  await page.evaluate(() => {
    const { set } = Object.getPrototypeOf(Uint32Array.prototype);
    const spoil = () => {
      Uint32Array.prototype.set = () => {
        Uint32Array.prototype.set = set;
        throw new RangeError("out of memory");
      };
    };
    addEventListener("pointerdown", spoil, { capture: true, once: true });
  });
  await lab.click([1, 0]);
  await expect(page.getByRole("alert")).toContainText("restarted");
  await lab.click([1, 0]);
  await lab.expectBoard("1 2/. 3");
});
