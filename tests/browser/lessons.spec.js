import { readFileSync } from "node:fs";
import { analyze, checkMoves, mark, randomTiling } from "slidelab";
import { fullUnless } from "../full.js";
import { LESSONS } from "../worded.js";
import { copied, sentLink } from "./exchange.js";
import { expect, expectAccessible, test } from "./lab.js";
import { expectShown, giveUp, link, shownOn, signIn } from "./teaching.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const ARROWS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };

const cellsOf = (board) =>
  board.includes(" ") ? board.replace(/.*: /, "").split(/[ /]/) : [...board.replaceAll("/", "")];

function placeOf(board, cell) {
  const spot = board.match(/\d+,\d+/g)?.[cell];
  if (spot)
    return spot
      .split(",")
      .map((tenths) => tenths / 10)
      .reverse();
  const width = cellsOf(board.split("/")[0]).length;
  return [Math.floor(cell / width), cell % width];
}

// Ways to do a task on the board. Cells are numbered in reading order.
const keys = (letters) => async (lab) => {
  for (const letter of letters) await lab.page.keyboard.press(ARROWS[letter]);
};

const clicks =
  (...cells) =>
  async (lab, { board }) => {
    for (const cell of cells) await lab.click(placeOf(board, cell));
  };

const drags =
  (...cells) =>
  async (lab, { board }) => {
    for (let index = 0; index < cells.length; index += 2) {
      await lab.drag(placeOf(board, cells[index]), placeOf(board, cells[index + 1]));
    }
  };

function solving(lab, step) {
  const moves = [...checkMoves(step.board, step.route, { goal: step.goal }).moves];
  if (step.board.includes(":")) return clicks(...moves.filter((_, index) => index % 2 === 0))(lab, step);
  if (step.board.split(".").length !== 2)
    return (step.board.includes(" ") ? drags(...moves) : clicks(...moves.filter((_, index) => index % 2 === 0)))(
      lab,
      step,
    );
  const letterOf = (shift) => (shift === 1 ? "R" : shift === -1 ? "L" : shift > 0 ? "D" : "U");
  return keys(moves.flatMap((from, index) => (index % 2 === 0 ? letterOf(moves[index + 1] - from) : [])))(lab);
}

const laying = (board, kind) => (lab, step) => {
  const laid = cellsOf(randomTiling(board ?? step.board, { seed: 1, kind }));
  const width = step.board.indexOf("/");
  const ends = laid.flatMap((half, cell) =>
    half === "<" ? [cell, cell + 1] : half === "^" ? [cell, cell + width] : [],
  );
  return clicks(...ends)(lab, step);
};

async function swapThenSlide(lab, step) {
  await clicks(1, 3)(lab, step);
  await lab.press("Slide");
  await lab.click([0, 1]);
  await lab.click([1, 1]);
  await keys("RDLURDLU")(lab);
}

/** By step title. A task that is not here is done by its route. */
const WAYS = {
  "A prize nobody won": keys("RDLU".repeat(5)),
  "Cheat, and watch": clicks(0, 1, 2, 9, 4, 5, 13, 14),
  "two-by-two: Go everywhere": keys("RDLURDLURDL"),
  "Two rings": keys("RDLURD"),
  "Jump across": swapThenSlide,
  "Sort by swapping": clicks(0, 3, 1, 2, 2, 4),
  "Take the long way": clicks(0, 3, 1, 2, 2, 4, 0, 1, 0, 1),
  "Swap from afar": clicks(1, 2, 2, 3, 3, 4, 2, 3, 1, 2),
  "A round trip": keys("RRDDLLUU"),
  "Is it even?": clicks(1, 2, 2, 4),
  "RATE YOUR MIND PAL": clicks(13, 14, 0, 7),
  "Mend it": clicks(7, 8, 12, 13),
  "A corridor": clicks(5),
  "Cover the board": laying(),
  "Opposite corners": laying("X..X/..../..../X..X"),
  "Cut a better cell": clicks(1),
  "hole: Go everywhere": clicks(10, 0, 2, 12, 22, 20, 22, 24, 22, 12, 14, 4),
  "Frozen or movable": laying(undefined, "movable"),
  "Walk one": keys("RDLU".repeat(3) + "DRUL".repeat(3)),
  "Turn back early": keys(`RDL${"RULD".repeat(3)}URDLURDLU`),
  "Do not get stuck": keys("RRDLLUDRUDRULL"),
  "Build a bridge": drags(0, 5),
  "Bridges to nowhere": drags(0, 3, 4, 7, 8, 11),
  "An odd cycle": drags(0, 2),
  "The only exception": clicks(0, 6),
};

