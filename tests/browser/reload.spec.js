// No work is lost to a reload, or to a duplicate of the tab.
import { readFileSync } from "node:fs";
import { becomeCopy, expect, tabOf, test } from "./lab.js";

const KEY = "slidelab-session";

const grid = (page) => page.getByRole("grid");
const counter = (page) => page.locator(".move-counter");
const player = (page) => page.getByRole("region", { name: "Move player" });
const expectPressed = (lab, name) => expect(lab.button(name)).toHaveAttribute("aria-pressed", "true");

async function reloadWith(page, session) {
  await page.addInitScript(
    ([key, kept]) => sessionStorage.setItem(key, JSON.stringify({ ...kept, address: location.hash })),
    [KEY, session],
  );
  await page.reload();
}

const fixture = (name) => JSON.parse(readFileSync(new URL(`../fixtures/${name}.json`, import.meta.url), "utf8"));

test("the address holds two sides with different tiles, and opens them without a verdict", async ({ lab, page }) => {
  await lab.open("3 1/2 .");
  await lab.press("Goal");
  await lab.press("Your own");
  await lab.label([0, 0], "7");
  await expect(page).toHaveURL(/&z=/);
  const address = page.url();
  await page.goto("about:blank");
  await page.goto(address);
  await expect(page.locator(".verdict")).toContainText("the goal has an extra 7");
  await expect(grid(page)).toHaveText("tile 3tile 1tile 2empty");
  await expect(lab.result("solvable")).toHaveCount(0);
  await lab.press("Goal");
  await expect(grid(page)).toHaveText("tile 7tile 2tile 3empty");
});

test("the board of each kind, and a goal behind a named one, outlast a reload @full", async ({ lab, page }) => {
  await lab.open("3 1/2 .", "&g=2,1/?,?");
  await lab.press("Build a board");
  await lab.press("Snail");
  await lab.press("Dominoes");
  await lab.resize(1, 3, /^New/);
  await expect(page.getByRole("grid")).toHaveAttribute("aria-rowcount", "1");
  const dominoes = await grid(page).textContent();
  await lab.press("Blocks");
  await page.reload();
  await lab.press("Dominoes");
  await expect(grid(page)).toHaveText(dominoes);
  await lab.press("Tiles");
  await lab.press("Your own");
  await expect.poll(() => lab.linked()).toMatchObject({ board: "3 1/2 .", goal: "2 1/? ?" });
});

test("Undo and Redo outlast reloads, over slides, edits and other boards", async ({ lab, page }) => {
  const seen = [];
  const look = async () => [await grid(page).textContent(), await counter(page).textContent()];
  await lab.open("1 2 3/4 5 .");
  for (const act of [
    () => lab.click([1, 1]),
    () => lab.click([0, 1]),
    () => lab.press("Wall").then(() => lab.click([0, 0])),
    () => lab.press("Dominoes"),
  ]) {
    seen.push(await look());
    await act();
    await expect.poll(look).not.toEqual(seen.at(-1));
  }
  seen.push(await look());
  for (const [button, expected] of [
    ["Undo", seen.slice(0, -1).reverse()],
    ["Redo", seen.slice(1)],
  ]) {
    for (const each of expected) {
      await page.reload();
      await lab.press(button);
      await expect.poll(look).toEqual(each);
    }
    await expect(lab.button(button)).toBeDisabled();
  }
});

test("a reload keeps the last 200 steps of Undo @full", async ({ lab, page }) => {
  const pressAll = (name) =>
    lab.button(name).evaluate(async (button) => {
      while (!button.disabled) await button.click();
    });
  await lab.open("1 2/3 .");
  await grid(page).focus();
  for (let step = 0; step < 203; step++) await page.keyboard.press(step % 2 ? "ArrowLeft" : "ArrowRight");
  await page.reload();
  await expect(counter(page)).toHaveText("203 moves");
  await pressAll("Undo");
  await expect(counter(page)).toHaveText("3 moves");
});

