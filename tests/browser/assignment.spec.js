import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { analyze, handIn, solve, tasksFor, writeAssignment } from "slidelab";
import { expect, expectAccessible, Lab, test } from "./lab.js";
import { boardsIn, expectShown, shownOn } from "./teaching.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const link = (page, name) => page.getByRole("link", { name, exact: true });
const clipboard = (page) => page.evaluate(() => navigator.clipboard.readText());
const fragmentOf = (address) => address.slice(address.indexOf("#"));
const place = (cell, width) => [Math.floor(cell / width), cell % width];

async function copied(lab, button) {
  await lab.page.evaluate(() => navigator.clipboard.writeText(""));
  await lab.press(button);
  await expect.poll(() => clipboard(lab.page)).not.toBe("");
  return clipboard(lab.page);
}

async function signIn(lab, fragment, name) {
  await lab.visit(fragment);
  await lab.page.getByLabel("Your full name").fill(name);
  await lab.press("Start");
  await expect(lab.button(`Not ${name}?`)).toBeVisible();
}

async function slideHome(lab) {
  const { moves } = solve(await shownOn(lab.page), { shortest: true });
  for (const cell of moves.filter((_, index) => index % 2 === 0)) await lab.click(place(cell, 3));
}

async function saved(page, press) {
  const [download] = await Promise.all([page.waitForEvent("download"), press()]);
  return download.path();
}

test("a teacher sets work, three students do it, and page and command give the same marks", async ({
  lab,
  page,
}, info) => {
  test.slow();
  const task = (number) => page.getByRole("listitem", { name: `Task ${number}` });
  await lab.visit("#view=set");
  await page.getByLabel("Title").fill("Week 1");
  await page.getByRole("combobox", { name: "Deal" }).selectOption("deep");
  await page.getByLabel("Moves", { exact: true }).fill("4");
  await page.getByLabel("How many").fill("1");
  await lab.press("Deal and add");
  await expect(task(1)).toContainText("4 moves at the fewest");
  await lab.press("Paste");
  for (const board of ["1 2 3/4 5 ./7 8 6", "2 1/3 ."]) {
    await page.getByLabel("Boards or their links").fill(board);
    await lab.press("Add 1 board");
  }
  await lab.press("Gallery");
  await lab.press("Add A ring");
  await lab.press("Add The 14–15 puzzle");
  await task(2).getByLabel("Question").selectOption("inversions");
  await task(3).getByLabel("Question").selectOption("solve");
  await lab.press("Get the link");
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
  await lab.press("Get the link");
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
    await lab.press(`Not ${name}?`);
  }
  expect(handIns[0].text.length).toBeLessThan(200);

  await page.setViewportSize({ width: 1280, height: 800 });
  await lab.visit("#view=mark");
  const [ada, bo, cy] = handIns.map(({ text }) => text);
  await page.getByLabel("Hand-ins").fill(`ada: ${ada} done!\nbo: ${bo.slice(0, -20)}\n[10:05] oops ${bo}\n${ada}`);
  const dataTransfer = await page.evaluateHandle(
    (text) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([text], "cy.txt"));
      return transfer;
    },
    readFileSync(handIns[2].file, "utf8"),
  );
  await page.getByRole("main").dispatchEvent("drop", { dataTransfer });
  await expect(page.getByRole("table", { name: "Marks" }).locator("tbody tr")).toHaveText([
    /=Bo <b>2 of 4✓ 4 moves✕ 7✓ swap 2 and 1✕ solvable✎/,
    /Ada4 of 4✓ 4 moves✓ 2✓ swap 2 and 1✓ impossible✎/,
    /Cy2 of 4 ?no answer✕ 7✓ swap 2 and 1✓ impossible✎/,
  ]);
  await expect(page.getByRole("list", { name: "Problems" })).toHaveText(
    /line 2: .*Bo <b> is cut short.*line 4: .*Ada is there twice/,
  );
  await expect(page.getByText("Task 2: Counted the empty cell as 0. =Bo <b>, Cy")).toBeVisible();
  await expect(page.getByText("Ada: Nothing overtakes, says Ada")).toBeVisible();
  await expectAccessible(page);

  const csv = readFileSync(await saved(page, () => lab.press("Save as CSV")), "utf8");
  expect(csv).toContain("'=Bo <b>");
  writeFileSync(info.outputPath("cy.txt"), cy);
  const command = spawnSync(
    "node",
    ["dist/cli/main.js", "mark", address, handIns[0].file, handIns[1].file, info.outputPath("cy.txt"), "--csv"],
    { encoding: "utf8" },
  );
  expect([command.status, command.stdout.trim().split(/\r?\n/)]).toEqual([0, csv.trim().split(/\r?\n/)]);

  await lab.visit(await page.getByRole("link", { name: "4 moves" }).first().getAttribute("href"));
  await expect(page.getByText(/reach.* the goal/i).first()).toBeVisible();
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
  await second.press("Not Bo?");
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

