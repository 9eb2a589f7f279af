import { readFileSync } from "node:fs";
import { openShelf, saved } from "./exchange.js";
import { expect, expectAccessible, Lab, test } from "./lab.js";

const names = (page) => page.getByRole("list", { name: "Saved boards" }).locator("strong");

async function save(lab, name) {
  await lab.page.getByLabel("Name for this board").fill(name);
  await lab.press("Save");
  await expect(lab.page.getByLabel("Name for this board")).toHaveValue("");
}

async function importShelf(lab, content) {
  const [chooser] = await Promise.all([lab.page.waitForEvent("filechooser"), lab.press("Import…")]);
  await chooser.setFiles({ name: "shelf.json", mimeType: "application/json", buffer: Buffer.from(content) });
}

const exported = async (lab) => JSON.parse((await saved(lab, "Export")).buffer);

test("save, rename, delete, bring back and open", async ({ lab, page }) => {
  const name = "<img src=x> & co";
  await lab.open("2 1/3 .", "&g=snail");
  await openShelf(lab);
  await save(lab, "First");
  await save(lab, "First");
  await expect(page.getByText("on the shelf already")).toBeVisible();

  await lab.press("Rename First");
  await page.keyboard.type(name);
  await page.keyboard.press("Enter");
  await expect(names(page)).toHaveText([name]);
  await expectAccessible(page);
  await lab.press(`Delete ${name}`);
  await expect(lab.button(`Bring back ${name}`)).toBeFocused();
  await page.keyboard.press("Enter");
  await save(lab, "Second");
  await lab.press("Delete Second");
  await expect(names(page)).toHaveText([name]);

  await page.goto("about:blank");
  await lab.open("1 .");
  await openShelf(lab);
  await expect(names(page)).toHaveText([name]);
  await lab.press(`Open ${name}`);
  await expect.poll(() => lab.linked()).toEqual({ board: "2 1/3 .", goal: "1 2/. 3" });
});

test("a double click saves once, and deletes once @full", async ({ lab, page }) => {
  await lab.open("2 1/3 .");
  await openShelf(lab);
  await page.getByLabel("Name for this board").fill("Once");
  await lab.button("Save").dblclick();
  await expect(page.getByLabel("Name for this board")).toHaveValue("");
  await lab.press("Save");
  await expect(page.getByText("“Once” is on the shelf already.")).toBeVisible();
  await expect(names(page)).toHaveText(["Once"]);

  // The second tap comes once the row has changed.
  const { x, y, width, height } = await lab.button("Delete Once").boundingBox();
  await lab.press("Delete Once");
  await expect(lab.button("Bring back Once")).toBeVisible();
  const under = (point) => document.elementFromPoint(...point).closest("button") === null;
  expect(await page.evaluate(under, [x + width / 2, y + height / 2])).toBe(true);
  await lab.button("Bring back Once").dblclick({ delay: 100 });
  await expect(names(page)).toHaveText(["Once"]);
});

for (const isGranted of [true, false]) {
  test(`the shelf asks to be kept, and prompts for an export ${isGranted ? "only " : ""}if refused @full`, async ({
    lab,
    page,
  }) => {
    await page.addInitScript((answer) => {
      navigator.storage.persist = async () => {
        window.wasAsked = true;
        return answer;
      };
    }, isGranted);
    await lab.open("1 .");
    await openShelf(lab);
    await expect(page.getByText("The shelf is empty")).toBeVisible();
    expect(await page.evaluate(() => window.wasAsked)).toBeUndefined();
    await save(lab, "Mine");
    expect(await page.evaluate(() => window.wasAsked)).toBe(true);
    await expect(page.getByText(isGranted ? "kept in this browser only" : "Export it to keep a copy")).toBeVisible();
  });
}

test("two tabs see each other's boards, and overwrite none", async ({ lab, page, context }) => {
  const other = new Lab(await context.newPage());
  await Promise.all([lab.open("1 ."), other.open("1 2 .")]);
  await Promise.all([openShelf(lab), openShelf(other)]);
  await Promise.all([save(lab, "Mine"), save(other, "Mine")]);
  for (const tab of [page, other.page]) await expect(names(tab)).toHaveText(["Mine", "Mine"]);
  await other.button("Delete Mine").first().click();
  await expect(names(page)).toHaveCount(1);
});