async function doTask(lab, lesson, step) {
  const { task } = step;
  const card = lab.page.getByRole("region", { name: "Your turn" });
  if (task.question === "choose") return lab.press(task.right);
  if (task.question === "number") {
    await card.getByLabel("Your answer").fill(String(task.right));
    return lab.press("Check");
  }
  if (task.question !== "prove") return (WAYS[`${lesson.id}: ${step.title}`] ?? WAYS[step.title] ?? solving)(lab, step);
  for (const line of task.right) await lab.press(line);
}

const heading = (page, name) => page.getByRole("heading", { name, exact: true });

// As homework, so that the judge is heard twice: by the student at each step, and by the teacher at the end.
for (const lesson of LESSONS) {
  test(`“${lesson.title}” is set, done and marked${fullUnless(["challenge", "checkerboard"].includes(lesson.id))}`, async ({
    lab,
    page,
  }) => {
    await lab.visit(`#lesson=${lesson.id}`);
    const set = await sentLink(lab, "Hand it in");
    await signIn(lab, set, "Ada");
    for (const step of lesson.steps) {
      await expect(heading(page, step.title).last()).toBeVisible();
      await expect(lab.button("Give up")).toBeVisible();
      await expect(page.locator("[data-result]").or(lab.button("Hint"))).toHaveCount(0);
      await doTask(lab, lesson, step);
      await expect(page.locator(".moral")).toBeVisible();
      await link(page, "Next").click();
    }
    await expect(page.getByText(lesson.exitQuestion)).toBeVisible();
    await page.getByLabel("Your answer").fill("Parity.");
    await link(page, "Finish").click();
    const [{ marks }] = mark(set, await copied(lab, "Copy my link")).students;
    expect(marks.map(({ outcome }) => outcome)).toEqual([...lesson.steps.map(() => "right"), "written"]);
  });
}

test("a student finishes a lesson, and copies its summary @full", async ({ lab, page }) => {
  const lesson = LESSONS[1];
  await lab.visit(`#lesson=${lesson.id}`);
  for (const step of lesson.steps) {
    await expect(heading(page, step.title)).toBeVisible();
    await expect(link(page, "Skip")).toBeVisible();
    await doTask(lab, lesson, step);
    await link(page, "Next").click();
  }
  expect(await copied(lab, "Copy summary")).toContain("5 of 5 steps done");
});

test("in homework only a first answer is right, hints cost the mark, and a reload keeps a step half done @full", async ({
  lab,
  page,
}) => {
  const lesson = LESSONS[2];
  await lab.visit("#view=set");
  await page.getByLabel("Add from").selectOption("lessons");
  await lab.press(`Add ${lesson.title}`);
  await lab.press("Send…");
  const set = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await signIn(lab, set, "Ada");
  await clicks(0, 3, 1, 2)(lab, lesson.steps[0]);
  await page.reload();
  await expect(page.getByText("2 of 3 swaps")).toBeVisible();
  await clicks(2, 4)(lab, lesson.steps[0]);
  await link(page, "Next").click();
  await giveUp(lab);
  await expect(page.getByText("Hint 1.")).toBeVisible();
  await doTask(lab, lesson, lesson.steps[1]);
  await link(page, "Next").click();
  await page.getByLabel("Your answer").fill("14");
  await lab.press("Check");
  await doTask(lab, lesson, lesson.steps[2]);
  await link(page, "Task 8").click();
  await link(page, "Finish").click();
  const [{ marks }] = mark(set, await copied(lab, "Copy my link")).students;
  expect(marks.slice(0, 4).map(({ outcome, answer }) => [outcome, answer])).toEqual([
    ["right", "3 swaps"],
    ["gaveUp", ""],
    ["wrong", "14"],
    ["blank", ""],
  ]);
});

