import { readFileSync } from "node:fs";
import { countReachable, countTests } from "slidelab";
import { paste } from "./exchange.js";
import { expect, test } from "./lab.js";
import { keepRunning } from "./workers.js";

const SQUARE = "1 2/3 .";
const LAID = "O<><>/^^<>^/vvO^v/<>OvO";

const card = (lab, name) => lab.page.getByRole("region", { name });
const placeOf = (lab, pin) => lab.page.locator(`.map-pin.${pin}`).getAttribute("style");
const litMoves = async (lab) => (await lab.page.locator(".map-lit").getAttribute("d")).split("M").length - 1;

test("a board too large says so, and suggests one whose map opens @full", async ({ lab }) => {
  await lab.open("");
  await lab.unfold("Reachable positions");
  await expect(card(lab, "Thorough tests")).toHaveCount(0);
  await lab.page.getByText("Thorough tests", { exact: true }).click();
  await expect(card(lab, "Reachable positions")).toContainText("Each is 31,384,184,832,000 moves long");
  await expect(card(lab, "Reachable positions")).toContainText("There are too many to draw as a map.");
  await lab.press("Try the 2 × 3 board");
  await expect(card(lab, "Reachable positions")).toContainText("360 positions. Each line is a move.");
  await lab.page.getByLabel("Show all 720 arrangements").check();
  await expect(card(lab, "Reachable positions")).toContainText("2 islands of 360");
});

test("the map follows slides, and goes where it is pointed", async ({ lab, page }) => {
  await lab.open(SQUARE, "&map=1");
  await expect(card(lab, "Reachable positions")).toContainText("24 arrangements fall into 2 islands of 12");
  const goal = await placeOf(lab, "goal");
  expect(await placeOf(lab, "here")).toBe(goal);
  await lab.click([1, 0]);
  await lab.click([0, 0]);
  await expect.poll(() => placeOf(lab, "here")).not.toBe(goal);

  await page.locator(".map-pin.goal").hover({ force: true });
  await expect(page.locator(".map-preview")).toContainText("2 moves away");
  await page.locator(".map-pin.goal").click({ force: true });
  await lab.expectBoard(SQUARE);

  await page.mouse.move(0, 0);
  await lab.button(/^Map\./).focus();
  for (let step = 0; step < 6; step++) await page.keyboard.press("ArrowRight");
  await expect(page.locator(".map-preview")).toContainText("Out of reach");
  await page.keyboard.press("Enter");
  await lab.expectResult("solvable", false);
  await expect.poll(() => placeOf(lab, "here")).not.toBe(goal);
  expect(await placeOf(lab, "goal")).toBe(goal);
});

test("the hardest positions are one click away", async ({ lab }) => {
  await lab.open("1 2 3/4 . 5");
  await lab.unfold("Reachable positions");
  await lab.page.getByText("Distances and the hardest positions").click();
  await expect(card(lab, "Reachable positions")).toContainText("No position is more than 21 moves from the goal");
  await lab.press("Hardest position 1");
  await lab.expectBoard("4 5 ./1 2 3");
});

test("scrambles repeat from a seed, and can be a given distance away", async ({ lab, page }) => {
  const start = "1 2 3/4 5 6/7 8 .";
  const mix = async (choice) => {
    await lab.open(start);
    await lab.press("More ways to mix");
    await page.getByLabel(/^Seed/).fill("42");
    await lab.press(choice);
    await expect.poll(async () => (await lab.linked()).board).not.toBe(start);
    return (await lab.linked()).board;
  };
  expect(await mix("Any arrangement")).toBe(await mix("Any arrangement"));
  await mix("Go");
  await expect(page.getByText("exactly 10 moves from the goal").first()).toBeVisible();
  await lab.press("Scramble");
  await lab.expectResult("solvable", true);
});

test("Scramble makes a board that can be solved, even from one that cannot @full", async ({ lab }) => {
  await lab.open();
  await lab.expectResult("solvable", false);
  await lab.press("Scramble");
  await lab.expectResult("solvable", true);
  await expect(lab.button("Hint")).toBeEnabled();
});

const MIXES = [
  ["1,.", ". 1", "Scramble"],
  ["1,.", ". 1", "More ways to mix", "Any reachable position"],
  ["1,.", ". 1", "More ways to mix", "Any arrangement"],
  ["blocks:A,.&g=A,?", "blocks: . A", "Mix the pieces", "Any reachable position"],
];

for (const [board, mixed, ...presses] of MIXES) {
  test(`mixing never gives the goal: ${presses.join(", ")} @full`, async ({ lab }) => {
    // Half of all draws are the goal, so luck alone passes once in 256 runs.
    await lab.visit(`#b=${board}`);
    for (let round = 0; round < 8; round++) {
      if (presses.length > 1) await lab.press("More");
      for (const name of presses) await lab.button(name).click();
      await lab.expectBoard(mixed);
      await lab.press("Undo");
      await expect.poll(async () => (await lab.linked()).board).not.toBe(mixed);
    }
  });
}

