import { toLink } from "slidelab";
import { drop, paste } from "./exchange.js";
import { expect, expectAccessible, test } from "./lab.js";

const FIRST = "1 2/3 .";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });
test.beforeEach(({ lab }) => lab.open(FIRST));

test("a paste opens its board, says what was assumed, and offers other goals @full", async ({ lab, page }) => {
  await paste(page, "Homework 2:\n1\t2\t3\r\n5\t4\t6\r\n");
  await lab.expectBoard("1 2 3/5 4 .");
  await lab.expectResult("solvable", false);
  const card = page.getByRole("region", { name: "How your text was read" });
  await expect(card.getByRole("listitem")).toHaveText(["passed over line 1", "read 6 as the empty cell", "goal: rows"]);
  await expect(card).toContainText("Passed over: “Homework 2:”.");
  await expectAccessible(page);
  await expect(lab.button("3 × 2")).toBeHidden();
  await card.getByRole("button", { name: "Snail" }).click();
  await expect.poll(async () => (await lab.linked()).goal).toBe("1 2 3/. 5 4");
  for (let step = 0; step < 2; step++) await lab.press("Undo");
  await lab.expectBoard(FIRST);
  await expect(card).toBeHidden();
});

test("bad or doubtful text waits in the dialog, and the board stays @full", async ({ lab, page }) => {
  const dialog = page.getByRole("dialog");
  await paste(page, "1 2 3\n4 5\n6 7 0");
  await expect(dialog).toContainText("Row 2 (line 2) has 2 cells");
  await expect(lab.button("Open")).toBeDisabled();
  await dialog.getByRole("textbox").fill("1 2 3\n4 5 5\n6 7 0");
  await expect(dialog).toContainText("5 appears twice and 8 is missing");
  await lab.expectBoard(FIRST);
});

test("a doubt pictures its choices, and one tap opens one @full", async ({ lab, page }) => {
  const choices = page.getByRole("group", { name: "Which did you mean?" }).getByRole("button");
  await paste(page, "(1,0,3,2,5,4)");
  await expect(choices).toHaveText(["2 × 3", "3 × 2"]);
  await expect(choices.getByRole("img")).toHaveCount(2);
  await expectAccessible(page);
  await lab.expectBoard(FIRST);
  await lab.press("3 × 2");
  await lab.expectBoard("1 ./3 2/5 4");
  await expect(page.getByRole("dialog")).toBeHidden();
});

test("a jam asks which car must get out @full", async ({ lab, page }) => {
  await paste(page, "AA...O\nP..Q.O\nPRRQBB\nP..Q..\nC...DD\nC.EEE.");
  await lab.press("Car R gets out");
  await expect.poll(async () => (await lab.linked()).goal).toContain("? ? ? ? R R");
});

test("moves that come with a board are offered for review", async ({ lab, page }) => {
  await paste(page, "1 2 3\n4 5 6\n0 7 8\nNodes expanded: 3\nMoves: L L\n");
  await lab.press("Review the moves");
  await expect(page.getByRole("dialog")).toContainText("The goal is reached in 2 moves.");
});

test("several files are mended one by one, reviewed together, and not lost on the way", async ({ lab, page }) => {
  const dialog = page.getByRole("dialog");
  const files = { "ann.txt": "1 2/. 3\nL", "bo.txt": "1 2/. 3\nD", "cy.txt": "1 2 3 4 0 5\nMoves: L" };
  await lab.press("Paste or open…");
  await dialog
    .locator("input[type=file]")
    .setInputFiles(
      Object.entries(files).map(([name, text]) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) })),
    );
  await lab.press("See cy.txt");
  await lab.press("2 × 3");
  await expect(dialog).toContainText("3 solvable");
  await lab.press("Review them");
  await expect(page.getByLabel("Whose moves").locator("option")).toHaveText(["✓ ann.txt", "✕ bo.txt", "✓ cy.txt"]);
  await page.getByLabel("Whose moves").selectOption({ index: 2 });
  await lab.press("Play them");
  await lab.press("Back to the review");
  await expect(page.getByLabel("Whose moves")).toHaveValue("2");
  await page.keyboard.press("Escape");
  await expect(dialog).toContainText("3 solvable");
  await page.keyboard.press("Escape");
  await lab.press("Paste or open…");
  await lab.press("Bring back the last text");
  await expect(dialog).toContainText("3 solvable");
});

test("a contest's input shows its answer, but never beside another board @full", async ({ lab, page }) => {
  const answer = page.getByLabel("The contest’s answer");
  await paste(page, "3\nO..\n...\n...\n");
  await expect(answer).toHaveText("4");
  await lab.expectResult("movable", 4);
  await paste(page, "2 2\n..\n..\n2 1\n3 0\n");
  await expect(answer).toHaveText("impossible");
  await lab.press("Swap");
  await lab.click([0, 0]);
  await lab.click([0, 1]);
  await lab.expectResult("solvable", true);
  await expect(answer).toBeHidden();
});

