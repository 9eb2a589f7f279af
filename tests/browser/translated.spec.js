// On a phone, the screens have no English left and nothing that does not fit. The main ones are always tried in
// Chinese, where any English stands out.
import { handIn, writeAssignment } from "slidelab";
import { languagesIn } from "../../scripts/messages.js";
import { fullUnless } from "../full.js";
import { untranslatedIn } from "../untranslated.js";
import { expect, test } from "./lab.js";

test.use({ viewport: { width: 390, height: 720 }, reducedMotion: "reduce" });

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

/** Runs in the page: the controls that run off the screen's side, or whose words run out of them. */
function misfits() {
  const isCut = (control) =>
    control.scrollWidth > control.clientWidth + 1 && control.matches("button:not(.share-buttons > *), summary");
  const isOff = (control) =>
    control.getBoundingClientRect().right > innerWidth && !control.closest("table, .wide, svg");
  const controls = [...document.querySelectorAll("button, summary, a, select")].filter((it) => it.checkVisibility());
  return controls.filter((control) => isCut(control) || isOff(control)).map((control) => control.textContent);
}

async function expectTranslated(page, language) {
  await expect(page.locator('[aria-busy="true"]')).toHaveCount(0);
  await page.waitForLoadState("networkidle");
  await expect(page.locator("html")).toHaveAttribute("lang", language);
  const texts = await page.evaluate(everyText);
  expect.soft([...new Set(texts.filter((text) => untranslatedIn(text, language).length > 0))]).toEqual([]);
  expect.soft(await page.evaluate(() => document.documentElement.scrollWidth - innerWidth)).toBeLessThanOrEqual(0);
  expect.soft(await page.evaluate(misfits)).toEqual([]);
  expect.soft((await page.locator("body").innerText()).match(/.{0,9}。 +\S.{0,9}/g)).toBeNull();
}

async function visit(page, fragment) {
  await page.addInitScript(noteCanvasText);
  const whole = page.waitForResponse(/slidelab_bg/);
  await page.goto(`./${fragment}`);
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
  "a graph": "#b=graph,1-2,1-3,2-3,3-4:2,1,3,.",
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

const MAIN = ["a lesson's meter", "doing work", "the map", "dominoes", "blocks"];

const EIGHT = "#b=1,2,3/4,5,6/.,7,8";

const OPENERS = {
  "the ways out": ".share-buttons button >> nth=-1",
  More: "main [aria-haspopup] >> visible=true",
};

function tryScreen(name, language) {
  test(name + fullUnless(language === "zh" && MAIN.includes(name)), async ({ page }) => {
    await visit(page, SCREENS[name]);
    await unfold(page);
    await expectTranslated(page, language);
  });
}

function tryButtons(language) {
  test(`the marks${fullUnless(language === "zh")}`, async ({ page }) => {
    await visit(page, SCREENS.marking);
    await page.locator(".locked button").click();
    await page.getByRole("table").waitFor();
    await unfold(page);
    await page.locator(".class-list textarea").fill("1042\n1043");
    await page.locator("button.sign").first().click();
    await expectTranslated(page, language);
  });

  test("whatever each button of a board opens @full", async ({ page }) => {
    test.slow();
    const buttons = page.locator("button:visible:enabled");
    for (let index = 0, count = 1; index < count; index++) {
      await visit(page, `?${index}${EIGHT}`);
      await expectTranslated(page, language);
      count = await buttons.count();
      await buttons.nth(index).click();
      await expectTranslated(page, language);
    }
  });

  for (const [name, opener] of Object.entries(OPENERS)) {
    test(`whatever each button of ${name} opens @full`, async ({ page }) => {
      test.slow();
      const buttons = page.locator("dialog[open] button:visible:enabled");
      for (let index = 0, count = 1; index < count; index++) {
        await visit(page, `?${index}${EIGHT}`);
        await page.locator(opener).click();
        await expectTranslated(page, language);
        count = await buttons.count();
        await buttons.nth(index).click();
        await expectTranslated(page, language);
      }
    });
  }
}

for (const language of languagesIn()) {
  test.describe(language, () => {
    test.use({ locale: language, hasTouch: true });
    for (const name of Object.keys(SCREENS)) tryScreen(name, language);
    tryButtons(language);

    test("the header is one row, and the first screen needs no scrolling to its doors", async ({ lab, page }) => {
      await visit(page, "");
      await lab.expectResult("reachable", 10461394944000);
      expect((await page.locator(".header").boundingBox()).height).toBeLessThan(60);
      for (const door of await page.locator(".doors button").all()) await expect(door).toBeInViewport({ ratio: 0.99 });
      await page.locator(".header nav button").nth(1).click();
      await page.locator(".build-card").waitFor();
      await expectTranslated(page, language);
    });
  });
}
