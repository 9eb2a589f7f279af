import { analyze } from "slidelab";
import { copied } from "./exchange.js";
import { expect, expectAccessible, test } from "./lab.js";
import { link, printedOn, shownOn } from "./teaching.js";

/** Notes every call that the page makes of a worker, as `calls`. */
function listenToCalls() {
  const { postMessage } = Worker.prototype;
  window.calls = [];
  Worker.prototype.postMessage = function (message, ...rest) {
    window.calls.push(message.call);
    postMessage.call(this, message, ...rest);
  };
}

const verdictsAsked = async (page) =>
  (await page.evaluate("calls")).filter((call) => /verdict|reason|mark|tiling/i.test(call));

/** Everything on the page but the board's own cells. No answer has been asked for, so none can arrive later. */
async function lookOf(lab, fragment, guess) {
  await lab.page.goto("about:blank");
  await lab.visit(fragment);
  await expect(lab.button(guess)).toBeVisible();
  expect(await verdictsAsked(lab.page)).toEqual([]);
  return lab.page.evaluate(() => {
    const copy = document.body.cloneNode(true);
    for (const board of copy.querySelectorAll(".board-view table, .board-view > canvas")) board.remove();
    return document.title + copy.innerHTML;
  });
}

test.describe("a quiz", () => {
  test.beforeEach(({ page }) => page.addInitScript(listenToCalls));

  test("looks the same for a solvable board and an impossible one, until the guess", async ({ lab, page }) => {
    const solvable = await lookOf(lab, "#b=2,1,3/4,5,6/8,7,.&quiz=1&show=cycles", "Solvable");
    const impossible = await lookOf(lab, "#b=1,2,3/4,5,6/8,7,.&quiz=1&show=cycles", "Solvable");
    expect(impossible).toBe(solvable);
    await expect(page.locator("[data-result]")).toHaveCount(0);
    const colours = await page.locator(".board-view > canvas").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      return data.some(
        (red, index) => index % 4 === 0 && data[index + 3] === 255 && Math.abs(red - data[index + 2]) > 30,
      );
    });
    expect(colours).toBe(false);
    await expectAccessible(page);

    await lab.press("Solvable");
    await expect(page.getByText("Not this time: you said solvable.")).toBeVisible();
    await lab.expectResult("solvable", false);
    expect(await verdictsAsked(page)).toContain("verdict");
  });

  test("marks the teacher's board, whatever was tried on it @full", async ({ lab, page }) => {
    await lab.open("1 2 3/4 5 6/8 7 .", "&quiz=1");
    await lab.press("Swap");
    await expect(lab.button(/Scramble/)).toHaveCount(0);
    await lab.drag([2, 0], [2, 1]);
    await expect(page.getByText("The question is about the board as it was given.")).toBeVisible();
    await lab.expectBoard("1 2 3/4 5 6/8 7 .");
    await lab.press("Impossible");
    await expect(page.getByText("Right: you said impossible.")).toBeVisible();
    await lab.expectResult("solvable", false);
    await expect(lab.button("Undo")).toBeHidden();

    // These two dominoes strand a cell, but the floor can be covered.
    await lab.visit("#d=.../...&quiz=1");
    await expect(lab.button("Possible")).toBeVisible();
    await lab.drag([0, 0], [0, 1]);
    await lab.drag([1, 1], [1, 2]);
    await lab.press("Possible");
    await expect(page.getByText("Right: you said possible.")).toBeVisible();
  });

  test("works in a frame @full", async ({ lab, page }) => {
    await page.setViewportSize({ width: 420, height: 520 });
    await lab.open("2 1/3 .", "&quiz=1&view=embed");
    await expect(lab.button("Impossible")).toBeInViewport();
    await expect(page.locator("[data-result]")).toHaveCount(0);
    await lab.press("Impossible");
    await expect(page.getByText("Right: you said impossible.")).toBeInViewport();
  });

  test("stays answered through slides, asks again of another board, and sums up after a reload @full", async ({
    lab,
    page,
  }) => {
    await lab.open("1 2 3/4 5 6/8 7 .", "&quiz=1");
    await page.getByLabel("Your reason").fill("one swap");
    await lab.press("Impossible");
    await lab.expectResult("solvable", false);
    await lab.click([2, 1]);
    await lab.expectResult("solvable", false);

    await lab.press("Another board");
    await expect(lab.button("Solvable")).toBeVisible();
    await expect(page.locator("[data-result]")).toHaveCount(0);
    const { solvable } = analyze(await shownOn(page));
    await lab.press(solvable ? "Impossible" : "Solvable");
    await link(page, "Summary").click();
    await page.reload();
    expect((await copied(lab, "Copy summary")).split("\n")).toEqual([
      "Quiz",
      "1 of 2 right",
      "1. 1 2 3/4 5 6/8 7 .: said impossible (right). Reason: one swap",
      `2. ${await shownOn(page)}: said ${solvable ? "impossible" : "solvable"} (wrong).`,
    ]);
  });

  test("on dominoes gives nothing away either @full", async ({ lab, page }) => {
    const possible = await lookOf(lab, "#d=X..X/..../..../....&quiz=1", "Possible");
    expect(await lookOf(lab, "#d=X.../..../..../...X&quiz=1", "Possible")).toBe(possible);
    await lab.drag([1, 0], [1, 1]);
    await expect(page.locator("[data-result]")).toHaveCount(0);
    await lab.press("Impossible");
    await expect(page.getByText("Right: you said impossible.")).toBeVisible();
  });
});

