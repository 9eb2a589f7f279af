import { readFileSync } from "node:fs";
import { writeAssignment } from "slidelab";
import { drop, openShelf, paste, saved } from "./exchange.js";
import { expect, expectAccessible, test } from "./lab.js";

const rows = (page) => page.getByRole("table").locator("tbody tr");
const verdicts = (page) => rows(page).locator("strong");

test.beforeEach(({ lab }) => lab.open("1 2/3 ."));

test("a list is a table that names its bad board, and one of its boards opens @full", async ({ lab, page }) => {
  await paste(page, "1. 1 2 3 4 5 6 7 0 8\n2. 2 1 3 4 5 6 7 8 0\n3. 1 2 3 4 5 6 0\n4. 1 2 3 4 0 6 7 5 8\n");
  await expect(verdicts(page)).toHaveText(["✓ Solvable", "✕ Impossible", "! Not read", "✓ Solvable"]);
  await expect(rows(page).nth(1)).toContainText("Goal: “rows”. It can reach “snail” instead.");
  await expect(rows(page).nth(2)).toContainText("line 3");
  await expectAccessible(page);
  await lab.press("Snail");
  await expect(verdicts(page)).toHaveText(["✕ Impossible", "✓ Solvable", "! Not read", "✕ Impossible"]);
  await lab.press("Open Board 2");
  await expect.poll(() => lab.linked()).toEqual({ board: "2 1 3/4 5 6/7 8 .", goal: "1 2 3/8 . 4/7 6 5" });
  await lab.press("Back to the list");
  await expect(rows(page)).toHaveCount(4);
});

test("several files are a list, whose CSV holds no formula @full", async ({ lab, page }) => {
  await drop(page, {
    "p10.txt": "2 1/3 .",
    "p2.txt": "@1 @2/@3 .",
    '=cmd,"x".txt': "1 2/3 .",
    "wide.txt": "1 0 3 2 5 4",
  });
  await expect(verdicts(page)).toHaveText(["✓ Solvable", "✓ Solvable", "✕ Impossible", "! Not read"]);
  const lines = (await saved(lab, "Save as CSV")).buffer.toString().split("\r\n");
  expect(lines.slice(1, 4)).toEqual([
    `1,,"'=cmd,""x"".txt",1 2/3 .,1 2/3 .,true,,,tiles,,`,
    "2,,p2.txt,'@1 @2/@3 .,'@1 @2/@3 .,true,,,tiles,,",
    "3,,p10.txt,2 1/3 .,1 2/3 .,false,,,tiles,,",
  ]);
  await lab.press("See wide.txt");
  await lab.press("2 × 3");
  await lab.press("Open wide.txt");
  await lab.expectBoard("1 . 3/2 5 4");
});

test("a class's table keeps every row, and reads back from its CSV", async ({ lab, page }) => {
  const table = ["Name;Board;Goal", "Ann;283164705;snail", "Bo;absent;", "Cy;213456780;", "Di;12345678;"];
  const expected = ["✓ Solvable", "! Not read", "✕ Impossible", "! Not read"];
  await drop(page, { "class.csv": table.join("\n") });
  await expect(verdicts(page)).toHaveText(expected);
  const { buffer } = await saved(lab, "Save as CSV");
  await lab.press("Close");
  await drop(page, { "again.csv": buffer });
  await expect(verdicts(page)).toHaveText(expected);
  await expect(rows(page)).toContainText(["Ann", "Bo", "Cy", "Di"]);
});

test("a dropped shelf is a list of its boards, and goes to the shelf whole @full", async ({ lab, page }) => {
  const file = readFileSync("tests/fixtures/shelf-v1.json", "utf8");
  await drop(page, { "slidelab-shelf.json.txt": file });
  await expect(rows(page)).toHaveCount(5);
  await lab.press("Add all to the shelf");
  await expect(page.getByText("Added 5 boards.")).toBeVisible();
  await lab.press("Close");
  await openShelf(lab);
  expect(JSON.parse((await saved(lab, "Export")).buffer).boards).toEqual(JSON.parse(file).boards);
});

