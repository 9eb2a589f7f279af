// The page in a pseudo-language with longer words. Any text that bypasses the catalogue fails.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { handIn, writeAssignment } from "slidelab";
import { build, preview } from "vite";
import { bypassesIn, PSEUDO, writePseudoCatalogue } from "../pseudo.js";
import { expect, test } from "./lab.js";

test.describe.configure({ mode: "default" });
test.use({ viewport: { width: 390, height: 720 }, locale: `${PSEUDO}-CA`, reducedMotion: "reduce" });

let folder;
let server;

test.beforeAll(async () => {
  folder = mkdtempSync(join(tmpdir(), "slidelab-"));
  const alias = { "./catalogue/page.js": join(writePseudoCatalogue(folder), "page.ts") };
  const config = { configFile: "vite.config.js", logLevel: "warn", build: { outDir: join(folder, "site") } };
  await build({ ...config, resolve: { alias } });
  server = await preview({ ...config, preview: { host: "127.0.0.1", port: 0 } });
});

test.afterAll(async () => {
  await server?.close();
  rmSync(folder, { recursive: true, force: true });
});

/** Runs in the page before its own scripts. */
function noteCanvasText() {
  window.painted = new Set();
  const { fillText } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.fillText = function (text, ...rest) {
    window.painted.add(text);
    fillText.call(this, text, ...rest);
  };
}

/** Runs in the page: all that can be seen or heard, but for what is marked as data. */
function everyText() {
  const texts = [document.title, ...window.painted];
  for (const element of document.body.querySelectorAll(':not([translate="no"], [translate="no"] *, script, style)')) {
    const before = ["::before", "::after"].map((part) => getComputedStyle(element, part).content.match(/".*"/)?.[0]);
    const named = ["aria-label", "aria-description", "aria-valuetext", "title", "placeholder", "alt"];
    texts.push(...before, ...named.map((name) => element.getAttribute(name)));
    if (element.matches("textarea")) continue;
    texts.push(...[...element.childNodes].map((node) => node.nodeType === Node.TEXT_NODE && node.data));
  }
  return texts.filter(Boolean);
}

async function expectTranslated(page) {
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
  await page.waitForLoadState("networkidle");
  const texts = await page.evaluate(everyText);
  expect(texts.join()).toContain("ẽ");
  expect.soft([...new Set(texts.filter((text) => bypassesIn(text).length > 0))]).toEqual([]);
  expect.soft(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
}

async function visit(page, fragment) {
  await page.addInitScript(noteCanvasText);
  const whole = page.waitForResponse(/slidelab_bg/);
  await page.goto(server.resolvedUrls.local[0] + fragment);
  await whole;
  await page.getByRole("main").waitFor();
}

/** Opens every fold, and those that opening them shows. */
async function unfold(page) {
  const closed = page.locator("details:not([open]) > summary");
  await expect(async () => {
    await closed.evaluateAll((all) => all.map((summary) => summary.click()));
    await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
    expect(await closed.count()).toBe(0);
  }).toPass();
}

const set = writeAssignment({
  title: "7",
  showsAnswers: true,
  tasks: [
    { board: "1 2 3/4 5 6/8 7 .", question: "inversions" },
    { board: "1 2/. 3", question: "solve" },
  ],
});

const SCREENS = {
  "the first screen": "",
  "rooms and walls": "#b=2,1,3,%23,5,4,6/7,8,9,10,11,12,13/14,15,16,%23,17,18,.&show=rooms",
  "the map": "#b=1,2,3/4,.,5&map=1&distances=1&show=cycles&moves=L",
  "a goal with free cells": "#b=3,2,1/4,5,6/8,7,.&g=1,2,3/?,?,?/?,?,?",
  dominoes: "#d=......./..O..../.......",
  blocks: "#b=blocks:A,A,B/C,.,./D,.,E&g=?,?,?/?,?,?/?,A,A",
  "a quiz": "#b=1,2/3,./5,4&quiz=1",
  "a challenge": "#b=1,2/.,3&play=1",
  "a frame": "#b=1,2/.,3&view=embed",
  "a broken link": "#b=1,2,3/4,.",
  "the lessons": "#view=lessons",
  "a lesson's question": "#lesson=two-by-two&step=4",
  "a lesson's meter": "#lesson=checkerboard&step=3",
  "a lesson's summary": "#lesson=swaps&step=end",
  "the gallery": "#view=gallery",
  "a worksheet's key": "#view=worksheet&shape=3x3&count=2&seed=1&sheet=key",
  "setting work": "#view=set",
  "doing work": set,
  "a pack": `${set}&play=1`,
  "a pack's summary": `${set}&play=1&task=end`,
  "boards to explore": `${set}&explore=1`,
  "a printed assignment": `${set}&view=worksheet&sheet=both`,
  marking: set + handIn(set, "42", [{ given: "2" }, { given: "U" }]).replace("#", "&"),
};

for (const [name, fragment] of Object.entries(SCREENS)) {
  test(name, async ({ page }) => {
    await visit(page, fragment);
    await unfold(page);
    await expectTranslated(page);
  });
}

test("the marks", async ({ page }) => {
  await visit(page, SCREENS.marking);
  await page.locator(".locked button").click();
  await page.getByRole("table").waitFor();
  await unfold(page);
  await page.locator(".class-list textarea").fill("1042\n1043");
  await page.locator("button.sign").first().click();
  await expectTranslated(page);
});

test("whatever each button of the first screen opens", async ({ page }) => {
  test.slow();
  await visit(page, "#b=1,2,3/4,5,6/.,7,8");
  const buttons = page.locator("button:visible:enabled");
  await expectTranslated(page);
  for (let index = 0; index < (await buttons.count()); index++) {
    await buttons.nth(index).click();
    await expectTranslated(page);
    await visit(page, `?${index}#b=1,2,3/4,5,6/.,7,8`);
    await expectTranslated(page);
  }
});

for (const [name, opener] of Object.entries({
  "the ways out": ".share-buttons button >> nth=-1",
  More: "main [aria-haspopup] >> visible=true",
})) {
  test(`whatever each button of ${name} opens`, async ({ page }) => {
    test.slow();
    const buttons = page.locator("dialog[open] button:visible:enabled");
    for (let index = 0, count = 1; index < count; index++) {
      await visit(page, `?${index}#b=1,2,3/4,5,6/.,7,8`);
      await page.locator(opener).click();
      await expectTranslated(page);
      count = await buttons.count();
      await buttons.nth(index).click();
      await expectTranslated(page);
    }
  });
}

test("a link's language wins over the browser's", async ({ page }) => {
  await visit(page, "#b=1,2/.,3&lang=en");
  await expect(page.getByRole("button", { name: "Scramble" })).toBeVisible();
  await expect(page.locator("html")).toHaveAttribute("lang", "en");
});