/** What the first release printed for the link below. */
const RELEASED = [
  "15 9 10 2/3 14 . 8/5 6 1 12/7 4 13 11",
  "6 8 14 11/2 7 5 13/3 10 1 4/9 . 15 12",
  "13 6 14 1/15 11 2 8/10 5 3 7/4 . 12 9",
  "9 12 7 3/4 13 14 2/10 5 11 6/1 . 8 15",
  "13 14 . 2/4 11 7 3/8 15 10 5/9 1 12 6",
  "2 3 15 9/11 7 6 8/4 13 5 14/10 12 1 .",
  "13 8 15 5/14 10 3 1/. 11 2 12/6 7 9 4",
  "2 4 13 15/7 14 8 ./12 1 9 3/10 6 5 11",
  "12 14 . 13/11 10 9 7/15 4 3 6/1 8 2 5",
  "1 11 14 8/. 9 10 5/15 6 4 13/12 2 3 7",
];

test("a worksheet's link repeats its boards, and its separate key is right @full", async ({ lab, page }) => {
  const [sheet, key] = ["Worksheet", "Key"].map((name) => page.getByRole("region", { name, exact: true }));
  await lab.visit("#view=worksheet&shape=4x4&aim=snail&count=10&seed=7");
  await expect(sheet.getByRole("listitem")).toHaveCount(10);
  await expect(key).toBeHidden();
  const boards = await printedOn(sheet);
  expect(boards).toEqual(RELEASED);
  const verdicts = boards.map((board) => analyze(board, { goal: "snail" }));
  expect(Math.abs(verdicts.filter(({ solvable }) => solvable).length - 5)).toBeLessThanOrEqual(1);

  await page.reload();
  await page.getByRole("combobox", { name: /^Sheet/ }).selectOption("Key");
  await expect(key.getByRole("listitem")).toContainText(
    verdicts.map(
      ({ solvable, reason }) =>
        `Answer: ${solvable ? "solvable" : "impossible"}.${reason.text.split(" The goal is")[0]}`,
    ),
  );
  expect(await printedOn(key)).toEqual(boards);

  await page.getByRole("combobox", { name: /^Sheet/ }).selectOption("Both");
  await page.getByLabel("Set number").fill("4721");
  await expect.poll(async () => (await printedOn(sheet))[0] ?? boards[0]).not.toBe(boards[0]);
  await expectAccessible(page);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("button")).toHaveCount(0);
  await expect(key).toHaveCSS("break-before", "page");
});

test("a worksheet keeps each board on one page, and names the rooms it marks", async ({ lab, page }) => {
  const twelve = Array.from({ length: 12 }, (_, row) =>
    Array.from({ length: 12 }, (_, col) => 12 * row + col).join(" "),
  );
  await lab.open(twelve.join("/"), "&view=worksheet&shape=own&count=2&sheet=both");
  await expect(page.getByRole("listitem")).toHaveCount(4);
  for (const item of await page.getByRole("listitem").all()) await expect(item).toHaveCSS("display", /^inline-/);

  await lab.visit("#view=worksheet&shape=rooms&count=1&sheet=key");
  await expect(page.locator(".key text").getByText(/^[AB]$/)).toHaveCount(16);
});

test("a worksheet of a board that will not do says why @full", async ({ lab, page }) => {
  await lab.visit("#d=O../.../...&view=worksheet&shape=own");
  await expect(page.getByRole("alert")).toContainText("Only tiles can be dealt");
  await expect(lab.button("Print")).toBeDisabled();
});

test("a gallery board opens with its point, and the pages load only when asked for @full", async ({ lab, page }) => {
  const scripts = [];
  page.on("request", (request) => scripts.push(request.url()));
  await lab.open();
  await lab.expectResult("solvable", false);
  expect(scripts.join()).not.toMatch(/Gallery|Lesson|Worksheet|Quiz|Doing|SetPage|MarkPage|Challenge|Picture/);

  await lab.press("Learn or teach");
  await page.getByRole("link", { name: "Gallery" }).click();
  await expect(page.getByRole("heading", { name: "A ring", exact: true })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "A ring", exact: true }).click();
  await lab.expectBoard("2 3 1/4 # 5/6 7 .");
  await expect(page.getByText("On a ring no tile can overtake another.")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Gallery" })).toBeVisible();
});

test("presenting makes the words large, and lasts from page to page @full", async ({ lab, page }) => {
  const sizeOf = (text) => text.evaluate((element) => Number.parseFloat(getComputedStyle(element).fontSize));
  await lab.open();
  await lab.press("Present");
  await expect.poll(() => sizeOf(lab.result("solvable"))).toBeGreaterThan(48);
  await lab.press("Learn or teach");
  await expect(page.getByRole("heading", { name: "Teach", exact: true })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "2. All of the 2×2" }).click();
  const prompt = page.getByText("How many arrangements are there?");
  expect(await sizeOf(prompt)).toBeGreaterThan(22);
  await lab.press("Stop presenting");
  await expect.poll(() => sizeOf(prompt)).toBeLessThan(18);
});
