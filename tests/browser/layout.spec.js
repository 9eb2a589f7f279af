// The board stays in view, with the reply of the present activity beside or under it.
import { toLink } from "slidelab";
import { expect, test } from "./lab.js";

const NEAR = "1 2 3/. 5 6/4 7 8";
const region = (page, name) => page.getByRole("region", { name, exact: true });

/** Each does something, and gives its reply. */
const ACTIVITIES = {
  async "a replay link"(lab) {
    await lab.open(NEAR, "&moves=UL2");
    return lab.button("To the end");
  },
  async "a hint"(lab) {
    await lab.open(NEAR);
    await lab.press("Hint");
    return lab.page.getByText("Slide 4 up.");
  },
  async "a proof"(lab) {
    await lab.open();
    await lab.press("Show me why");
    await lab.press("Next step");
    return region(lab.page, "Why").locator("p");
  },
  async "a walk's error"(lab) {
    await lab.open("1 2 .");
    await lab.press("Walk one yourself");
    for (const col of [1, 2]) await lab.click([0, col]);
    return lab.page.getByText("Stuck");
  },
  async "the parity meter"(lab) {
    await lab.open("1 2 3/4 5 6/8 7 .");
    await lab.unfold("Parity");
    await lab.click([2, 1]);
    return lab.page.locator(".meter");
  },
  async "a map link"(lab) {
    await lab.open("1 2/3 .", "&map=1");
    return lab.page.locator(".map-pin.here");
  },
  async "a quiz's mark"(lab) {
    await lab.open("2 1/3 .", "&quiz=1");
    await lab.press("Impossible");
    return lab.page.getByText(/✓ Right/);
  },
  async "a challenge's result"(lab) {
    await lab.open("1 2/. 3", "&play=1");
    await lab.click([1, 1]);
    return lab.page.getByText(/Solved in 1 move/).first();
  },
  async "a lesson's hint"(lab) {
    await lab.visit("#lesson=1&step=1");
    await lab.press("Hint");
    return lab.page.locator(".guide .callout", { hasText: "Hint 1." });
  },
};

const SCREENS = { "a phone": [390, 720], "a phone held sideways": [720, 360] };

for (const [screen, [width, height]] of Object.entries(SCREENS)) {
  test(`each activity's reply is in view with the whole board, on ${screen} @full`, async ({ lab, page }) => {
    test.slow();
    await page.setViewportSize({ width, height });
    for (const [name, act] of Object.entries(ACTIVITIES)) {
      await page.goto("about:blank");
      await expect(await act(lab), name).toBeInViewport({ ratio: 0.99 });
      await expect(page.locator(".board-view"), name).toBeInViewport({ ratio: 0.99 });
    }
  });
}

test("a newcomer meets few controls", async ({ lab, page }) => {
  await lab.open();
  await lab.expectResult("solvable", false);
  expect(await page.locator(":is(button, a, summary, input, select):visible").count()).toBeLessThanOrEqual(14);
});

test("with text twice as large nothing runs off a phone's side @full", async ({ lab, page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  const device = await page.context().newCDPSession(page);
  await device.send("Page.setFontSizes", { fontSizes: { standard: 32 } });
  await lab.open(NEAR);
  const outside = () =>
    page
      .locator(":is(button, input, select):visible")
      .evaluateAll((all) =>
        all.filter((one) => one.getBoundingClientRect().right > innerWidth).map((one) => one.outerHTML),
      );
  for (const name of ["Hint", "Solve", "Wall"]) {
    await lab.press(name);
    if (name === "Solve") await expect(page.getByText(/Goal reached/).first()).toBeVisible();
    expect(await outside(), name).toEqual([]);
  }
});

test("a menu closes on a tap outside it, and hands the focus back @full", async ({ lab, page }) => {
  await lab.open();
  await lab.press("More");
  await expect(lab.button("Present")).toBeVisible();
  await page.mouse.click(5, 200);
  await expect(lab.button("Present")).toHaveCount(0);
  await expect(lab.button("More")).toBeFocused();
});

/** Each makes the line above the board long. */
const LONG_LINES = {
  async "a goal with other tiles"(lab) {
    await lab.open(NEAR);
    await lab.press("Goal");
    await lab.press("Tile");
    await lab.click([0, 0]);
    await lab.page.keyboard.type("x\n");
    await expect(lab.page.locator(".verdict-line .note")).toBeVisible();
  },
  async "a slid domino"(lab) {
    await lab.visit(toLink("<>O/<>X", { format: "dominoes" }));
    await lab.click([0, 1]);
    await expect(lab.page.locator(".verdict-line")).toContainText("Movable");
  },
  async "moves by hand and by the player"(lab) {
    await lab.open(NEAR, "&moves=UL2");
    await lab.press("One move on");
    await lab.click([1, 0]);
    await expect(lab.page.locator(".move-counter")).toContainText("not all by hand");
  },
};

test("on a phone the line above the board keeps its verdict and its buttons @full", async ({ lab, page }) => {
  await page.setViewportSize({ width: 360, height: 720 });
  const line = page.locator(".verdict-line");
  async function expectToFit(name) {
    expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBe(360);
    await expect(lab.button("Undo"), name).toBeInViewport({ ratio: 0.99 });
    await expect(lab.button("Redo"), name).toBeInViewport({ ratio: 0.99 });
    expect(await line.evaluate((it) => it.scrollWidth - it.clientWidth), name).toBe(0);
  }
  for (const [name, act] of Object.entries(LONG_LINES)) {
    await page.goto("about:blank");
    await act(lab);
    await expectToFit(name);
  }
  await line.locator("strong").evaluate((verdict) => verdict.replaceChildren("✓ Ohne Weiteres lösbar"));
  await expectToFit("longer words");
  expect(await line.evaluate((it) => it.scrollHeight - it.clientHeight)).toBeLessThan(5);
});

test("Escape puts a lifted tile down, and then leaves Present @full", async ({ lab, page }) => {
  await lab.visit("#b=1,2/3,.&swap=1&present=1");
  await lab.press("Swap");
  await lab.click([1, 0]);
  await page.keyboard.press("Escape");
  await expect(page.locator("body")).toHaveClass(/presenting/);
  await page.keyboard.press("Escape");
  await expect(page.locator("body")).not.toHaveClass(/presenting/);
});

test("on a phone the cheer for a solved board does not widen the page @full", async ({ lab, page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await lab.open("1 2 3/4 5 6/7 . 8");
  await page.evaluate(() => addEventListener("animationstart", ({ target }) => target.getAnimations()[0]?.pause()));
  await lab.click([2, 2]);
  await page.locator(".won").first().waitFor();
  const widest = await page.evaluate(() => {
    const widths = [100, 180, 400, 630].map((ms) => {
      for (const animation of document.getAnimations()) animation.currentTime = ms;
      return document.documentElement.scrollWidth;
    });
    return Math.max(...widths);
  });
  expect(widest).toBe(390);
});
