import { analyze } from "slidelab";
import { expect, expectAccessible, test } from "./lab.js";

/** Everything on the page but the board's own cells, once any answer would have had time to arrive. */
async function lookOf(lab, fragment, guess) {
  await lab.page.goto("about:blank");
  await lab.visit(fragment);
  await expect(lab.button(guess)).toBeVisible();
  await lab.page.waitForTimeout(500);
  return lab.page.evaluate(() => {
    const copy = document.body.cloneNode(true);
    for (const cells of copy.querySelectorAll(".board-view table")) cells.remove();
    return document.title + copy.innerHTML;
  });
}

test.describe("a quiz", () => {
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
  });

  test("stays answered through slides, asks again of another board, and sums up", async ({ lab, page }) => {
    await lab.open("1 2 3/4 5 6/8 7 .", "&quiz=1");
    await page.getByLabel("Your reason").fill("one swap");
    await lab.press("Impossible");
    await lab.expectResult("solvable", false);
    await lab.click([2, 1]);
    await lab.expectResult("solvable", false);

    await lab.press("Another board");
    await expect(lab.button("Solvable")).toBeVisible();
    await expect(page.locator("[data-result]")).toHaveCount(0);
    await lab.open("1 2/. 3", "&quiz=1");
    await lab.press("Impossible");
    await page.getByText("Summary for your teacher").click();
    await lab.press("Copy summary");
    expect((await page.evaluate(() => navigator.clipboard.readText())).split("\n")).toEqual([
      "slidelab quiz: 1 of 2 right",
      "1. 1 2 3/4 5 6/8 7 .: said impossible (right). Reason: one swap",
      "2. 1 2/. 3: said impossible (wrong).",
    ]);
  });

  test("on dominoes gives nothing away either", async ({ lab, page }) => {
    const possible = await lookOf(lab, "#d=X..X/..../..../....&quiz=1", "Possible");
    expect(await lookOf(lab, "#d=X.../..../..../...X&quiz=1", "Possible")).toBe(possible);
    await lab.drag([1, 0], [1, 1]);
    await expect(page.locator("[data-result]")).toHaveCount(0);
    await lab.press("Impossible");
    await expect(page.getByText("Right: you said impossible.")).toBeVisible();
  });
});

const boardsOn = (sheet) =>
  sheet
    .getByRole("table", { name: /^Board/ })
    .evaluateAll((tables) =>
      tables.map(({ rows }) =>
        [...rows]
          .map(({ cells }) =>
            [...cells].map(({ textContent: text }) => ({ empty: ".", wall: "#" })[text] ?? text).join(" "),
          )
          .join("/"),
      ),
    );

test("a worksheet's link repeats its boards, and its separate key is right", async ({ lab, page }) => {
  const [sheet, key] = ["Worksheet", "Key"].map((name) => page.getByRole("region", { name, exact: true }));
  await lab.visit("#view=worksheet&shape=4x4&aim=snail&count=10&seed=7");
  await expect(sheet.getByRole("listitem")).toHaveCount(10);
  await expect(key).toBeHidden();
  const boards = await boardsOn(sheet);
  const verdicts = boards.map((board) => analyze(board, { goal: "snail" }));
  expect(Math.abs(verdicts.filter(({ solvable }) => solvable).length - 5)).toBeLessThanOrEqual(1);

  await page.reload();
  await lab.press("Key");
  await expect(key.getByRole("listitem")).toContainText(
    verdicts.map(({ solvable, reason }) => `${solvable ? "Solvable" : "Impossible"}. ${reason.text}`),
  );
  expect(await boardsOn(key)).toEqual(boards);

  await lab.press("Both");
  await lab.press("New set");
  await expect.poll(async () => (await boardsOn(sheet))[0] ?? boards[0]).not.toBe(boards[0]);
  await expectAccessible(page);
  await page.emulateMedia({ media: "print" });
  await expect(page.getByRole("button")).toHaveCount(0);
  await expect(key).toHaveCSS("break-before", "page");
});

test("a worksheet of a board that will not do says why", async ({ lab, page }) => {
  await lab.visit("#d=O../.../...&view=worksheet&shape=own");
  await expect(page.getByRole("alert")).toContainText("a worksheet needs tiles");
  await expect(lab.button("Print")).toBeDisabled();
});

test("a gallery board opens with its point, and the pages load only when asked for", async ({ lab, page }) => {
  const scripts = [];
  page.on("request", (request) => scripts.push(request.url()));
  await lab.open();
  await lab.expectResult("solvable", false);
  expect(scripts.join()).not.toMatch(/Gallery|Lesson|Worksheet|Quiz/);

  await page.getByRole("link", { name: "Gallery" }).click();
  await expect(page.getByRole("heading", { name: "A ring", exact: true })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "A ring", exact: true }).click();
  await lab.expectBoard("2 3 1/4 # 5/6 7 .");
  await expect(page.getByText("On a ring no tile can overtake another.")).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Gallery" })).toBeVisible();
});

test("presenting makes the words large, and lasts from page to page", async ({ lab, page }) => {
  const sizeOf = (text) => text.evaluate((element) => Number.parseFloat(getComputedStyle(element).fontSize));
  await lab.open();
  await lab.press("Present");
  await expect.poll(() => sizeOf(lab.result("solvable"))).toBeGreaterThan(48);
  await page.getByRole("link", { name: "Lessons" }).click();
  await expect(page.getByRole("heading", { name: "For the teacher" })).toBeVisible();
  await expectAccessible(page);
  await page.getByRole("link", { name: "2. All of the 2×2" }).click();
  const prompt = page.getByText("How many arrangements are there?");
  expect(await sizeOf(prompt)).toBeGreaterThan(22);
  await lab.press("Stop presenting");
  await expect.poll(() => sizeOf(prompt)).toBeLessThan(18);
});