test("the count follows a slide, and every digit can be had @full", async ({ lab, page }) => {
  await lab.open("1 2 3/4 5 .");
  await lab.expectResult("tests", countTests("1 2 3/4 5 .").count);
  await lab.click([1, 1]);
  await lab.expectResult("tests", countTests("1 2 3/4 . 5").count);
  await lab.press("Find every digit");
  const digits = String(countTests("1 2 3/4 . 5", { exact: true }).count);
  await expect(page.getByRole("textbox", { name: "Thorough tests" })).toHaveValue(digits);
});

test("a dear count gives an estimate first, and can be cancelled", async ({ lab, page }) => {
  await keepRunning(page, "countTestShare");
  await lab.open("1 1 1 1 1/1 1 1 1 1/. . . . ./. . . . .");
  const tests = card(lab, "Thorough tests");
  await lab.unfold("Thorough tests");
  await expect(tests).toContainText(/Counting them takes about \d+ minutes/);
  await expect(tests.locator("summary")).toContainText("not counted");
  await lab.press("Count them");
  await tests.getByRole("button", { name: "Cancel" }).click();
  await expect(tests).toContainText("Cancelled");
  await expect(tests.locator("summary")).toContainText("not counted");
  await expect(lab.result("tests")).toHaveCount(0);
});

test("a played test lights every move, and can be saved", async ({ lab, page }) => {
  await lab.open(SQUARE);
  await lab.press("Play one");
  await expect.poll(() => litMoves(lab)).toBeGreaterThan(0);
  await lab.press("To the end");
  await expect.poll(() => litMoves(lab)).toBe(24);
  await lab.press("Copy or save the moves");
  const [file] = await Promise.all([page.waitForEvent("download"), lab.press("Save as a file")]);
  expect(readFileSync(await file.path(), "utf8")).toMatch(/^[UDLR\s]{24,}$/);
});

test("a walk by hand is told when it is stuck, repeats, or is done @full", async ({ lab }) => {
  await lab.open("1 2 .");
  await lab.click([0, 1]);
  await lab.press("Walk one yourself");
  const tests = card(lab, "Your walk");
  await expect(tests).toContainText("0 of 4 moves made");
  for (const col of [0, 1]) await lab.click([0, col]);
  await expect(tests).toContainText("2 of 4 moves made");
  await lab.click([0, 0]);
  await expect(tests).toContainText("Move 3 had been made before");
  await lab.press("Start again");
  for (const col of [0, 1, 2, 1]) await lab.click([0, col]);
  await expect(tests).toContainText("That is a shortest thorough test");

  await lab.open("1 2 .", "&walk=1");
  for (const col of [1, 2]) await lab.click([0, col]);
  await expect(tests).toContainText("Stuck");
  await lab.press("Wall");
  await lab.click([0, 0]);
  await expect(lab.page).not.toHaveURL(/walk=/);
});

test("laid dominoes have a total, a count, a map and distances @full", async ({ lab, page }) => {
  await lab.visit(`#d=${encodeURIComponent(LAID)}&map=1&distances=1`);
  await lab.expectResult("reachable", countReachable(LAID));
  await lab.expectResult("tests", countTests(LAID).count);
  await expect(page.locator(".map-pin.here")).toBeVisible();
  await expect(card(lab, "Reachable positions")).toContainText("from the start");
});

test("a pasted board is counted in the chosen metric, and a pasted link in its own @full", async ({ lab, page }) => {
  await lab.open(SQUARE, "&metric=lines");
  await paste(page, "1 2 3\n. 4 5");
  await lab.expectBoard("1 2 3/. 4 5");
  await lab.press("Solve");
  await expect(page.getByRole("region", { name: "Move player" })).toContainText("A move is one straight push");
  await expect(page.getByText(/Goal reached in 1 move\b/)).toBeVisible();
  await paste(page, "#b=1,2/.,3");
  await lab.expectBoard("1 2/. 3");
  await expect(page).not.toHaveURL(/metric/);
});

test("distances that are out of date cannot be saved @full", async ({ lab, page }) => {
  await lab.open("1 2 3/4 5 6/7 8 .");
  await lab.unfold("Reachable positions");
  await page.getByText("Distances and the hardest positions").click();
  await expect(lab.button("Save the numbers")).toBeEnabled();
  await page.evaluate(() => {
    const save = [...document.querySelectorAll("button")].find((it) => it.textContent === "Save the numbers");
    window.states = [];
    const note = () => save.closest(".outdated") && states.push(save.disabled);
    new MutationObserver(note).observe(document.body, { subtree: true, attributes: true });
  });
  await lab.press("More");
  await lab.press("How moves are counted");
  await page.getByRole("radio", { name: /^Lines/ }).check();
  await expect(card(lab, "Reachable positions")).toContainText(/\b24 moves/);
  expect(new Set(await page.evaluate(() => states))).toEqual(new Set([true]));
});
