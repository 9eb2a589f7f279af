import { readFileSync } from "node:fs";
import { expect, expectAccessible, test } from "./lab.js";
import { shownOn } from "./teaching.js";

test.use({ viewport: { width: 390, height: 720 }, hasTouch: true });

const PHOTO = "www/public/preview.png";

const dialog = (page) => page.getByRole("dialog", { name: "Check my puzzle" });
const cell = (page, index) => page.locator(".check-grid > button").nth(index);
const key = (page, label) =>
  page
    .locator(".check-keypad")
    .getByRole("button", { name: new RegExp(`^${label === "." ? "Empty cell" : label}(, used)?$`) });

async function begin(lab, size) {
  await lab.press(/^Check my puzzle/);
  await dialog(lab.page).waitFor();
  if (size) await lab.press(size);
}

async function tap(page, labels) {
  for (const label of labels.split(" ")) await key(page, label).tap();
}

/** `_` is a cell that is not filled in. */
function expectCells(page, labels) {
  const read = (cells) => cells.map((cell) => cell.textContent || (cell.matches(".vacant") ? "." : "_")).join(" ");
  return expect.poll(() => page.locator(".check-grid > button").evaluateAll(read)).toBe(labels);
}

async function expectAllInView(page) {
  expect(await dialog(page).evaluate((box) => box.scrollHeight - box.clientHeight)).toBe(0);
  for (const button of await dialog(page).getByRole("button").all())
    await expect(button).toBeInViewport({ ratio: 0.99 });
}

test.beforeEach(({ lab }) => lab.open("1 2/3 .", "&title=Old"));

test("a 4×4 takes fifteen taps, and opens in the laboratory", async ({ lab, page }) => {
  await begin(lab);
  await expectAllInView(page);
  await expect(lab.button("Check it")).toBeDisabled();
  await tap(page, "5 1 2 3 9 6 7 4 13");
  await expectAccessible(page);
  await tap(page, ". 11 8 10 14 15");
  await lab.press("Check it");
  await expect(dialog(page)).toBeHidden();
  await lab.expectBoard("5 1 2 3/9 6 7 4/13 . 11 8/10 14 15 12");
  await expect(page).toHaveURL(/coach=real/);
  await expect(page).not.toHaveURL(/title=/);
});

test("a puzzle that looks different halfway is mended from where the screen has got to", async ({ lab, page }) => {
  await lab.open("4 1 3/7 2 6/5 8 .", "&coach=real");
  await page.locator(".coach-onward .primary").click();
  await expect(page.locator(".coach-onward button").first()).toBeEnabled();
  const shown = await shownOn(page);
  expect(shown).not.toBe("4 1 3/7 2 6/5 8 .");
  await lab.press("Mine looks different");
  await expectCells(page, shown.replaceAll("/", " "));
});

test("a board whose goal the dialog lacks is not filled in, to be judged by another", async ({ lab, page }) => {
  await lab.open("2 8 3/1 6 4/7 . 5", "&g=snail&coach=real");
  await lab.press("Mine looks different");
  await expect(lab.button("Check it")).toBeDisabled();
  await expect(cell(page, 0)).toHaveText("");
});

for (const [place, solvable] of [
  ["last", false],
  ["first", true],
])
  test(`the verdict is for the empty cell ${place} @full`, async ({ lab, page }) => {
    await begin(lab);
    await tap(page, "1 . 2 3 4 5 6 7 8 9 10 11 12 13 14");
    await lab.press(place);
    await lab.press("Check it");
    await lab.expectBoard("1 . 2 3/4 5 6 7/8 9 10 11/12 13 14 15");
    await lab.expectResult("solvable", solvable);
  });

test("quick taps on neighbouring keys all count, and one that bounces counts once @full", async ({ lab, page }) => {
  await begin(lab, "3 × 3");
  for (const [at, label] of ["1", "2", "2", "3"].entries()) {
    await key(page, label).hover();
    await page.mouse.down({ clickCount: at + 1 });
    await page.mouse.up({ clickCount: at + 1 });
  }
  await expectCells(page, "1 2 3 _ _ _ _ _ _");
});

test("mistakes are mended @full", async ({ lab, page }) => {
  await begin(lab, "3 × 3");
  await tap(page, "1 2 4");
  await lab.press("Undo");
  await tap(page, "3 4 5 6 8 7");
  await expectCells(page, "1 2 3 4 5 6 8 7 .");
  await tap(page, "1");
  await cell(page, 6).tap();
  await tap(page, "7");
  await expectCells(page, "1 2 3 4 5 6 7 8 .");
  await cell(page, 4).tap();
  await lab.press("I skipped one here");
  await tap(page, ".");
  await expectCells(page, "1 2 3 4 . 5 6 7 8");
  await lab.press("Clear");
  await expectCells(page, "_ _ _ _ _ _ _ _ _");
  await lab.press("Undo");
  await expectCells(page, "1 2 3 4 . 5 6 7 8");
});

