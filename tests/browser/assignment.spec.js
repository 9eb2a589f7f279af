import { readFileSync } from "node:fs";
import { analyze, handIn, mark, tasksFor, writeAssignment } from "slidelab";
import { copied } from "./exchange.js";
import { expect, expectAccessible, Lab, test } from "./lab.js";
import { expectShown, fragmentOf, link, printedOn, signIn, slideHome } from "./teaching.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

async function saved(page, press) {
  const [download] = await Promise.all([page.waitForEvent("download"), press()]);
  return download.path();
}

test("a teacher sets work, three students do it, and it is marked", async ({ lab, page }) => {
  test.slow();
  const task = (number) => page.getByRole("listitem", { name: `Task ${number}` });
  await lab.visit("#view=set");
  await page.getByLabel("Title").fill("Week 1");
  await page.getByLabel("Add from").selectOption("deep");
  await page.getByLabel("To moves").fill("4");
  await page.getByLabel("How many").fill("1");
  await lab.press("Deal and add");
  await expect(task(1)).toContainText("4 moves at the fewest");
  await lab.page.getByLabel("Add from").selectOption("paste");
  for (const board of ["1 2 3/4 5 ./7 8 6", "2 1/3 ."]) {
    await page.getByLabel("Boards or their links").fill(board);
    await lab.press("Add 1 board");
  }
  await lab.page.getByLabel("Add from").selectOption("gallery");
  await lab.press("Add A ring");
  await lab.press("Add The 14–15 puzzle");
  await task(2).getByLabel("Question").selectOption("inversions");
  await task(3).getByLabel("Question").selectOption("solve");
  await lab.press("Send…");
  await expect(page.getByRole("dialog")).toContainText("Task 3: This board is impossible, so nobody can solve it.");
  await lab.press("Close");
  await task(3).getByLabel("Question").selectOption("swap");
  await task(4).getByLabel("Question").selectOption("explain");
  await task(4).getByLabel("Your words").fill("Why is the ring stuck?");
  await task(5).getByLabel("Move up").click();
  await page.getByLabel("Deal each student").check();
  await page.reload();
  await expect(task(5).getByLabel("Your words")).toHaveValue("Why is the ring stuck?");
  await expectAccessible(page);
  await lab.press("Send…");
  await expect(page.getByRole("img", { name: "QR code" })).toBeVisible();
  const address = await copied(lab, "Copy");
  expect(address.length).toBeLessThan(600);
  await lab.press("Close");

  // All three at one phone.
  await page.setViewportSize({ width: 390, height: 720 });
  const handIns = [];
  for (const [name, count, guess] of [
    ["Ada", "2", "Impossible"],
    ["=Bo <b>", "7", "Solvable"],
    ["Cy", "7", "Impossible"],
  ]) {
    await signIn(lab, fragmentOf(address), name);
    await expectShown(page, analyze(tasksFor(address, name)[0].board).board);
    if (name !== "Cy") await slideHome(lab);
    await link(page, "Next").click();
    await page.getByLabel("Your answer").fill(count);
    await link(page, "Next").click();
    await expectShown(page, "2 1/3 .");
    await lab.drag([0, 0], [0, 1]);
    await link(page, "Next").click();
    await lab.press(guess);
    await expect(page.locator("[data-result], .moral, .slip")).toHaveCount(0);
    await link(page, "Next").click();
    await expect(page.getByText("Why is the ring stuck?")).toBeVisible();
    await page.getByLabel("Your answer").fill(`Nothing overtakes, says ${name}`);
    await link(page, "Finish").click();
    handIns.push({
      text: await copied(lab, "Copy my link"),
      file: await saved(page, () => lab.press("Save as a file")),
    });
  }
  expect(handIns[0].text.length).toBeLessThan(200);

  const { students } = mark(
    address,
    handIns.map(({ file }) => [file, readFileSync(file, "utf8")]),
  );
  expect(students.map(({ name, right, marks }) => [name, right, ...marks.map(({ answer }) => answer)].join())).toEqual([
    "=Bo <b>,2,4 moves,7,swap 2 and 1,solvable,",
    "Ada,4,4 moves,2,swap 2 and 1,impossible,",
    "Cy,2,,7,swap 2 and 1,impossible,",
  ]);
  await lab.visit(students[1].marks[0].link);
  await expect(page.getByText(/reach.* the goal/i).first()).toBeVisible();
});