test("a shelf of version 1 opens, and is exported as it came", async ({ lab, page }) => {
  const file = readFileSync("tests/fixtures/shelf-v1.json", "utf8");
  await lab.open("1 .");
  await openShelf(lab);
  await importShelf(lab, file);
  await expect(page.getByText("Added 5 boards.")).toBeVisible();
  await importShelf(lab, file);
  await expect(page.getByText("Added 0 boards. 5 were on the shelf already.")).toBeVisible();
  expect((await exported(lab)).boards).toEqual(JSON.parse(file).boards);

  for (const [name, board, goal] of [
    ["The 14–15 puzzle", "1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 .", "1 2 3 4/5 6 7 8/9 10 11 12/13 14 15 ."],
    ["Snail", "2 8 3/1 6 4/7 . 5", "1 2 3/8 . 4/7 6 5"],
    ["Walls, glue and a goal", "A # #7/B A .", ". # #7/A A B"],
    ["Odd labels", '"a b" "/"/日本 .', '"/" "a b"/日本 .'],
    ["Dominoes", "<>^/O.v", ""],
  ]) {
    await openShelf(lab);
    await lab.press(`Open ${name}`);
    await expect.poll(() => lab.linked()).toEqual({ board, goal });
  }
});

test("a wrong file is refused, and a damaged entry spoils no other", async ({ lab, page }) => {
  await lab.open("1 .");
  await openShelf(lab);
  await importShelf(lab, '{"format":"slidelab-shelf","version":1,"boards":[');
  await expect(page.getByRole("alert")).toContainText("cut short");
  await importShelf(lab, '{"format":"slidelab-shelf","version":2}');
  await expect(page.getByRole("alert")).toContainText("later slidelab");
  const boards = [null, { name: "Whole", link: "#b=1,2/3,." }, { name: "Cut", link: "#v=1&b=1,2/3", saved: "never" }];
  await importShelf(lab, JSON.stringify({ format: "slidelab-shelf", version: 1, boards }));
  await expect(page.getByText("Added 1 board. Left out 2 boards that could not be read.")).toBeVisible();

  await page.evaluate(async () => {
    const request = indexedDB.open("slidelab-shelf");
    await new Promise((done) => request.addEventListener("success", done));
    const transaction = request.result.transaction("boards", "readwrite");
    transaction.objectStore("boards").put(42, "broken");
    transaction.objectStore("boards").put({ name: "New", link: "#v=2&b=1,2/3,." }, "new");
    transaction.objectStore("boards").put({ name: "Cut", link: "#v=1&b=1,2/3" }, "cut");
    await new Promise((done) => transaction.addEventListener("complete", done));
  });
  await page.reload();
  await openShelf(lab);
  await expect(page.getByText("Damaged, so it cannot be opened")).toHaveCount(2);
  await expect(lab.button("Open New")).toContainText("Needs a later slidelab");
  await lab.press("Delete Unnamed board");
  await expect(names(page)).toHaveCount(3);
  await lab.press("Open Whole");
  await lab.expectBoard("1 2/3 .");
});

test("a full storage keeps its boards, and says which were not stored @full", async ({ lab, page }) => {
  await lab.open("1 .");
  await openShelf(lab);
  await save(lab, "Early");
  await page.evaluate(() => {
    const { put } = IDBObjectStore.prototype;
    window.makeRoom = () => Object.assign(IDBObjectStore.prototype, { put }) && true;
    // As with a real quota, the write is accepted and its transaction fails.
    IDBObjectStore.prototype.put = function () {
      this.transaction.abort();
    };
  });
  await save(lab, "Late");
  await expect(page.getByRole("alert")).toContainText("full");
  await expect(lab.button("Open Late")).toContainText("not stored");
  expect((await exported(lab)).boards.map(({ name }) => name)).toEqual(["Late", "Early"]);

  await page.evaluate(() => window.makeRoom());
  await save(lab, "Late");
  await expect(page.getByRole("alert")).toHaveCount(0);
  await page.reload();
  await openShelf(lab);
  await expect(names(page)).toHaveText(["Late", "Early"]);
});

test("a forbidden storage leaves a shelf that can be exported @full", async ({ lab, page }) => {
  await page.addInitScript(() => {
    const get = () => {
      throw new DOMException("The operation is insecure.", "SecurityError");
    };
    for (const name of ["indexedDB", "BroadcastChannel"]) Object.defineProperty(window, name, { get });
  });
  await lab.open("1 .");
  await openShelf(lab);
  await expect(page.getByRole("alert")).toContainText("does not let slidelab store");
  await expect(page.getByText("The shelf is kept")).toHaveCount(0);
  await save(lab, "For now");
  expect((await exported(lab)).boards).toMatchObject([{ name: "For now" }]);
});