test("each step has its own link, and Back, Forward and reload go by steps @full", async ({ lab, page }) => {
  await lab.visit("#view=lessons");
  await link(page, "1. The 14–15 challenge").click();
  await expect(heading(page, "Warm up")).toBeVisible();
  await keys("LULU")(lab);
  await link(page, "Next").click();
  await expect(heading(page, "A prize nobody won")).toBeVisible();
  await keys("RD")(lab);
  const slid = await shownOn(page);
  expect(slid).not.toBe(LESSONS[0].steps[1].board);
  await page.reload();
  await expectShown(page, slid);
  await page.goBack();
  await expect(heading(page, "Warm up")).toBeVisible();
  await expectShown(page, LESSONS[0].steps[0].board);
  await page.goBack();
  await expect(page.getByText("1 of 6 steps done")).toBeVisible();
  await page.goForward();
  await page.goForward();
  await expect(heading(page, "A prize nobody won")).toBeVisible();
  await expectShown(page, LESSONS[0].steps[1].board);
});

test("a reload keeps the bridges of a step that is half done @full", async ({ lab, page }) => {
  const { steps } = LESSONS.find(({ id }) => id === "bridges");
  const index = steps.findIndex(({ title }) => title === "Bridges to nowhere");
  await lab.visit(`#lesson=bridges&step=${index + 1}`);
  await expect(heading(page, "Bridges to nowhere")).toBeVisible();
  await drags(0, 3)(lab, steps[index]);
  await expect(page.locator("#cell-0")).toContainText("bridge to row 1, column 4");
  await page.reload();
  await expect(page.locator("#cell-0")).toContainText("bridge to row 1, column 4");
  await drags(4, 7, 8, 11)(lab, steps[index]);
  await expect(page.locator(".moral")).toBeVisible();
});

test("a usual mistake gets its own reply, and the summary counts it and the hints @full", async ({ lab, page }) => {
  await lab.visit("#lesson=3&step=7");
  await page.getByLabel("Your answer").fill("7");
  await lab.press("Check");
  await expect(page.getByText("You counted the empty cell as tile 0")).toBeVisible();
  await lab.press("Hint");
  await expect(page.getByText("Hint 2.")).toBeHidden();
  await lab.press("Another hint");
  await expect(page.getByText("Hint 2.")).toBeVisible();
  await expectAccessible(page);
  await link(page, "Skip").click();
  await page.getByLabel("Your name").fill("<b>A</b>");
  await expect(page.getByLabel("Summary")).toHaveValue(/^Name: <b>A<\/b>\n.*\(not done, 1 wrong answer, 2 hints\)$/s);
});

test("a task is not done by breaking its rule, and undo stops at the step's board @full", async ({ lab, page }) => {
  const step = LESSONS[2].steps[4];
  await lab.visit("#lesson=swaps&step=5");
  await expect(heading(page, step.title)).toBeVisible();
  await clicks(1, 4)(lab, step);
  await expect(page.getByText("Those two were not neighbours.")).toBeVisible();
  await expect(link(page, "Next")).toBeHidden();
  await lab.press("Undo");
  await page.keyboard.press("Control+z");
  await WAYS[step.title](lab, step);
  await expect(link(page, "Next")).toBeVisible();

  await lab.visit("#lesson=thorough-tests&step=2");
  await expect(heading(page, "Walk one")).toBeVisible();
  await keys("RLR")(lab);
  await expect(page.getByText(/already made/)).toBeVisible();
  await lab.press("Start again");
  await expectShown(page, "1 2/3 .");
});

test("the last hint leads the way, one slide at a time @full", async ({ lab, page }) => {
  await lab.visit("#lesson=checkerboard&step=5");
  await lab.press("Hint");
  await lab.press("Show me");
  await expect(page.getByText("Slide 2 to row 1, column 2 (1 of 3)")).toBeVisible();
  await keys("U")(lab);
  await expect(page.getByText("You have left the route.")).toBeVisible();
  await lab.press("Undo");
  await keys("LUU")(lab);
  await expect(link(page, "Next")).toBeVisible();
});

