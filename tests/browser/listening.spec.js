// The page without sight: by keyboard, from roles, names, states and live text. And lessons that are read aloud.

import { fullUnless } from "../full.js";
import { LESSONS } from "../worded.js";
import { sentLink } from "./exchange.js";
import { expect, expectAccessible, test } from "./lab.js";
import { giveUp, link, signIn } from "./teaching.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

const ARROWS = { U: "ArrowUp", D: "ArrowDown", L: "ArrowLeft", R: "ArrowRight" };

/** Runs in the page, and notes what its live regions say, as a screen reader would. */
function listen() {
  window.heard = [];
  new MutationObserver((changes) => {
    const said = new Set();
    for (const { target, addedNodes, type } of changes) {
      const element = target.closest ? target : target.parentElement;
      if (!element?.closest("[aria-live], [role=status], [role=alert]")) continue;
      if (type === "childList" && ![...addedNodes].some((node) => node.textContent)) continue;
      const unit = element.closest("[aria-atomic], [role=status], [role=alert]");
      const whole = unit?.ariaAtomic !== "false" && unit;
      for (const node of whole ? [whole] : type === "childList" ? addedNodes : [target]) said.add(node);
    }
    window.heard.push(...[...said].map((node) => node.textContent).filter(Boolean));
  }).observe(document, { childList: true, characterData: true, subtree: true });
}

class Pupil {
  constructor(page) {
    this.page = page;
    this.board = page.getByRole("grid", { name: "Board" });
  }

  find = (role, name) => this.page.getByRole(role, { name, exact: true });
  cell = (name) => this.board.getByRole("gridcell", { name, exact: true });
  press = (key) => this.page.keyboard.press(key);

