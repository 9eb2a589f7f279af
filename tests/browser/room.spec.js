// Challenges and packs, and what keeps any task's secret.
import { readFileSync } from "node:fs";
import { analyze, handIn, mark, readAssignment, solve, writeAssignment } from "slidelab";
import { copied, openPane, paste, sentLink } from "./exchange.js";
import { expect, expectAccessible, test } from "./lab.js";
import { expectShown, fragmentOf, giveUp, link, signIn, slideHome } from "./teaching.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const scores = (page) => page.getByRole("definition");

for (const frame of ["", "&view=embed"]) {
  test(`a challenge has a clock, par and a replay, and no verdict${frame && ", also in a frame"}`, async ({
    lab,
    page,
  }) => {
    await page.setViewportSize({ width: 390, height: frame ? 560 : 720 });
    await page.clock.setFixedTime(1e12);
    await lab.open("1 2 3/4 5 6/. 7 8", `&play=1&title=Beat%20<me>${frame}`);
    await expect(page.getByRole("heading", { name: "Beat <me>", level: 2 })).toBeVisible();
    await expect(scores(page)).toHaveText(["0", "0:00"]);
    await expect(lab.button(/Swap|Solve|Hint|Scramble|Play|Build|Paste/)).toHaveCount(0);
    for (const cell of [
      [1, 0],
      [2, 0],
      [2, 1],
    ])
      await lab.click(cell);
    await page.reload();
    await expectShown(page, "1 2 3/4 5 6/7 . 8");
    await page.clock.setFixedTime(1e12 + 65_000);
    await lab.click([2, 2]);
    await expect(page.getByText("Solved in 4 moves and 1:05. That is 2 over par.")).toBeInViewport();
    await expect(page.locator("[data-result]")).toHaveCount(0);
    await expectAccessible(page);
    expect(await copied(lab, "Copy my replay")).toMatch(
      /^Solved in 4 moves and 1:05: http.*b=1,2,3\/4,5,6\/\.,7,8&.*moves=DUL2&/,
    );
    await lab.press("Play again");
    await expectShown(page, "1 2 3/4 5 6/. 7 8");
    await expect(scores(page)).toHaveText(["0", "2", "0:00"]);
  });
}

test("an impossible challenge looks like any other until it is given up, which its summary records", async ({
  lab,
  page,
}) => {
  const look = async (board) => {
    await page.goto("about:blank");
    await lab.open(board, "&play=1");
    await lab.button("Give up").waitFor();
    return page.locator(".desk, header").allInnerTexts();
  };
  expect(await look("2 1 3/4 5 6/8 7 .")).toEqual(await look("1 2 3/4 5 6/8 7 ."));
  await paste(page, "1 2 3/4 5 6/8 7 .");
  await lab.press("Give up");
  await lab.press("Cancel");
  await expect(page.locator("[data-result], dialog")).toHaveCount(0);

  await giveUp(lab);
  await lab.expectResult("solvable", false);
  await expect(page.getByText("Nobody can solve this one.")).toBeInViewport();
  await lab.press("Play and ask");
  await expect(lab.button("Scramble")).toBeVisible();
  await page.goBack();
  await link(page, "Summary").click();
  expect(await copied(lab, "Copy summary")).toBe(
    "Can you solve it?\n0 of 1 solved\n1. Gave up, and rightly: it is impossible.",
  );
});