test("where Undo does not fit the storage, the board and the moves are kept @full", async ({ lab, page }) => {
  await lab.open("1 2/3 .");
  await grid(page).focus();
  for (let step = 0; step < 21; step++) await page.keyboard.press(step % 2 ? "ArrowLeft" : "ArrowRight");
  await page.evaluate((key) => {
    sessionStorage.removeItem(key);
    let filler = "";
    for (let more = 2 ** 23; more >= 1; more /= 2) {
      try {
        sessionStorage.setItem("filler", filler + "x".repeat(more));
        filler += "x".repeat(more);
      } catch {}
    }
    sessionStorage.setItem("filler", filler.slice(500));
  }, KEY);
  await page.reload();
  await expect(counter(page)).toHaveText("21 moves");
  await expect(grid(page)).toHaveText("tile 1tile 2emptytile 3");
  await expect(lab.button("Undo")).toHaveCount(0);
});

test("a reload keeps Build, the side and the tool", async ({ lab, page }) => {
  await lab.open("1 2/3 .");
  await lab.press("Goal");
  await lab.press("Swap");
  await page.reload();
  await expectPressed(lab, "Goal");
  await expectPressed(lab, "Swap");
  await lab.press("Play and ask");
  await page.reload();
  await expect(lab.button("Play and ask")).toHaveAttribute("aria-current", "true");
});

test("closing Compare after a reload brings back the moves made by hand @full", async ({ lab, page }) => {
  await lab.open("1 2/. 3");
  await grid(page).focus();
  for (const key of ["Down", "Up", "Left"]) await page.keyboard.press(`Arrow${key}`);
  await lab.press("Compare");
  await expect(player(page)).toContainText("0 of 1");
  await page.reload();
  await expect(player(page)).toContainText("0 of 1");
  await expect(player(page)).toContainText("The shortest way has 1 move.");
  await page.reload();
  await lab.press("Close the player");
  await expect(counter(page)).toContainText("Goal reached in 3 moves");
});

test("the player's moves keep their start when Undo has gone back beyond it @full", async ({ lab, page }) => {
  await lab.open("1 2 3/4 . 5");
  await lab.click([1, 0]);
  await lab.press("Solve");
  await expect(counter(page)).toContainText("Goal reached");
  await lab.press("Back to the start");
  await page.reload();
  await lab.press("To the end");
  await expect(counter(page)).toContainText("Goal reached in 3 moves");
});

