import { expect, test } from "./lab.js";

test("reload, Back and Forward keep to the address", async ({ lab, page }) => {
  const grid = page.getByRole("grid");
  await lab.open("1 2/3 .", "&g=snail");
  await lab.click([1, 0]);
  await lab.expectBoard("1 2/. 3");
  await page.reload();
  await expect(grid).toHaveText("tile 1tile 2emptytile 3");
  await expect(lab.button("Goal: snail")).toBeVisible();
  await page.goBack();
  await expect(grid).toHaveText("tile 1tile 2tile 3empty");
  await page.goForward();
  await expect(grid).toHaveText("tile 1tile 2emptytile 3");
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

test("the engine restarts after a crash, and the board stays", async ({ lab, page }) => {
  await lab.open("1 2/3 .");
  await lab.expectResult("tests", 24);
  // The engine's next request to the page fails in the middle of a call, as it does when memory runs out.
  await page.evaluate(() => {
    const { set } = Object.getPrototypeOf(Uint32Array.prototype);
    Uint32Array.prototype.set = () => {
      Uint32Array.prototype.set = set;
      throw new RangeError("out of memory");
    };
  });
  await lab.click([1, 0]);
  await expect(page.getByRole("alert")).toContainText("restarted");
  await lab.click([1, 0]);
  await lab.expectBoard("1 2/. 3");
});