test("an edited assignment is listed once, with its date, and a refused list stays in its box @full", async ({
  lab,
  page,
}) => {
  await lab.visit("#view=set");
  await page.getByLabel("Title").fill("Week 1");
  await page.getByLabel("How many").fill("30");
  for (const count of [30, 60]) {
    await lab.press("Deal and add");
    await expect(page.getByRole("listitem")).toHaveCount(count);
    await lab.press("Send…");
    await copied(lab, "Copy");
    await lab.press("Close");
  }
  await expect(page.locator(".earlier:visible")).toHaveText([/^Week 1 60 tasks · \w+ \d+, 20\d\d/]);
  await expect(page.getByText("1 older one with this title")).toBeVisible();
  await lab.page.getByLabel("Add from").selectOption("paste");
  await page.getByLabel("Boards or their links").fill("2 1/3 .");
  await lab.press("Add 1 board");
  await expect(page.getByText("61 tasks is over the limit")).toBeVisible();
  await expect(page.getByLabel("Boards or their links")).toHaveValue("2 1/3 .");
});

const TASKS = [
  { board: "1 2 3/4 5 6/. 7 8", question: "solve", within: 2 },
  { board: "1 2 3/4 5 ./7 8 6", question: "inversions" },
];

test("work survives a reload and a second tab, and stays its own student's", async ({ lab, page, context }) => {
  const set = writeAssignment({ tasks: TASKS });
  await signIn(lab, set, "Ada Lovelace");
  await expectShown(page, TASKS[0].board);
  await lab.click([2, 1]);
  await expect(page.getByText("1 move so far.")).toBeVisible();
  await page.reload();
  await expectShown(page, "1 2 3/4 5 6/7 . 8");

  const second = new Lab(await context.newPage());
  await signIn(second, set, "Bo");
  await expectShown(second.page, TASKS[0].board);
  await second.press("Sign out");
  await signIn(second, set, "ada lovelace");
  await link(second.page, "Next").click();
  await second.page.getByLabel("Your answer").fill("2");

  await page.bringToFront();
  await expect(link(page, "Task 2, done")).toBeVisible();
  await lab.click([2, 2]);
  await link(page, "Next").click();
  await link(page, "Finish").click();
  expect(fragmentOf(await copied(lab, "Copy my link"))).toBe(
    handIn(set, "Ada Lovelace", [{ given: "L2" }, { given: "2" }]),
  );
});

test("an answer is shown only after the student commits, who then cannot change theirs @full", async ({
  lab,
  page,
}) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await signIn(lab, writeAssignment({ tasks: TASKS, showsAnswers: true }), "Ada");
  await link(page, "Next").click();
  await page.getByLabel("Your answer").fill("7");
  await expect(page.getByText("Answer:")).toBeHidden();
  await lab.press("Check");
  await expect(page.getByText("you said 7. Perhaps you counted the empty cell as 0.")).toBeInViewport();
  await page.reload();
  await expect(page.getByText("Answer: 2.")).toBeVisible();
  await expect(page.getByLabel("Your answer")).toBeHidden();
  await expectAccessible(page);
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });
  test("an assignment that has been opened can be done offline @full", async ({ lab, page, context }) => {
    const set = writeAssignment({ tasks: TASKS.slice(1) });
    await signIn(lab, set, "Ada");
    await page.evaluate(() => navigator.serviceWorker.ready);
    await context.setOffline(true);
    await page.reload();
    await page.getByLabel("Your answer").fill("2");
    await link(page, "Finish").click();
    expect(fragmentOf(await copied(lab, "Copy my link"))).toBe(handIn(set, "Ada", [{ given: "2" }]));
  });
});

test("what version 1 stored opens whole", async ({ lab, page }) => {
  const { link: set, storage, handIns } = JSON.parse(readFileSync("tests/fixtures/assignment-v1.json", "utf8"));
  await lab.visit("#view=lessons");
  await page.evaluate((all) => {
    for (const [where, values] of Object.entries(all)) {
      for (const [key, value] of Object.entries(values)) window[where].setItem(key, JSON.stringify(value));
    }
  }, storage);
  await signIn(lab, set, handIns[0].name);
  await link(page, "Task 9, done").click();
  await link(page, "Finish").click();
  expect(fragmentOf(await copied(lab, "Copy my link"))).toBe(handIns[0].link);
  await lab.visit("#view=set");
  await expect(page.getByRole("listitem")).toHaveCount(tasksFor(set, "").length);
  await lab.visit("#b=1,2/.,3&play=1");
  await lab.press("Yes, go on");
  await expect(page.getByText("Solved in 3 moves and 1:05")).toBeVisible();
  await lab.visit("#b=2,1/3,.&quiz=1");
  await lab.press("Yes, go on");
  await expect(page.getByText("Right: you said impossible.")).toBeVisible();
});

