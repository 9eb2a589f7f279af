// Every field of a link, through every way out, to another person.
import { crc32 } from "node:zlib";
import { writeAssignment } from "slidelab";
import { encode } from "uqr";
import { fieldsIn, NAMES } from "../../www/src/engine/link.ts";
import { fullUnless } from "../full.js";
import { copied, drop, openPane, openShelf, saved, sentLink, squaresOf } from "./exchange.js";
import { expect, Lab, test } from "./lab.js";
import { expectShown, fragmentOf } from "./teaching.js";

const BOARD = "#b=1,2,3/.,4,5";
const PUZZLE = "&title=Mine&metric=lines&picture=cat&numbers=1&lang=en";
const VIEW =
  "&show=cycles&verdict=0&meter=1&swap=1&permutations=1&map=all&distances=1&walk=1&search=astar&h=manhattan&coach=real&method=glued-grid&exhibit=ring&moves=L";
const SET = writeAssignment({
  title: "Mine",
  tasks: [".,1,2/4,5,3", "1,2,3/.,4,5"].map((board) => ({
    board: `#b=${board}&metric=lines&picture=cat`,
    question: "solve",
  })),
});
const CODE = `#set=${new URLSearchParams(SET).get("set")}&lang=en`;

const ALL_WAYS = ["Link", "Frame", "Paper", "Figure", "PNG", "Shelf"];

/** What the sender opens and chooses, the fields that must arrive, and what the other person must then see. */
const CASES = {
  "a board to explore": { opens: BOARD + PUZZLE + VIEW, ways: ALL_WAYS, sees: "Close the player" },
  "a quiz": {
    opens: BOARD + PUZZLE + VIEW,
    chooses: "Guess",
    arrives: `${PUZZLE}&quiz=1`,
    ways: ALL_WAYS,
    sees: "Solvable",
  },
  "a challenge": {
    opens: BOARD + PUZZLE + VIEW,
    chooses: "Solve it",
    arrives: `${PUZZLE}&play=1&par=7`,
    ways: ALL_WAYS,
    sees: "Give up",
  },
  "a pack that is passed on": { opens: `${CODE}&play=1&task=2&present=1`, arrives: `${CODE}&play=1`, sees: "Give up" },
  "boards to explore that are passed on": { opens: `${CODE}&explore=1&show=cycles`, sees: "Slide" },
  "a lesson's step": { opens: "#lesson=swaps&step=3", sees: "Hint" },
  "a sheet": {
    opens: "#view=worksheet&shape=2x3&aim=snail&count=2&seed=5&sheet=both",
    ways: ["Link", "Shelf"],
    sees: "Print",
  },
};

const SAMPLED = ["a board to explore", "a pack that is passed on"];

/** They say where one reader is, or are a student's own. */
const NOT_SENT = ["task", "present", "handin"];