  /** The names of the cells, row by row. */
  async cells() {
    const rows = (await this.board.ariaSnapshot()).split(/- '?row\b(?!group)/).slice(1);
    return rows.map((row) => [...row.matchAll(/gridcell "(.*)"/g)].map(([, name]) => name));
  }

  async tabTo(target, key = "Tab") {
    await expect(target).toBeAttached();
    for (let presses = 0; presses < 40; presses++) {
      if (await target.evaluate((element) => element === document.activeElement)) return;
      await this.press(key);
    }
    await expect(target).toBeFocused();
  }

  /** Whatever a control does, the focus must be somewhere afterwards. */
  async use(role, name, key) {
    await this.tabTo(this.find(role, name), key);
    await this.press("Enter");
    await expect.poll(() => this.page.evaluate(() => document.activeElement !== document.body)).toBe(true);
  }

  async slide(letters) {
    for (const letter of letters) await this.press(ARROWS[letter]);
  }

  /** Picks tiles with the tool in hand, finding each by its name. */
  async pick(...labels) {
    await this.tabTo(this.board, "Shift+Tab");
    for (const label of labels) {
      const isIt = (name) => new RegExp(`^tile ${label}\\b`).test(name);
      const rows = await this.cells();
      const row = rows.findIndex((names) => names.some(isIt));
      await this.press("Home");
      await this.slide("D".repeat(row) + "R".repeat(rows[row].findIndex(isIt)));
      await this.press("Enter");
    }
  }

  /** Waits for a text to be said, and gives all that was said since the last time. */
  async hears(text) {
    await expect.poll(() => this.page.evaluate(() => window.heard.join("\n"))).toContain(text);
    return this.page.evaluate(() => window.heard.splice(0));
  }
}

const slides = (letters) => (pupil) => pupil.slide(letters);
const picks =
  (...labels) =>
  (pupil) =>
    pupil.pick(...labels);

/** By step title: what is done on the board, and what must be learned there. */
const ON_THE_BOARD = {
  async "Warm up"(pupil) {
    await expect(pupil.cell("tile 6: out of place")).toBeAttached();
    await expect(pupil.page.getByRole("img", { name: /^Goal: 1 2 3 4/ })).toBeAttached();
    for (const name of ["Hint", "Another hint", "Show me"]) await pupil.use("button", name);
    await pupil.hears("Slide 6 to row 2, column 2");
    await expect(pupil.cell("tile 6: out of place, arrow to row 2, column 2")).toBeAttached();
    await pupil.slide("L");
    expect((await pupil.hears("Slide 7 to")).join()).not.toContain("Hint 1");
    await pupil.slide("ULU");
  },
  "A prize nobody won": slides("RDLU".repeat(5)),
  "The trouble moves": slides("RDRULLDRRULDLU"),
  async "Cheat, and watch"(pupil) {
    await pupil.press("ArrowRight");
    await expect(pupil.board).toBeFocused();
    await pupil.pick(14, 15);
    expect(await pupil.hears("Solvable")).toContain(
      "Tile 14 moved to row 4, column 2. Tile 15 moved to row 4, column 3.",
    );
    await pupil.pick(1, 2);
    await pupil.hears("Impossible");
    await pupil.pick(3, 9, 5, 6);
  },
  "Go everywhere": slides("RDLURDLURDL"),
  async "Two rings"(pupil) {
    await expect(pupil.page.getByRole("status").filter({ hasText: "The goal is on another island" })).toBeAttached();
    await pupil.slide("RDLURD");
  },
  async "Jump across"(pupil) {
    await pupil.pick(3, 2);
    await expect(pupil.page.getByRole("status").filter({ hasText: "You are on the goal's island" })).toBeAttached();
    await pupil.use("button", "Slide");
    await pupil.tabTo(pupil.board, "Shift+Tab");
    await pupil.slide("UL");
  },
  "Sort by swapping": picks(4, 1, 5, 2, 5, 3),
  "Take the long way": picks(4, 1, 5, 2, 5, 3, 1, 2, 1, 2),
  async "Swap two neighbours"(pupil) {
    await expect(pupil.cell("tile 4: 3 inversions, with 2, 1 and 3")).toBeAttached();
    await pupil.pick(4, 5);
    await pupil.hears("Inversions 8 · even");
  },
  "Swap from afar": picks(5, 3, 5, 4, 5, 2, 2, 4, 2, 3),
  async "A round trip"(pupil) {
    await expect(pupil.cell("empty: on light")).toBeAttached();
    const colours = (await pupil.cells()).map((row) => row.map((name) => name.match(/on (.)/)[1]).join(""));
    expect(colours).toEqual(["ldld", "dldl", "ldld", "dldl"]);
    for (const [count, letter] of [..."RRDDLLU"].entries()) {
      await pupil.slide(letter);
      await pupil.hears(`The empty cell is on ${count % 2 ? "light" : "dark"}.`);
    }
    await pupil.slide("U");
  },
  async "A slide is a swap"(pupil) {
    await pupil.page.evaluate(() => window.heard.splice(0));
    await pupil.slide("D");
    expect((await pupil.hears("Steps from home")).toSorted()).toEqual([
      expect.stringMatching(/^Swaps from the goal 1 · odd\s*Steps from home 1 · odd$/),
      "Tile 12 moved to row 4, column 4. The empty cell is on dark.",
    ]);
    await pupil.use("button", "Swap", "Shift+Tab");
    await pupil.pick(1, 2);
    expect((await pupil.hears("Swaps from the goal 2 · even")).join()).toContain("Steps from home 1 · odd");
  },
  "Trap: where is the empty cell?": slides("LUU"),
};

async function answer(pupil, { task }) {
  if (task.question === "choose") {
    const [[wrong, reply]] = task.slips;
    await pupil.use("button", wrong);
    await pupil.hears(reply);
    await pupil.use("button", task.right);
  } else if (task.question === "number") {
    await pupil.tabTo(pupil.find("textbox", "Your answer"));
    await pupil.page.keyboard.type(`${task.right}\n`);
  } else if (task.question === "prove") {
    for (const [place, line] of task.right.entries()) {
      await pupil.use("button", line);
      await pupil.hears(task.pictures[place].caption);
    }
    await expect(pupil.cell("tile 15: on light, outlined in red, swaps with row 4, column 3")).toBeAttached();
  }
}

test.describe("without sight", () => {
  test.beforeEach(({ page }) => page.addInitScript(listen));

  for (const lesson of LESSONS.filter(({ id }) => ["challenge", "two-by-two", "swaps", "checkerboard"].includes(id))) {
    test(`“${lesson.title}” is finished by keyboard${fullUnless(lesson.id === "challenge")}`, async ({ lab, page }) => {
      test.slow();
      const pupil = new Pupil(page);
      await lab.visit(`#lesson=${lesson.id}`);
      for (const step of lesson.steps) {
        await expect(pupil.find("heading", step.title)).toBeFocused();
        await ON_THE_BOARD[step.title]?.(pupil);
        await answer(pupil, step);
        await expect(page.getByRole("status").filter({ hasText: step.moral.replace(/<\/?b>/g, "") })).toBeAttached();
        await pupil.use("link", "Next");
      }
      const count = lesson.steps.length;
      await expect(pupil.find("textbox", "Summary")).toHaveValue(new RegExp(`${count} of ${count} steps done`));
    });
  }

  test("each overlay tells what it shows of a cell @full", async ({ lab, page }) => {
    const pupil = new Pupil(page);
    for (const [address, name] of [
      ["#b=2,3,1/4,5,.", "tile 2"],
      ["#b=2,3,1/4,5,.&show=inversions", "tile 3: 1 inversion, with 1"],
      ["#b=2,3,1/4,5,.&show=cycles", "tile 3: in a cycle of 3, through 3, 1 and 2"],
      ["#b=2,3,1/4,.,5&show=checkerboard", "tile 5: on dark, the empty cell's home"],
      ["#b=1,2,3,%23,4,5,6/7,8,9,10,11,12,13/14,15,16,%23,17,18,.", "tile 6: Room B"],
      ["#d=<>O", "left of a domino: a hole can be here"],
      ["#d=<>O&show=directions", "left of a domino: flat and starting on light (blue)"],
    ]) {
      await lab.visit(address);
      await expect(pupil.cell(name)).toBeAttached();
    }
  });

  test("the cursor reveals what the pointer does @full", async ({ lab, page }) => {
    const pupil = new Pupil(page);
    await lab.visit("#b=2,3,1/4,5,.&show=inversions");
    await pupil.tabTo(pupil.board);
    await expect(page.getByText("Tile 2 counts 1 inversion, with 1.")).toBeVisible();
    await pupil.press("Shift+ArrowRight");
    await expect(page.getByText("Tile 3 counts 1 inversion, with 1.")).toBeVisible();
  });

  for (const lesson of LESSONS) {
    for (const [index, { task }] of lesson.steps.entries()) {
      if (task.question !== "prove") continue;
      test(`each line of the proof in “${lesson.title}” has a picture of its own @full`, async ({ lab, page }) => {
        const pupil = new Pupil(page);
        await lab.visit(`#lesson=${lesson.id}&step=${index + 1}`);
        await expect(lab.button(task.right[0])).toBeVisible();
        const boards = [String(await pupil.cells())];
        for (const [place, line] of task.right.entries()) {
          await pupil.use("button", line);
          await pupil.hears(task.pictures[place].caption);
          boards.push(String(await pupil.cells()));
        }
        expect(new Set(boards).size).toBe(task.right.length + 1);
        await pupil.tabTo(lab.button(task.right[0]), "Shift+Tab");
        await expect.poll(async () => String(await pupil.cells())).toBe(boards[1]);
        await lab.button(task.right[1]).hover();
        await expect.poll(async () => String(await pupil.cells())).toBe(boards[2]);
        await expectAccessible(page);
      });
    }
  }
});

/** Runs in the page. As in Safari, nothing is said until something has been said within a click. */
function mockSpeech() {
  let [voices, isAllowed] = [[], false];
  const speech = Object.assign(new EventTarget(), {
    queue: [],
    getVoices: () => voices,
    cancel: () => speech.queue.splice(0),
    speak(utterance) {
      isAllowed ||= window.event?.type === "click";
      if (isAllowed) speech.queue.push(utterance);
    },
    install(more) {
      voices = [...voices, ...more];
      speech.dispatchEvent(new Event("voiceschanged"));
    },
  });
  Object.defineProperty(window, "speechSynthesis", { value: speech });
  window.SpeechSynthesisUtterance = class {
    constructor(text) {
      this.text = text;
    }
  };
}

test.describe("read aloud", () => {
  test.beforeEach(({ page }) => page.addInitScript(mockSpeech));

  const UNFIT = [
    { voiceURI: "network", lang: "en-US", localService: false, default: true },
    { voiceURI: "German", lang: "de-DE", localService: true },
  ];
  const LOCAL = [{ voiceURI: "local", lang: "en_GB", localService: true }];
  const install = (page, voices) => page.evaluate((voices) => speechSynthesis.install(voices), voices);
  const expectSaid = (page, texts) =>
    expect
      .poll(() => page.evaluate(() => speechSynthesis.queue.map(({ text, voice }) => `${voice.voiceURI}: ${text}`)))
      .toEqual(texts.map((text) => `local: ${text.replace(/<\/?\w+>/g, "")}`));
  const opening = ({ title, text, prompt }) => [title, text, prompt];
  const { steps, exitQuestion } = LESSONS.find(({ id }) => id === "challenge");

  test("only a local voice in the page's language reads, until the lesson is left", async ({ lab, page }) => {
    const step = steps[3];
    const [[wrong, reply], [other]] = step.task.slips;
    await lab.visit("#lesson=challenge&step=4");
    await expect(lab.button(wrong)).toBeVisible();
    await install(page, UNFIT);
    await expectAccessible(page);
    await expect(lab.button("Read aloud")).toHaveCount(0);
    await install(page, LOCAL);
    await lab.press("Read aloud");
    await expectSaid(page, [...opening(step), wrong, other, step.task.right]);
    await lab.press(wrong);
    await expectSaid(page, [reply]);
    await lab.press("Hint");
    await expectSaid(page, [`Hint 1. ${step.hints[0]}`]);
    await lab.press(step.task.right);
    await expectSaid(page, [`Right. ${step.moral}`]);
    await link(page, "Next").click();
    await expectSaid(page, [...opening(steps[4]), "Impossible"]);
    await lab.press("Stop reading");
    await expectSaid(page, []);
    await lab.press("Read aloud");
    await expectSaid(page, [...opening(steps[4]), "Impossible"]);
    await lab.visit("#view=lessons");
    await expectSaid(page, []);
    await page.goBack();
    await lab.press("Read aloud");
    await page.evaluate(() => speechSynthesis.queue[0].onerror({ error: "synthesis-failed" }));
    await expect(page.getByText("could not read the lesson")).toBeVisible();
    await expect(lab.button("Read aloud")).toBeVisible();
  });

  test("homework is read too, and keeps the keyboard's focus @full", async ({ lab, page }) => {
    await lab.visit("#lesson=challenge");
    await signIn(lab, await sentLink(lab, "Hand it in"), "Ada");
    await install(page, LOCAL);
    await lab.press("Read aloud");
    await expectSaid(page, opening(steps[0]));
    for (const _ of steps.slice(0, 5)) {
      await giveUp(lab);
      await link(page, "Next").click();
    }
    await new Pupil(page).use("button", steps[5].task.right);
    await expect(link(page, "Next")).toBeFocused();
    await page.keyboard.press("Enter");
    await expectSaid(page, ["What you found out", exitQuestion]);
  });
});