test("a file can be dropped or chosen, in any encoding @full", async ({ lab, page }) => {
  await drop(page, { "board.csv": Buffer.from("\ufeff3;1\r\n;2\r\n", "utf16le") });
  await lab.expectBoard("3 1/. 2");
  await drop(page, { "old.csv": Buffer.from("d\xe9but;1\r\n;2\r\n", "latin1") });
  await lab.expectBoard("début 1/. 2");
  await drop(page, { "empty.txt": "" });
  await expect(page.getByRole("dialog")).toContainText("empty.txt is empty.");
  await expect(page.getByRole("textbox")).toHaveAttribute("placeholder", "");
  await drop(page, { "board.png": [0x89, 0x50, 0x4e, 0x47] });
  await expect(page.getByRole("dialog")).toContainText("a picture, not plain text");
  const choosing = page.waitForEvent("filechooser");
  await lab.press("Choose a file…");
  await (await choosing).setFiles({
    name: "b.json",
    mimeType: "application/json",
    buffer: Buffer.from("[[2,3],[1,0]]"),
  });
  await lab.press("Open");
  await lab.expectBoard("2 3/1 .");
});

test("a pasted link keeps its quiz @full", async ({ lab, page }) => {
  await lab.expectResult("solvable", true);
  await paste(page, "https://example.org/#b=2,1/3,.&quiz=1");
  await lab.expectBoard("2 1/3 .");
  await expect(lab.result("solvable")).toHaveCount(0);
});

test("the dialog marks each part of a text, names what it passed over, and pictures each choice @full", async ({
  lab,
  page,
}) => {
  const dialog = page.getByRole("dialog");
  const marked = (role) => dialog.locator(`pre [data-role="${role}"]`);
  await lab.press("Paste or open…");
  await paste(page, "😀 Solve this\r\n2 2\r\n3 1\r\n0 2\r\nGoal:\r\n1 2\r\n3 0\r\n");
  await expect(marked("cell")).toHaveText(["3", "1", "0", "2"]);
  await expect(marked("goal")).toHaveText(["1", "2", "3", "0"]);
  await expect(marked("size").first()).toContainText("2");
  await expect(dialog).toContainText("Passed over: “😀 Solve this”.");
  const lines = await dialog
    .locator(".source-key > *")
    .evaluateAll((keys) =>
      keys
        .map((key) => getComputedStyle(key))
        .map((s) => `${s.outlineStyle} ${s.textDecorationLine} ${s.textDecorationStyle}`),
    );
  expect(lines.length).toBeGreaterThan(3);
  expect(new Set(lines).size).toBe(lines.length);
  await expectAccessible(page);

  await dialog.getByRole("textbox").fill("1 0 3 2 5 4");
  for (const size of ["2 × 3", "3 × 2"]) await expect(lab.button(size).locator("canvas")).toBeVisible();
});

test("a link opens among other words or in its frame, and the page is shown as it was @full", async ({ lab, page }) => {
  await paste(page, `https://example.org/${toLink("3 1/. 2")} thanks`);
  await lab.expectBoard("3 1/. 2");
  const framed = `${toLink("2 3/1 .")}&view=embed&present=1`.replaceAll("&", "&amp;");
  await paste(page, `<iframe src="https://example.org/${framed}" width="420" height="550"></iframe>`);
  await lab.expectBoard("2 3/1 .");
  await expect(lab.button("Share")).toBeVisible();
  expect(page.url()).not.toMatch(/embed|present/);

  await lab.open(FIRST, "&present=1");
  await paste(page, "3 1/. 2");
  await lab.expectBoard("3 1/. 2");
  expect(page.url()).toContain("present=1");
});

test("a paste asks before it ends a lesson, and Back returns to that @full", async ({ lab, page }) => {
  await paste(page, "https://example.org/#lesson=swaps&step=2");
  await expect(page).toHaveURL(/lesson=swaps&step=2/);
  await paste(page, "3 1/. 2");
  await expect(page.getByRole("dialog")).toContainText("leaves the lesson");
  await lab.press("Open");
  await lab.expectBoard("3 1/. 2");
  await expect(page).not.toHaveURL(/lesson/);
  await page.goBack();
  await expect(page).toHaveURL(/lesson=swaps&step=2/);
});

test("a large board is read without filling the text box", async ({ lab, page }) => {
  const numbers = Array.from({ length: 200 * 200 }, (_, cell) => cell);
  await lab.press("Paste or open…");
  await expect(page.getByRole("textbox")).toBeFocused();
  await paste(page, JSON.stringify(numbers));
  await expect(page.getByRole("dialog")).toContainText("A board of 200 × 200");
  await expect(page.getByRole("textbox")).toHaveValue("");
});

test("on a phone the refusal of a file covers no button @full", async ({ lab, page }) => {
  await page.setViewportSize({ width: 390, height: 660 });
  await lab.press("Paste or open…");
  await page.getByRole("textbox").fill("Solve this\n8 1 3\n4 0 2\n7 6 5");
  await expect(lab.button("Open")).toBeEnabled();
  await drop(page, { "board.png": [0x89, 0x50, 0x4e, 0x47] });
  const refusal = page.getByRole("alert");
  await expect(refusal).toBeInViewport({ ratio: 1 });
  const [open, notice] = [await lab.button("Open").boundingBox(), await refusal.boundingBox()];
  expect(open.y + open.height).toBeLessThanOrEqual(notice.y);
  await lab.press("Open");
  await lab.expectBoard("8 1 3/4 . 2/7 6 5");
});