test("on paper each student gets the boards that their name is dealt", async ({ lab, page }) => {
  const set = writeAssignment({
    isPersonal: true,
    tasks: [{ board: TASKS[0].board, question: "possible", dealt: "mixed" }],
  });
  await lab.visit(`${set}&view=worksheet&sheet=both`);
  await page.getByLabel("Names").fill("Ada\n\nBo\n");
  const dealt = ["Ada", "Ada", "Bo", "Bo"].map((name) => analyze(tasksFor(set, name)[0].board).board);
  await expect.poll(() => printedOn(page)).toEqual(dealt);
});

test("paper has the rules that its boards need, and a challenge's key may be that it is impossible", async ({
  lab,
  page,
}) => {
  const boards = ["cars: A A ./B . . -> ? A A/? ? ?", "1 2/. 3 -> ? ?/3 ?"];
  await lab.visit(
    `${writeAssignment({ tasks: boards.map((board) => ({ board, question: "solve" })) })}&view=worksheet`,
  );
  const sheet = page.getByRole("region", { name: "Worksheet" });
  for (const rule of [
    "slides only along its length",
    "marked ? in the goal",
    "AR2D",
    "that the goal shows",
    "U, D, L or R",
    "anywhere it can",
    "one piece going one cell",
  ]) {
    await expect(sheet).toContainText(rule);
  }
  await expect(sheet.locator("figure text").getByText("?")).toHaveCount(3);

  await lab.visit("#b=2,1/3,.&play=1&par=9&metric=lines&view=worksheet&sheet=both");
  await expect(sheet).toContainText(/one straight push.*Par is 9/s);
  await expect(page.getByRole("region", { name: "Key" })).toContainText("Answer: impossible.");
});

test("where storage fails, neither teacher nor student is told that their work is kept", async ({ lab, page }) => {
  const promise = page.getByText(/Keep this one|stay in this browser/);
  const set = writeAssignment({ tasks: TASKS });
  for (const fragment of [`${set}&view=set`, set]) {
    await lab.visit(fragment);
    await expect(promise).toBeVisible();
  }
  await page.evaluate(() => localStorage.clear());
  await page.addInitScript(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full", "QuotaExceededError");
    };
  });
  await page.reload();
  await expect(page.getByText("This browser will not store your answers.")).toBeVisible();
  await expect(promise).toHaveCount(0);

  await lab.visit(`${set}&view=set`);
  await expect(page.getByRole("alert")).toContainText("will not store your assignments");
  await expect(promise).toHaveCount(0);
  await lab.press("Start another");
  await expect(page.getByRole("heading", { name: "until you close or reload" })).toBeVisible();

  await lab.visit("#view=lessons");
  await expect(page.getByText("This browser will not store your progress.")).toBeVisible();
  await expect(page.getByText("Progress is kept")).toHaveCount(0);
});

test("a task's link that is pasted among boards is left out @full", async ({ lab, page }) => {
  await lab.visit("#view=set");
  await page.getByLabel("Add from").selectOption("paste");
  const [field, address] = [page.getByLabel("Boards or their links"), "https://example.org/#b=1,2,3/4,5,6/8,7,."];
  for (const link of [`${address}&quiz=1`, `${address}&play=1`]) {
    await field.fill(`${address}\n${link}`);
    await expect(page.getByText("Line 2 is left out. It is the link to a task")).toBeVisible();
    await expect(lab.button("Add 1 board")).toBeEnabled();
    await field.fill(link);
    await expect(lab.button("Add 0 boards")).toBeDisabled();
  }
});

test("a deal that cannot be half solvable says so @full", async ({ lab, page }) => {
  const note = page.getByText("Every board of this deal will be solvable");
  for (const board of ["bridges 1-3 1-7 2-8 3-9 4-6 7-9:1 2 3/4 5 6/7 8 .", "1 2 3/4 5 6/7 . ."]) {
    await lab.visit(`#b=${encodeURIComponent(board)}&view=worksheet&shape=own`);
    await expect(note).toBeVisible();
  }
  await page.getByRole("combobox", { name: "Board", exact: true }).selectOption("3x3");
  await expect(note).toBeHidden();
  await lab.visit("#b=1,2,3/4,5,6/7,.,.&view=set");
  await page.getByRole("combobox", { name: "Board", exact: true }).selectOption("own");
  await expect(note).toBeVisible();
});

test("Cancel, while a student's boards are dealt, leads back to the name @full", async ({ lab, page }) => {
  await page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (...args) {
      if (args[0].call !== "tasksFor") postMessage.apply(this, args);
    };
  });
  await lab.visit(writeAssignment({ tasks: TASKS }));
  await page.getByLabel("Your full name").fill("Ada");
  await lab.press("Start");
  await lab.press("Cancel");
  await expect(page.getByLabel("Your full name")).toBeVisible();
});
