import { expect, expectAccessible, test } from "./lab.js";

const FIRST = "1 2/3 .";

test.use({ permissions: ["clipboard-read", "clipboard-write"] });
test.beforeEach(({ lab }) => lab.open(FIRST));

async function paste(page, text) {
  await page.evaluate((copied) => navigator.clipboard.writeText(copied), text);
  await page.keyboard.press("ControlOrMeta+v");
}

async function drop(page, name, bytes) {
  const dataTransfer = await page.evaluateHandle(
    ([name, bytes]) => {
      const data = new DataTransfer();
      data.items.add(new File([Uint8Array.from(bytes)], name));
      return data;
    },
    [name, [...bytes]],
  );
  await page.getByRole("main").dispatchEvent("drop", { dataTransfer });
}

test("a paste opens its board, says what was assumed, and offers other readings", async ({ lab, page }) => {
  await paste(page, "Homework 2:\n1\t2\t3\r\n5\t4\t6\r\n");
  await lab.expectBoard("1 2 3/5 4 .");
  await lab.expectResult("solvable", false);
  const card = page.getByRole("region", { name: "How your text was read" });
  await expect(card).toContainText("Read 6 as the empty cell; goal: rows.");
  await expectAccessible(page);
  await lab.press("3 × 2");
  await lab.expectBoard("1 2/3 5/4 .");
  await card.getByRole("button", { name: "Snail" }).click();
  await expect.poll(async () => (await lab.linked()).goal).toBe("1 2/. 3/5 4");
  for (let step = 0; step < 3; step++) await lab.press("Undo");
  await lab.expectBoard(FIRST);
  await expect(card).toBeHidden();
});

test("bad or doubtful text waits in the dialog, and the board stays", async ({ lab, page }) => {
  const dialog = page.getByRole("dialog");
  await paste(page, "1 2 3\n4 5\n6 7 0");
  await expect(dialog).toContainText("Row 2 (line 2) has 2 cells");
  await expect(lab.button("Open")).toBeDisabled();
  await dialog.getByRole("textbox").fill("1 2 3\n4 5 5\n6 7 0");
  await expect(dialog).toContainText("5 appears twice and 8 is missing");
  await dialog.getByRole("textbox").fill("(1,0,3,2,5,4)");
  await lab.press("2 × 3");
  await expect(dialog).toContainText("A board of 2 × 3");
  await expectAccessible(page);
  await lab.expectBoard(FIRST);
  await lab.press("Open");
  await lab.expectBoard("1 . 3/2 5 4");
});

test("a contest's input shows its answer, but never beside another board", async ({ lab, page }) => {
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

test("a file can be dropped or chosen, in any encoding", async ({ lab, page }) => {
  await drop(page, "board.csv", Buffer.from("\ufeff3;1\r\n;2\r\n", "utf16le"));
  await lab.expectBoard("3 1/. 2");
  await drop(page, "board.png", Buffer.from([0x89, 0x50, 0x4e, 0x47]));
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

test("a pasted link keeps its quiz", async ({ lab, page }) => {
  await lab.expectResult("solvable", true);
  await paste(page, "https://example.org/#b=2,1/3,.&quiz=1");
  await lab.expectBoard("2 1/3 .");
  await expect(lab.result("solvable")).toHaveCount(0);
});

test("a large board is read without filling the text box", async ({ lab, page }) => {
  const numbers = Array.from({ length: 200 * 200 }, (_, cell) => cell);
  await lab.press("Paste or open…");
  await expect(page.getByRole("textbox")).toBeFocused();
  await paste(page, JSON.stringify(numbers));
  await expect(page.getByRole("dialog")).toContainText("A board of 200 × 200");
  await expect(page.getByRole("textbox")).toHaveValue("");
});