test("an answer is shown only after the student commits, who then cannot change theirs", async ({ lab, page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await signIn(lab, writeAssignment({ tasks: TASKS, showsAnswers: true }), "Ada");
  await link(page, "Next").click();
  await page.getByLabel("Your answer").fill("7");
  await expect(page.getByText("Answer:")).toBeHidden();
  await lab.press("Check my answer");
  await expect(page.getByText("you said 7. Perhaps you counted the empty cell as 0.")).toBeInViewport();
  await page.reload();
  await expect(page.getByText("Answer: 2.")).toBeVisible();
  await expect(page.getByLabel("Your answer")).toBeHidden();
  await expectAccessible(page);
});

test.describe(() => {
  test.use({ serviceWorkers: "allow" });
  test("an assignment that has been opened can be done offline", async ({ lab, page, context }) => {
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
  await lab.visit(`${set}&task=end`);
  expect(fragmentOf(await copied(lab, "Copy my link"))).toBe(handIns[0].link);
  await lab.visit(handIns[1].link);
  await expect(page.getByRole("rowheader")).toHaveText(handIns.map(({ name }) => name));
  await lab.visit("#view=set");
  await expect(page.getByRole("listitem")).toHaveCount(tasksFor(set, "").length);
  await lab.visit("#b=1,2/.,3&play=1");
  await expect(page.getByText("Solved in 3 moves and 1:05")).toBeVisible();
  await lab.visit("#b=2,1/3,.&quiz=1");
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
  await expect.poll(() => boardsIn(page.getByRole("table", { name: "Board 1" }))).toEqual(dealt);
});

test("a goal with free cells is printed with them", async ({ lab, page }) => {
  const tasks = ["blocks: A A ./B . . -> ? ? ?/? A A", "1 2/. 3 -> ? ?/3 ?"].map((board) => ({
    board,
    question: "solve",
  }));
  await lab.visit(`${writeAssignment({ tasks })}&view=worksheet`);
  await expect(page.getByRole("table", { name: "Goal" }).locator(".free")).toHaveCount(7);
});

for (const frame of ["", "&view=embed"]) {
  test(`a challenge has par, a clock and a replay, and no verdict${frame && ", also in a frame"}`, async ({
    lab,
    page,
  }) => {
    await page.setViewportSize({ width: 390, height: frame ? 520 : 720 });
    await page.clock.setFixedTime(1e12);
    await lab.open("1 2 3/4 5 6/. 7 8", `&play=1&title=Beat%20<me>${frame}`);
    await expect(page.getByRole("heading", { name: "Beat <me>" })).toBeVisible();
    await expect(page.getByRole("definition")).toHaveText(["0", "2", "0:00"]);
    await expect(lab.button(/Swap|Solve|Hint|Scramble/)).toHaveCount(0);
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
      /^Solved in 4 moves and 1:05: http.*b=1,2,3\/4,5,6\/\.,7,8&moves=DUL2&/,
    );
  });
}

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