test("a graded pack is dealt in one press, and keeps its player's progress without a name", async ({ lab, page }) => {
  await lab.open("2 1 3/4 5 6/7 8 .");
  await openPane(lab, "Solve it", "Add levels…");
  await page.getByLabel("How many").fill("61");
  await lab.press("Deal and add");
  for (const [label, value] of [
    ["How many", "3"],
    ["From moves", "2"],
    ["To moves", "6"],
  ])
    await page.getByLabel(label).fill(value);
  await lab.press("Deal and add");
  await expect(lab.button(/^Take out board/)).toHaveCount(3);
  await page.getByLabel("Title").fill("Three");
  await expect(page.frameLocator("iframe").getByRole("heading", { name: "Three", includeHidden: true })).toBeAttached();
  await expectAccessible(page);
  const address = await sentLink(lab);
  const boards = readAssignment(address).tasks.map(({ board }) => analyze(board).board);
  expect(boards.map((board) => solve(board, { shortest: true }).length)).toEqual([2, 4, 6]);
  await lab.press("Close");
  expect(await copied(lab, "Share")).toMatch(/#v=1&b=2,1,3\/4,5,6\/7,8,.&sum=/);

  await lab.visit(fragmentOf(address));
  await expect(scores(page)).toHaveText(["0", "2", "0:00"]);
  await slideHome(lab);
  await link(page, "Next").click();
  await expectShown(page, boards[1]);
  await giveUp(lab);
  await lab.press("Solve");
  await expectShown(page, "1 2 3/4 5 6/7 8 .");
  await expect(lab.button("Play and ask")).toHaveCount(0);

  await page.goto("about:blank");
  await page.goto(address);
  await lab.press("Yes, go on");
  await expectShown(page, boards[2]);
  await expect(page.locator("[data-result]")).toHaveCount(0);
  await link(page, "Summary").click();
  await expect(page.locator(".report")).toHaveValue(/Par is 2\.\n2\. Gave up\.\n3\. Not solved yet\.$/);
  expect(await copied(lab, "Copy summary")).toMatch(
    /^Three\n1 of 3 solved\n1\. Solved in 2 moves and 0:\d\d\. Par is 2\. Replay: http\S+&moves=\S+\n2\. Gave up\.\n3\. Not solved yet\.$/,
  );
});

test("a pack refuses a level that cannot be solved @full", async ({ lab, page }) => {
  await lab.open("2 1/3 .");
  await openPane(lab, "Solve it", "Add levels…");
  await page.getByLabel("Add from").selectOption("gallery");
  await openPane(lab, "Add Huarong Dao");
  await expect(page.getByRole("dialog")).toContainText("1: This board is impossible");
  await expect(lab.button("Copy")).toHaveCount(0);
  await lab.press("Take out board 1");
  await expect.poll(() => sentLink(lab)).toMatch(/b=blocks.*&play=1/);
});

test("the next student in the tab gets nothing of the last one's, not even by Back", async ({ lab, page }) => {
  const set = writeAssignment({ tasks: [{ board: "2 1/3 .", question: "inversions" }] });
  await signIn(lab, set, "Ada");
  await page.getByLabel("Your answer").fill("1 inversion.");
  await link(page, "Finish").click();
  await lab.visit(set);
  await expect(page.getByLabel("Your full name")).toHaveValue("");
  await page.goBack();
  await expect(page.getByLabel("Your full name")).toHaveValue("");
  await signIn(lab, set, "Bo");
  await page.getByLabel("Your answer").fill("3 or 4");
  await expect(page.getByText("Type one whole number")).toBeVisible();
  await signIn(lab, set, "Ada");
  await link(page, "Finish").click();
  expect(mark(set, await copied(lab, "Copy my link")).students).toMatchObject([{ name: "Ada", right: 1 }]);

  await lab.open("2 1/3 .", "&quiz=1");
  await lab.press("Impossible");
  await lab.expectResult("solvable", false);
  const quiz = await copied(lab, "Share");
  await page.goto(quiz);
  await expect(lab.button("Yes, go on")).toBeVisible();
  await expect(page.locator("[data-result], .moral")).toHaveCount(0);
  await expect(page.getByText("Starting afresh erases")).toBeVisible();
  await lab.press("No, start afresh");
  await expect(lab.button("Solvable")).toBeVisible();
});

test("giving up on homework shows the key, and is handed in @full", async ({ lab, page }) => {
  const set = writeAssignment({ showsAnswers: true, tasks: [{ board: "2 1/3 .", question: "inversions" }] });
  await signIn(lab, set, "Ada");
  await giveUp(lab);
  await expect(page.getByText("Answer: 1.")).toBeVisible();
  await expect(page.getByLabel("Your answer")).toBeHidden();
  await link(page, "Finish").click();
  expect(fragmentOf(await copied(lab, "Copy my link"))).toBe(handIn(set, "Ada", [{ gaveUp: true }]));
});

test("homework in a frame is begun in a tab of its own, and a long hand-in warns of chats @full", async ({
  lab,
  page,
}) => {
  const set = writeAssignment({ tasks: [{ board: "2 1/3 .", question: "explain" }] });
  await lab.visit(`${set}&view=embed`);
  const address = await link(page, "Start in a new tab").getAttribute("href");
  expect(fragmentOf(address)).toBe(set);
  await signIn(lab, address, "Ada");
  const words = String.fromCodePoint(...Array.from({ length: 1500 }, (_, index) => 0x4e00 + ((index * 7919) % 20_000)));
  await page.getByLabel("Your answer").fill(words);
  await link(page, "Finish").click();
  await expect(page.getByText("a chat program may cut it")).toBeVisible();
});

test("a pack and a lesson's homework of the second version open whole, with their saved answers @full", async ({
  lab,
  page,
}) => {
  const { pack, lesson, storage } = JSON.parse(readFileSync("tests/fixtures/assignment-v2.json", "utf8"));
  await lab.visit("#view=lessons");
  await page.evaluate(
    (all) => Object.entries(all).map(([key, value]) => localStorage.setItem(key, JSON.stringify(value))),
    storage,
  );
  await lab.visit(`${pack.link}&task=end`);
  await lab.press("Yes, go on");
  expect((await copied(lab, "Copy summary")).replace(/ Replay: \S+/, "")).toBe(pack.summary);
  await signIn(lab, lesson.link, "Ada");
  await page.getByRole("navigation", { name: "Steps" }).getByRole("link").last().click();
  await link(page, "Finish").click();
  expect(fragmentOf(await copied(lab, "Copy my link"))).toBe(lesson.handIn);
  expect(mark(lesson.link, lesson.handIn).students[0].marks.map(({ outcome }) => outcome)).toEqual(lesson.outcomes);
});

const PACK = `${writeAssignment({
  tasks: ["1 2 3/4 5 6/. 7 8", "1 2 3/. 5 6/4 7 8"].map((board) => ({ board, question: "solve" })),
})}&play=1`;

test("a screen reader keeps no verdict of another board, and any level leads to the summary @full", async ({
  lab,
  page,
}) => {
  const spoken = page.locator("div.visually-hidden[aria-live]");
  await lab.open("2 1/3 .");
  await expect(spoken).toContainText("Impossible");
  await lab.visit(PACK);
  await expect(link(page, "Summary")).toBeVisible();
  await expect(spoken).toHaveText("");
  await giveUp(lab);
  await expect(spoken).toContainText("Solvable");
  await link(page, "Next").click();
  await expectShown(page, "1 2 3/. 5 6/4 7 8");
  await expect(spoken).toHaveText("");
});

test("the logo leads out of a room, to a board with no way back to the task's @full", async ({
  lab,
  page,
  context,
}) => {
  await lab.open("2 1/3 .", "&play=1");
  const [tab] = await Promise.all([context.waitForEvent("page"), link(page, "slidelab").click()]);
  await expectShown(tab, "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 .");
  await expect(tab.getByRole("button", { name: "Undo" })).toHaveCount(0);
});

test("signing out shows no name, and removing the answers keeps what was given up @full", async ({ lab, page }) => {
  const task = { board: "2 1/3 .", question: "inversions" };
  const set = writeAssignment({ showsAnswers: true, tasks: [task, task] });
  await signIn(lab, set, "Amira");
  await expect(page.getByText("Only your first try counts.")).toBeVisible();
  await giveUp(lab);
  await link(page, "Next").click();
  await page.getByLabel("Your answer").fill("7");
  await lab.press("Sign out");
  await expect(page.locator("body")).not.toContainText("Amira");
  await lab.press("Remove my answers");
  await signIn(lab, set, "Amira");
  await link(page, "Next").click();
  await link(page, "Finish").click();
  expect(fragmentOf(await copied(lab, "Copy my link"))).toBe(handIn(set, "Amira", [{ gaveUp: true }, {}]));
});

test("a wrong first try still counts after the answers are removed, in a lesson's step too", async ({ lab, page }) => {
  await lab.visit("#lesson=two-by-two");
  const [step] = readAssignment(await sentLink(lab, "Hand it in")).tasks;
  const task = { board: "2 1/3 .", question: "inversions" };
  const set = writeAssignment({ showsAnswers: true, tasks: [step, task, task] });
  async function answer(...numbers) {
    await signIn(lab, set, "Amira");
    for (const [index, number] of numbers.entries()) {
      await page.getByRole("navigation", { name: "Steps" }).getByRole("link").nth(index).click();
      await expect(page.getByLabel("Your answer")).toHaveValue("");
      await page.getByLabel("Your answer").fill(number);
      await lab.press("Check");
      await expect(page.getByText(/Right[.:]|Not this time|Try again\./).first()).toBeVisible();
    }
  }
  for (const numbers of [["9876", "9876", "1"], ["24"]]) {
    await answer(...numbers);
    await lab.press("Sign out");
    await lab.press("Remove my answers");
    expect(await page.evaluate(() => JSON.stringify(Object.values(localStorage)))).not.toContain("9876");
  }
  await answer("24", "1", "1");
  await link(page, "Finish").click();
  const { marks } = mark(set, await copied(lab, "Copy my link")).students[0];
  expect(marks.map(({ outcome }) => outcome)).toEqual(["wrong", "wrong", "right"]);
  const stored = JSON.parse(readFileSync("tests/fixtures/missed-v2.json", "utf8"));
  expect(mark(stored.set, stored.handIn).students[0].marks[0].answer).toBe("wrong first try, removed");
});

test("a lesson's steps open in order in homework, and a wrong try is not called no answer @full", async ({
  lab,
  page,
}) => {
  await lab.visit("#lesson=two-by-two");
  await signIn(lab, await sentLink(lab, "Hand it in"), "Ada");
  const steps = page.getByRole("navigation", { name: "Steps" }).getByRole("link");
  await steps.nth(2).click();
  await expect(page.getByText("Answer task 1 first")).toBeVisible();
  await expect(page.locator("main")).not.toContainText("islands");
  await link(page, "Go to task 1").click();
  await page.getByLabel("Your answer").fill("99");
  await lab.press("Check");
  await steps.last().click();
  await link(page, "Finish").click();
  await expect(page.getByText("Task 1 is not finished.")).toBeVisible();
  await expect(page.getByText("No answer yet to tasks 2")).toBeVisible();
  await steps.first().click();
  await giveUp(lab);
  await steps.nth(1).click();
  await expect(lab.button("Give up")).toBeVisible();
});