test("Forward finds the attempt that Back left before a reload @full", async ({ lab, page }) => {
  await lab.open("1 2/3 .");
  await expect(page).toHaveURL(/#v=1/);
  await lab.click([1, 0]);
  await lab.expectBoard("1 2/. 3");
  await page.goBack();
  await expect(counter(page)).toHaveText("");
  await page.reload();
  await expect(grid(page)).toHaveText("tile 1tile 2tile 3empty");
  await page.goForward();
  await expect(counter(page)).toHaveText("1 move");
});

test("a reload keeps a stroke that the address has yet to hear of", async ({ lab, page }) => {
  await lab.open(`${"1 ".repeat(2999)}.`);
  await lab.press("Wall");
  await grid(page).press("Enter");
  await page.reload();
  await expect.poll(async () => (await lab.linked()).board.slice(0, 4)).toBe("# 1 ");
});

test("a slow reload keeps the moves, though the address is written meanwhile @full", async ({ lab, page }) => {
  await lab.open("1 2/3 .");
  await lab.click([1, 0]);
  await lab.expectBoard("1 2/. 3");
  await grid(page).focus();
  // The server answers only once the old page has written its address again.
  const written = page.waitForEvent("console", (message) => message.text() === "written");
  await page.route("**/", (route) => written.then(() => route.continue()));
  const loaded = page.waitForEvent("load");
  await page.evaluate(() => {
    navigation.addEventListener("currententrychange", () => console.log("written"));
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", { key: "ArrowDown", bubbles: true }));
    location.reload();
  });
  await loaded;
  await expect(counter(page)).toHaveText("2 moves");
});

test("a board too large for a link keeps its moves and Undo", async ({ lab, page }) => {
  await lab.open("1 2/3 .");
  await lab.resize(250, 250, /^New/);
  await expect(grid(page)).toHaveAttribute("aria-rowcount", "250");
  await lab.press("Scramble");
  await expect(page).toHaveURL(/too-large/);
  const mixed = await grid(page).textContent();
  await grid(page).focus();
  const spoken = page.locator("div.visually-hidden[aria-live]");
  let slid = 0;
  for (const key of ["Left", "Right"]) {
    const before = await spoken.textContent();
    await page.keyboard.press(`Arrow${key}`);
    await expect(spoken).not.toHaveText(before);
    // The scramble may have left the empty cell at an edge.
    if (!(await spoken.textContent()).startsWith("Nothing can slide")) slid++;
  }
  const made = slid === 1 ? "1 move" : "2 moves";
  await expect(counter(page)).toHaveText(made);
  await page.reload();
  await expect(counter(page)).toHaveText(made);
  await expect(grid(page)).toHaveText(mixed);
  await lab.press("Undo");
  await expect(counter(page)).not.toHaveText(made);
});

test("a duplicate of the tab has the moves, though the page was never left @full", async ({ lab, page, context }) => {
  await lab.open("1 2/3 .");
  await lab.click([1, 0]);
  await lab.expectBoard("1 2/. 3");
  const copy = await context.newPage();
  await expect(async () => {
    await becomeCopy(copy, await page.evaluate(tabOf));
    expect(await counter(copy).textContent()).toBe("1 move");
  }).toPass();
});

test("a frame with a broken link has no board after a reload either @full", async ({ page }) => {
  await page.goto("./#v=1&z=cut&view=embed");
  await expect(page.getByRole("alert")).toContainText("cut short");
  await page.reload();
  await expect(page.getByRole("alert")).toContainText("cut short");
  await expect(grid(page)).toHaveCount(0);
});

test("a session of version 1 is taken up", async ({ lab, page }) => {
  await lab.open();
  await reloadWith(page, fixture("session-v1"));
  await expect.poll(() => lab.linked()).toMatchObject({ board: "1 2/. 3", goal: "3 1/2 ." });
  await expect(counter(page)).toHaveText("1 move");
  await expect(player(page)).toContainText("1 of 2");
});

test("a session of version 2 is taken up", async ({ lab, page }) => {
  await lab.open();
  await reloadWith(page, fixture("session-v2"));
  await expect(player(page)).toContainText("0 of 1");
  await expect(player(page)).toContainText("The shortest way has 1 move.");
  await lab.press("Redo");
  await expect(player(page)).toContainText("1 of 1");
  await lab.press("Undo");
  await lab.press("Close the player");
  await expect(counter(page)).toContainText("Goal reached in 3 moves");
  await expectPressed(lab, "Swap");
  await lab.press("Undo");
  await lab.press("Undo");
  await expect(counter(page)).toContainText("Goal reached in 3 moves");
  await lab.press("Undo");
  await lab.expectBoard("2 1/. 3");
  await lab.press("Your own");
  await expect.poll(() => lab.linked()).toMatchObject({ goal: "3 1/2 ." });
  await lab.press("Dominoes");
  await lab.expectBoard("<>O");
});

test("a damaged Undo does not cost the board and the moves @full", async ({ lab, page }) => {
  await lab.open();
  await reloadWith(page, { ...fixture("session-v1"), undo: [{ start: "#v=1&z=cut" }] });
  await lab.expectBoard("1 2/. 3");
  await expect(counter(page)).toHaveText("1 move");
});

test("a glance at another kind of puzzle keeps the moves, also through a reload @full", async ({ lab, page }) => {
  await lab.open("1 2 3/4 5 6/. 7 8");
  await lab.click([2, 1]);
  await lab.press("Dominoes");
  await page.reload();
  await lab.press("Tiles");
  await lab.expectBoard("1 2 3/4 5 6/7 . 8");
  await expect(counter(page)).toHaveText("1 move");
});