test("an unknown lesson, a step out of range and damaged progress do no harm @full", async ({ lab, page }) => {
  await page.addInitScript(() => localStorage.setItem("slidelab-lessons", '{"swaps/0":null,"swaps/1":{"hints":"x"}}'));
  await lab.visit("#lesson=nope");
  await expect(page.getByText("There is no lesson called “nope”.")).toBeVisible();
  await lab.visit("#lesson=swaps&step=99");
  await expect(page.getByLabel("Summary")).toHaveValue(/0 of 7 steps done/);
  await link(page, "Explore this board").click();
  await expect(lab.result("solvable")).toBeVisible();
});

test("progress of version 1 opens whole, keeps what is written, and can be brought back", async ({ lab, page }) => {
  await lab.visit("#view=lessons");
  await page.evaluate(
    (text) => localStorage.setItem("slidelab-lessons", text),
    readFileSync("tests/fixtures/progress-v1.json", "utf8"),
  );
  await lab.visit("#lesson=two-by-two&step=end");
  await page.getByLabel("Your name").fill("Ada");
  await page.getByLabel("In your own words").fill("Read clockwise.");
  const summary = [
    "Name: Ada",
    "slidelab lesson 2: All of the 2×2",
    "2 of 5 steps done.",
    "1. Start small (done, 2 wrong answers, 1 hint)",
    "2. Go everywhere (done)",
    "3. Two rings (not done)",
    "4. What never changes? (not done, 1 wrong answer)",
    "5. Jump across (not done, 2 hints)",
    "How can you tell whether a 2×2 can be solved, without sliding? Read clockwise.",
  ].join("\n");
  await expect(page.getByLabel("Summary")).toHaveValue(summary);

  await lab.visit("#view=lessons");
  await lab.press("Forget my progress");
  await expect(page.getByText("2 of 5 steps done")).toBeHidden();
  await lab.press("Undo");
  await lab.visit("#lesson=two-by-two&step=end");
  await page.reload();
  await expect(page.getByLabel("In your own words")).toBeHidden();
  await lab.press("Yes, go on");
  await expect(page.getByLabel("Summary")).toHaveValue(summary);
});

test("a wrong answer that was stored as its wording is not counted again, and is stored by name", async ({
  lab,
  page,
}) => {
  const stored = readFileSync("tests/fixtures/progress-tried-v1.json", "utf8");
  await lab.visit("#view=lessons");
  await page.evaluate((text) => localStorage.setItem("slidelab-lessons", text), stored);
  await lab.visit("#lesson=checkerboard&step=4");
  const { right: lines, slips } = LESSONS[3].steps[3].task;
  for (const line of [slips[0][0], lines[1], lines[2]]) await lab.press(line);
  await lab.visit("#lesson=checkerboard&step=end");
  await expect(page.getByLabel("Summary")).toHaveValue(/The proof \(not done, 3 wrong answers, 1 hint\)/);
  const progress = await page.evaluate(() => JSON.parse(localStorage.getItem("slidelab-lessons")));
  const names = ["wrong-1", "line-2", "line-3"].map((end) => `lesson-checkerboard-proof-${end}`);
  expect(progress["checkerboard/3"].tried).toEqual(names);

  await lab.visit("#lesson=two-by-two&step=1");
  await page.getByLabel("Your answer").fill("12");
  await lab.press("Check");
  await lab.visit("#lesson=two-by-two&step=end");
  await expect(page.getByLabel("Summary")).toHaveValue(/Start small \(not done, 1 wrong answer\)/);
});

test("a lesson gives the laboratory's board back @full", async ({ lab, page }) => {
  await lab.open("a b/. c");
  await lab.press("Learn or teach");
  await link(page, "1. The 14–15 challenge").click();
  await expectShown(page, LESSONS[0].steps[0].board);
  await lab.press("Play and ask");
  await expectShown(page, "a b/. c");
});