test("the gap that a used key leaves is asked for again, and never guessed @full", async ({ lab, page }) => {
  await begin(lab, "3 × 3");
  await tap(page, "1 2 3 1 5 6 7 8 .");
  await expectCells(page, "_ 2 3 1 5 6 7 8 .");
  await expect(cell(page, 0)).toHaveAttribute("aria-current", "true");
  await expect(lab.button("Check it")).toBeDisabled();
});

test("the numbers outlast another size, closing and a reload @full", async ({ lab, page }) => {
  await begin(lab, "3 × 3");
  await tap(page, "8 . 6");
  await lab.press("5 × 5");
  await expectAllInView(page);
  await lab.press("3 × 3");
  await lab.press("Close");
  await page.reload();
  await begin(lab);
  await tap(page, "1");
  await expectCells(page, "8 . 6 1 _ _ _ _ _");
});

test("a stored copy of version 1 opens, and a damaged one keeps what is sound", async ({ lab, page }) => {
  async function reloadWith(text) {
    await page.evaluate((text) => sessionStorage.setItem("slidelab-check", text), text);
    await page.reload();
    await begin(lab);
  }
  await reloadWith(readFileSync("tests/fixtures/check-v1.json", "utf8"));
  await expectCells(page, "3 . 1 _ _ _");
  await expect(lab.button("first")).toHaveAttribute("aria-pressed", "true");
  await reloadWith('{ "rows": 2, "cols": 2, "boards": { "2x2": [1, 1, 9, "2", 3] } }');
  await expectCells(page, "1 _ _ _");
});

test("any size up to 8×8 is chosen, and fits @full", async ({ lab, page }) => {
  await begin(lab, "Other");
  for (const side of ["Rows", "Columns"]) await dialog(page).getByLabel(side).selectOption("8");
  await expectAllInView(page);
  await dialog(page).getByLabel("Rows").selectOption("2");
  await dialog(page).getByLabel("Columns").selectOption("3");
  await tap(page, "4 1 2 5 .");
  await lab.press("Check it");
  await lab.expectBoard("4 1 2/5 . 3");
});

test("a puzzle is typed and mended by keyboard, and each cell is announced", async ({ lab, page }) => {
  await begin(lab);
  await expect(cell(page, 0)).toBeFocused();
  await page.keyboard.type("1 2 3 4 5 9");
  await page.keyboard.press("Backspace");
  await expect(dialog(page).getByRole("status").first()).toContainText("Row 2, column 2: not filled in");
  await page.keyboard.type("6 7 8 9 10 11 12 13 15 14 0 ");
  await expectCells(page, "1 2 3 4 5 6 7 8 9 10 11 12 13 15 14 .");
  await page.keyboard.press("ArrowUp");
  await expect(lab.button("Row 3, column 4: 12")).toBeFocused();
  await page.keyboard.type("0");
  await lab.button("Check it").press("Enter");
  await lab.expectBoard("1 2 3 4/5 6 7 8/9 10 11 ./13 15 14 12");
});

test("a photo that is chosen, dropped or pasted stands beside the grid, and opens nothing else @full", async ({
  lab,
  page,
}) => {
  await begin(lab);
  const [input, photo] = [dialog(page).locator("[type=file]"), page.getByAltText("Your photo of the puzzle")];
  await input.setInputFiles({ name: "notes.jpg", mimeType: "image/jpeg", buffer: Buffer.from("no picture") });
  await expect(dialog(page)).toContainText("cannot show “notes.jpg”");
  await input.setInputFiles(PHOTO);
  await expect(photo).toBeVisible();
  await expectAllInView(page);
  for (const type of ["drop", "paste"]) {
    await lab.press("Remove the photo");
    await expect(photo).toBeHidden();
    await cell(page, 0).evaluate(
      (target, [type, bytes]) => {
        const data = new DataTransfer();
        data.items.add(new File([new Uint8Array(bytes)], "photo.png", { type: "image/png" }));
        const init = { bubbles: true, cancelable: true, dataTransfer: data, clipboardData: data };
        target.dispatchEvent(new (type === "drop" ? DragEvent : ClipboardEvent)(type, init));
      },
      [type, [...readFileSync(PHOTO)]],
    );
    await expect(photo).toBeVisible();
    await expect(page.locator("dialog[open]")).toHaveCount(1);
  }
});