const fieldsOf = (link) => fieldsIn(new URLSearchParams(link.replace(/.*#/, "")));

test("the cases hold every field", () => {
  const covered = Object.values(CASES).flatMap(({ opens, arrives = opens }) => Object.keys(fieldsOf(arrives)));
  expect(new Set([...covered, ...NOT_SENT])).toEqual(new Set(NAMES));
});

async function expectCodeOf(code, address) {
  expect(await squaresOf(code)).toEqual(
    encode(address, { border: 4, maskPattern: address.length > 500 ? 2 : -1 }).data,
  );
}

/** Each takes the way, and has the other person open what came of it. */
const WAYS = {
  async Link(lab, other, address) {
    await expectCodeOf(lab.page.getByRole("img", { name: "QR code" }), address);
    await other.visit(fragmentOf(await copied(lab, "Copy")));
  },
  async Frame(lab, other) {
    const body = await copied(lab, "Copy");
    await other.page.route("**/article", (route) => route.fulfill({ contentType: "text/html", body }));
    await other.page.goto("./article");
    const source = await other.page.locator("iframe").getAttribute("src");
    expect(source).toContain("view=embed");
    await other.visit(fragmentOf(source));
    return { view: "embed" };
  },
  async Paper(lab, other, address) {
    await other.visit(fragmentOf(await lab.page.getByRole("link", { name: /^Open the sheet/ }).getAttribute("href")));
    const sheet = other.page.getByRole("region", { name: "Worksheet" });
    await expect(sheet.getByRole("heading")).toHaveText("Mine");
    await expect(sheet.locator("li image")).toHaveCount(1);
    await expectCodeOf(sheet.getByRole("img", { name: "QR code" }), address);
    await other.visit(fragmentOf(address));
  },
  async Figure(lab, other) {
    const { buffer } = await saved(lab, "Save SVG");
    await other.open("1 .");
    await drop(other.page, { "figure.svg": buffer });
  },
  async PNG(lab, other) {
    const { buffer } = await saved(lab, "Save PNG");
    await other.open("1 .");
    await drop(other.page, { "figure.png": buffer }, "image/png");
  },
  async Shelf(lab, other) {
    await lab.press("Save");
    await expect(lab.page.getByText(/^Saved “/)).toBeVisible();
    const exporter = new Lab(await lab.page.context().newPage());
    await exporter.open("1 .");
    await openShelf(exporter);
    const file = await saved(exporter, "Export");
    await other.open("1 .");
    await openShelf(other);
    await other.page.locator("dialog input[type=file]").setInputFiles({ ...file, mimeType: "application/json" });
    await other.page.locator(".shelf-open:enabled").click();
  },
};

for (const [name, { opens, chooses, arrives = opens, ways = ["Link", "Frame", "Shelf"], sees }] of Object.entries(
  CASES,
)) {
  test(`${name} arrives whole by every way${fullUnless(SAMPLED.includes(name))}`, async ({
    lab,
    page,
    browser,
    baseURL,
  }) => {
    await lab.visit(opens);
    if (opens.includes("moves=")) await lab.button("Close the player").waitFor();
    await openPane(lab, ...(chooses ? [chooses] : []));
    if (arrives.includes("par=")) await page.getByLabel("Par", { exact: true }).fill("7");
    await expect.poll(async () => fieldsOf(await sentLink(lab))).toEqual(fieldsOf(arrives));
    const address = await sentLink(lab);

    for (const way of ways) {
      await test.step(way, async () => {
        const context = await browser.newContext({ baseURL, serviceWorkers: "block" });
        const other = new Lab(await context.newPage());
        await openPane(lab, way === "PNG" ? "Figure" : way);
        const added = await WAYS[way](lab, other, address);
        await expect(other.button(sees).first()).toBeVisible();
        await expect
          .poll(() => ({ ...fieldsOf(other.page.url()), task: undefined }))
          .toEqual({ ...fieldsOf(arrives), ...added });
        if (opens.startsWith(BOARD)) await expectShown(other.page, "1 2 3/. 4 5");
        await context.close();
      });
    }
  });
}

test("the player's own link has the metric and the picture too @full", async ({ lab, page }) => {
  await lab.visit(`${BOARD + PUZZLE}&moves=L2`);
  await page.locator(".player [aria-haspopup]").click();
  expect(fieldsOf(await copied(lab, /^Copy.* link/))).toEqual(fieldsOf(`${PUZZLE}&moves=L2`));
});

test("a PNG without a link is a picture, and a text says what it leaves out @full", async ({ lab, page }) => {
  await lab.visit(BOARD + PUZZLE);
  await openPane(lab, "Text");
  await expect(page.getByText("A text holds only the board and its goal.")).toBeVisible();
  await openPane(lab, "Figure");
  const { buffer } = await saved(lab, "Save PNG");
  const chunk = buffer.subarray(33, 45 + buffer.readUInt32BE(33));
  expect(chunk.toString("latin1", 4)).toMatch(/^tEXtslidelab\0#v=1&b=1,2,3/);
  expect(chunk.readUInt32BE(chunk.length - 4)).toBe(crc32(chunk.subarray(4, -4)));
  await lab.press("Close");
  await drop(
    page,
    { "photo.png": Buffer.concat([buffer.subarray(0, 33), buffer.subarray(33 + chunk.length)]) },
    "image/png",
  );
  await expect(page.getByRole("dialog", { name: /picture/i })).toBeVisible();
});
