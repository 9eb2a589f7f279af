// The first screen's dare, and the coach behind one of its doors.
import { coach } from "slidelab";
import { expect, expectAccessible, test } from "./lab.js";

test.use({ viewport: { width: 390, height: 720 }, contextOptions: { reducedMotion: "reduce" } });

const GOAL = "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 .";
const MIXED = "5 3 8 2/1 14 4 7/13 6 . 12/10 9 15 11";
const ARROWS = { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" };

const card = (page) => page.getByRole("region", { name: "Coach" });
const meter = (page) => page.locator("[data-meter]");

async function expectMeter(page, order, empty) {
  await expect(meter(page)).toHaveAttribute("data-order", order);
  await expect(meter(page)).toHaveAttribute("data-empty", empty);
}

test("the first screen dares, and a phone shows its meter, verdict, doors and total @full", async ({ lab, page }) => {
  await lab.open();
  const parts = [
    page.getByText("Can you swap 14 and 15 back?"),
    meter(page),
    lab.result("solvable"),
    lab.result("reachable"),
    ...["Show me why", "Check my puzzle", "Teach me to solve"].map((name) => lab.button(name)),
    lab.button("Language and help"),
  ];
  for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });
  await expect(page.getByText("✕ Impossible").locator("visible=true")).toHaveCount(1);
  await expectAccessible(page);

  await expectMeter(page, "odd", "even");
  await lab.click([2, 3]);
  await expectMeter(page, "even", "odd");
  await expect(meter(page).locator("[aria-live]")).toHaveText("Order even, empty cell odd: they differ.");
  for (const part of parts) await expect(part).toBeInViewport({ ratio: 0.99 });

  await lab.press("Lift two tiles");
  for (const col of [0, 1]) await lab.click([0, col]);
  await expectMeter(page, "odd", "odd");
  await lab.expectResult("solvable", true);
});

test("the proof ends by offering its lesson @full", async ({ lab, page }) => {
  await lab.open();
  await lab.press("Show me why");
  const offer = page.getByRole("link", { name: "Learn this in a lesson" });
  await expect(async () => {
    await lab.button("Next step").click({ timeout: 500 });
    await expect(offer).toBeVisible({ timeout: 200 });
  }).toPass({ intervals: [0] });
  await offer.click();
  await expect(page.getByRole("heading", { name: "Warm up" })).toBeVisible();
});

test("only solving by hand is a win @full", async ({ lab, page }) => {
  await lab.open("1 2 3/4 5 6/7 . 8");
  await lab.click([2, 2]);
  await expect(lab.result("solvable")).toHaveText("★ You solved it!");
  await lab.press("Undo");
  await lab.press("Solve");
  await expect(lab.result("solvable")).toHaveText("✓ Solved");
  await expect(page.getByText("already at its goal")).toHaveCount(0);
});

test("a hint says what its slide is for @full", async ({ lab, page }) => {
  await lab.open("1 2 3/4 5 6/7 . 8");
  await lab.press("Hint");
  await expect(page.getByText("Slide 8 left. That brings 8 home for good.").first()).toBeVisible();
});

test("the coach mixes the first board, and Back returns to the dare @full", async ({ lab, page }) => {
  await lab.open();
  await lab.press("Teach me to solve");
  await expect(card(page).getByRole("button", { name: "Show me" })).toBeInViewport({ ratio: 0.99 });
  await lab.expectResult("solvable", true);
  await expect(page).toHaveURL(/coach=1/);
  await expectAccessible(page);
  await page.goBack();
  await expect(page.getByText("Can you swap 14 and 15 back?")).toBeVisible();
});

test("its hints solve a board, whatever is slid between them @full", async ({ lab, page }) => {
  await lab.open("4 2 3/5 . 6/7 1 8", "&coach=1");
  const [hint, words] = [card(page).getByRole("button", { name: "Hint" }), page.locator(".coach-hint")];
  for (let count = 1; count < 150 && (count === 1 || (await hint.isVisible())); count++) {
    await hint.click();
    const [, way] = (await words.filter({ hasText: "Slide" }).textContent()).match(/(\w+)\.$/);
    await page.keyboard.press(ARROWS[way]);
    await expect(words.filter({ hasText: "Slide" })).toHaveCount(0);
    if (count === 12) for (const stray of ["down", "right", "down"]) await page.keyboard.press(ARROWS[stray]);
  }
  await lab.expectBoard("1 2 3/4 5 6/7 8 .");
  await expect(card(page)).toContainText("Solved!");
  await expect(lab.result("solvable")).toHaveText("★ You solved it!");
});

test("a demonstration makes one step, and the board tells its marks @full", async ({ lab, page }) => {
  await lab.open("1 5 2/4 6 8/7 3 .", "&coach=1");
  await expect(card(page)).toContainText("Leave 2 parked, and bring 3 right under it");
  for (const name of [/tile 1: finished/, /tile 3: in this step/, /tile 8: where 3 is going/]) {
    await expect(page.getByRole("gridcell", { name })).toHaveCount(1);
  }
  await lab.button("Show me").click();
  await expect(card(page)).toContainText("Now turn them in.");
  await lab.expectBoard("1 5 2/4 8 3/7 6 .");
});