test("nothing is miscounted: a board to look at, a repeated answer, a double tap, a swap of nothing @full", async ({
  lab,
  page,
}) => {
  await lab.visit("#lesson=challenge&step=6");
  await expectShown(page, LESSONS[0].steps[5].board);
  await lab.click([3, 2]);
  await keys("D")(lab);
  await lab.press("Yes");
  await lab.press("Yes");
  await expectShown(page, LESSONS[0].steps[5].board);
  await link(page, "Skip").click();
  await expect(page.getByLabel("Summary")).toHaveValue(/Make a guess \(not done, 1 wrong answer\)/);

  await lab.visit("#lesson=challenge&step=5");
  await expect(heading(page, "Cheat, and watch")).toBeVisible();
  await clicks(0, 15)(lab, LESSONS[0].steps[4]);
  await expect(page.getByText("Swap two tiles: the empty cell is not one.")).toBeVisible();

  // The new step's animations are held at their start, as they are when a second tap comes.
  await page.evaluate(() => document.styleSheets[0].insertRule("* { animation-play-state: paused !important }"));
  await lab.visit("#lesson=challenge&step=2");
  await expect(heading(page, "A prize nobody won")).toBeVisible();
  await link(page, "Skip").click({ force: true });
  await keys("R")(lab);
  await expect(page.getByText("1 of 20 slides")).toBeVisible();
});

test("a click on the map does not end the step @full", async ({ lab, page }) => {
  await lab.visit("#lesson=two-by-two&step=3");
  const map = page.getByRole("button", { name: /^Map/ });
  const { width, height } = await map.boundingBox();
  for (let x = 0.05; x < 1; x += 0.1) await map.click({ position: { x: x * width, y: height / 2 } });
  await heading(page, "Two rings").click();
  await keys("RDLURDLU")(lab);
  await expect(link(page, "Next")).toBeVisible();
  expect(analyze(await shownOn(page)).solvable).toBe(false);
});

for (const [width, height] of [
  [390, 720],
  [1920, 1080],
]) {
  test(`at ${width} × ${height} a reply and its board are in view together @full`, async ({ lab, page }) => {
    await page.setViewportSize({ width, height });
    const board = page.locator(".board-view canvas").first();
    await lab.visit("#lesson=checkerboard&step=4&present=1");
    await lab.press("A slide never changes the number of inversions.");
    await expect(page.getByText("A slide up or down does")).toBeInViewport({ ratio: 0.9 });
    await expect(board).toBeInViewport({ ratio: 0.9 });

    await lab.visit("#lesson=two-by-two&step=3");
    await expect(page.getByRole("button", { name: /^Map/ })).toBeVisible();
    await keys("R")(lab);
    await expect(page.getByRole("button", { name: /^Map/ })).toBeInViewport({
      ratio: 0.9,
    });
    await expect(board).toBeInViewport({ ratio: 0.9 });
  });
}

for (const [width, height] of [
  [390, 720],
  [1280, 800],
]) {
  for (const lesson of LESSONS) {
    const tag = fullUnless(width === 390 && ["checkerboard", "two-by-two"].includes(lesson.id));
    test(`at ${width} × ${height} each step of “${lesson.title}” opens with its controls in view${tag}`, async ({
      lab,
      page,
    }) => {
      await page.setViewportSize({ width, height });
      await lab.visit(`#lesson=${lesson.id}`);
      const card = page.getByRole("region", { name: "Your turn" });
      for (const { title, task, tools, search } of lesson.steps) {
        const parts = [heading(page, title), card.locator(".prompt")];
        if (tools.length > 1) parts.push(lab.button("Slide"));
        if (task.question === "number") parts.push(card.getByLabel("Your answer"));
        else if (task.slips) parts.push(card.locator(".choices button").first());
        if (search) parts.push(lab.button("Run"));
        await Promise.all(parts.map((part) => expect.soft(part, title).toBeInViewport({ ratio: 0.95, timeout: 5000 })));
        // Going on from the foot of the card leaves the panel scrolled, as a student does.
        await link(page, "Skip").click();
      }
    });
  }
}

test("a contest's working agrees with its answer after a slide", async ({ lab, page }) => {
  await lab.open("1 2/3 .");
  await lab.press("Paste or open…");
  await page.locator("dialog textarea").fill('2\n3\n1\n{"0..", "..."}');
  await lab.press("Open");
  await lab.press("Show the working");
  const last = page.locator(".method-steps li").last();
  await expect(last).toContainText("gives 120");
  await lab.drag([0, 0], [0, 1]);
  await expect(page.getByText("as it was before your slides")).toBeVisible();
  await lab.expectResult("tests", 180);
  await expect(page.locator(".guide [aria-busy=true]")).toHaveCount(0);
  await expect(last).toContainText("gives 120");
  await expect(page.getByLabel("The contest’s answer")).toHaveText("120");
});