test("of 10,000 boards one page is drawn, and the shelf takes what it has room for @full", async ({ lab, page }) => {
  const lines = Array.from({ length: 10_000 }, (_, i) => (i % 2 ? "2 1 3 4 5 6 7 8 0" : "1 2 3 4 5 6 7 0 8"));
  lines[7000] = "1 2 3 4 5 6 0";
  await paste(page, lines.join("\n"));
  await expect(lab.button("4,999 solvable")).toBeVisible();
  await expect(rows(page)).toHaveCount(10);
  await page.getByLabel("Page", { exact: true }).fill("1000");
  await page.keyboard.press("Enter");
  await expect(lab.button("Open Board 10000")).toBeAttached();
  await lab.press("1 not read");
  await expect(rows(page)).toHaveText([/line 7001/]);

  await lab.press("Add all to the shelf");
  await expect(page.getByText(/^Added 5,000 boards/)).toContainText(
    "Left out 1 board that could not be read. Left out the last 4,999, because the shelf holds 5,000.",
  );
  await lab.press("Close");
  await openShelf(lab);
  await expect(page.locator(".shelf strong").nth(11)).toHaveText("Board 12");
});

test("on a phone a list's first row is on the screen, whatever is said about the list @full", async ({ page }) => {
  await page.setViewportSize({ width: 390, height: 660 });
  const lines = Array.from(
    { length: 30 },
    (_, i) => `${i + 1}. ${["2 1 3 4 5 6 7 8 0", "1 2 3 4 5 6 7 0 8", "1 2 3 4 5 6 0"][i % 3]}`,
  );
  await paste(page, ["Which of these boards can be solved? Say why.", ...lines].join("\n"));
  await expect(rows(page).first()).toBeInViewport({ ratio: 0.95 });
});

test("“Add all” keeps a shelf's names and packs, and each link of a list keeps its fields", async ({ lab, page }) => {
  const boards = [
    { name: "2024", link: "#b=1,2/.,3&metric=lines", saved: "2026-12-25T09:04:00.000Z" },
    { name: "Lesson", link: "#lesson=swaps", saved: "2026-12-24T09:04:00.000Z" },
  ];
  await drop(page, { "shelf.json": JSON.stringify({ format: "slidelab-shelf", version: 1, boards }) });
  await lab.press("Add all to the shelf");
  await expect(page.getByText("Added 2 boards.")).toBeVisible();
  await lab.press("Close");
  await openShelf(lab);
  expect(JSON.parse((await saved(lab, "Export")).buffer).boards).toEqual(boards);
  await lab.press("Close");

  await paste(page, "#b=1,2/.,3&picture=cat\n#b=1,.,2&picture=rocket");
  await lab.press("Open Board 2");
  await expect(page).toHaveURL(/b=1,.,2&picture=rocket/);
});

const TASKS = ["#b=2,1,3/4,5,6/7,8,.&play=1", "#b=1,2/.,3&quiz=1"].map((link) => `https://example.org/${link}`);
const LISTS = {
  files: Object.fromEntries(TASKS.map((link, index) => [`${index}.txt`, link])),
  lines: { "chat.txt": TASKS.join("\n") },
  "a table": { "class.csv": `Name,Board\nAnn,"${TASKS[0]}"\nBo,"${TASKS[1]}"` },
  "a shelf": {
    "shelf.json": JSON.stringify({
      format: "slidelab-shelf",
      version: 1,
      boards: TASKS.map((link) => ({ name: "A", link })),
    }),
  },
};

for (const [name, files] of Object.entries(LISTS)) {
  test(`tasks keep their secret in ${name}, in its CSV and on the shelf`, async ({ lab, page }) => {
    const expectSealed = async () => {
      await expect(rows(page)).toContainText([/Verdict hidden.*Challenge/, /Verdict hidden.*Quiz/]);
      await expect(page.getByRole("dialog")).not.toContainText(/\d solvable|impossible|can reach/i);
    };
    await drop(page, files);
    await expectSealed();
    const { buffer } = await saved(lab, "Save as CSV");
    expect(String(buffer)).not.toMatch(/true|false/);
    await lab.press("Add all to the shelf");
    await expect(page.getByText("Added 2 boards.")).toBeVisible();
    await lab.press("Close");
    await openShelf(lab);
    await expect(page.locator(".shelf-open:enabled")).toHaveCount(2);
    await expect(page.getByRole("dialog")).not.toContainText(/solvable|impossible/i);
    await lab.press("Close");
    await drop(page, { "again.csv": buffer });
    await expectSealed();
    await rows(page).first().getByRole("button").click();
    await expect(lab.button("Give up")).toBeVisible();
    await expect(lab.result("solvable")).toHaveCount(0);
  });
}

test("a pack among several files is named, and opens @full", async ({ lab, page }) => {
  const pack = writeAssignment({ tasks: ["1 2/. 3", "1 ./3 2"].map((board) => ({ board, question: "solve" })) });
  await drop(page, { "a.txt": `${pack}&play=1`, "b.txt": "2 1/3 ." });
  await expect(rows(page)).toContainText(["Pack of 2 levels", "Impossible"]);
  await lab.press("Open a.txt");
  await expect(lab.button("Give up")).toBeVisible();
});