test("its lists of slides solve a real puzzle, across a reload @full", async ({ lab, page }) => {
  await lab.open(MIXED, "&coach=real");
  await expect(card(page)).toContainText("Your puzzle can be solved.");
  const inHand = MIXED.split(/[ /]/);
  for (const [index, { text }] of coach(MIXED)
    .stages.flatMap(({ steps }) => steps)
    .entries()) {
    await expect(card(page)).toContainText(text);
    for (const tile of await card(page).getByRole("listitem").allTextContents()) {
      const [from, to] = [inHand.indexOf(tile), inHand.indexOf(".")];
      expect([1, 4]).toContain(Math.abs(from - to));
      [inHand[from], inHand[to]] = [".", tile];
    }
    await lab.press("Done, next step");
    if (index !== 3) continue;
    await lab.expectBoard(inHand.map((tile, cell) => (cell % 4 ? " " : cell ? "/" : "") + tile).join(""));
    await page.reload();
  }
  expect(inHand).toEqual(GOAL.split(/[ /]/));
  await expect(card(page)).toContainText("Solved!");
});

test("an impossible real puzzle keeps its two neighbours on screen until they are exchanged @full", async ({
  lab,
  page,
}) => {
  await lab.open("1 2 3/4 . 5/8 7 6", "&coach=real");
  await expect(card(page)).toContainText("Lift out 8 and 7");
  await page.reload();
  await expect(card(page)).toContainText("Lift out 8 and 7");
  await expect(lab.button("Make it solvable")).toHaveCount(0);
  await lab.press("I have exchanged them");
  await lab.expectBoard("1 2 3/4 . 5/7 8 6");
  await expect(card(page)).toContainText("8 and 7 are exchanged. Your puzzle can be solved.");
});

test("a real puzzle's board moves only by whole steps, also after the coach was closed", async ({ lab, page }) => {
  await lab.open("1 5 2/4 6 8/7 3 .", "&coach=real");
  await lab.press("Close the coach");
  await lab.press("Teach me to solve");
  await lab.press("Done, next step");
  await lab.click([1, 2]);
  await expect(card(page)).toContainText("Now turn them in.");
  await lab.press("Previous step");
  await lab.expectBoard("1 5 2/4 6 8/7 3 .");
});

test("only a slide is blamed for moving a finished tile @full", async ({ lab, page }) => {
  await lab.open("1 2 ./4 6 3/7 5 8", "&coach=1");
  await expect(card(page)).toContainText("Slide 3 home.");
  for (let times = 0; times < 2; times++) {
    await lab.click([1, 2]);
    await expect(card(page)).toContainText("The last square");
    await (times ? lab.click([0, 2]) : lab.press("Back to the start"));
    await expect(card(page)).toContainText("Slide 3 home.");
    await expect(page.getByText("A finished tile has moved.")).toHaveCount(times);
  }
});

test("on an impossible board it runs into two tiles, which lead to the proof", async ({ lab, page }) => {
  await lab.open("1 2 3/4 6 5/7 . 8", "&coach=1");
  await lab.button("Show me").click();
  await expect(card(page)).toContainText(/Only \d and \d are left/);
  await card(page).getByRole("button", { name: "Show me why" }).click();
  await expect(page.getByRole("region", { name: "Why" })).toContainText("Step 1 of");
});

test("it says why a board does not suit it, and offers one that does", async ({ lab, page }) => {
  await lab.open("1 2 3/4 # 5/6 7 .", "&coach=1");
  await expect(card(page)).toContainText("needs an open rectangle");
  await lab.press("Use a 4 × 4 board");
  await expect(card(page).getByRole("button", { name: "Hint" })).toBeVisible();
  await lab.expectResult("solvable", true);
});

test("a task has no coach, whatever its link says", async ({ lab, page }) => {
  await lab.open(MIXED, "&play=1&coach=1");
  await expect(lab.button("Give up")).toBeVisible();
  await expect(card(page).or(meter(page))).toHaveCount(0);
});

test("the proof leaves the swap to the coach, so that only one is offered @full", async ({ lab, page }) => {
  await lab.open("5 12 7 3/9 1 . 14/2 15 8 4/13 6 11 10", "&coach=real");
  await expect(card(page)).toContainText("Lift out");
  await lab.press("Show me why");
  const proof = page.getByRole("region", { name: "Why" });
  for (const step of [1, 2, 3]) {
    await expect(proof).toContainText(`Step ${step} of 4`);
    await lab.button("Next step").click();
  }
  await expect(proof.locator("[aria-live]")).toHaveText(/^So [^.]*\.$/);
  await expect(card(page)).toContainText("Lift out");
});
