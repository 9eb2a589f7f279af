// A seeded monkey uses the page. MONKEY_SEED and MONKEY_ROUNDS give other and longer runs.
import { analyze, countDominoes, countReachable, writeAssignment } from "slidelab";
import { isFull } from "../full.js";
import { paste } from "./exchange.js";
import { becomeCopy, expect, tabOf, test } from "./lab.js";
import { giveUp, signIn } from "./teaching.js";

const SEED = Number(process.env.MONKEY_SEED ?? 1);
const ROUNDS = Number(process.env.MONKEY_ROUNDS ?? (isFull ? 18 : 10));
const ACTS_PER_ROUND = 6;
const SCREENS = { desktop: { width: 1280, height: 800 }, phone: { width: 390, height: 720 } };

const [PLAY, BUILD] = ["Play and ask", "Build a board"];

function seeded(seed) {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

/** Runs in the page before its own scripts, to keep what the monkey kills and weighs. */
function spy() {
  Object.assign(window, { workers: new Set(), memories: [] });
  window.Worker = class extends Worker {
    constructor(...args) {
      super(...args);
      this.addEventListener("message", () => window.workers.add(this), { once: true });
    }
    terminate() {
      window.workers.delete(this);
      super.terminate();
    }
  };
  const { instantiate } = WebAssembly;
  WebAssembly.instantiate = async (...args) => {
    const instance = await instantiate(...args);
    window.memories.push(instance.exports.memory);
    return instance;
  };
}

function actsOf(lab, random) {
  const { page } = lab;
  const pick = (items) => items[random(items.length)];
  const cell = async () => {
    // A graph's places lie anywhere, and its bare ground takes new ones.
    if (await page.locator("#board td", { hasText: /: place \d/ }).count()) {
      return page.locator(".board-view > canvas").evaluate(
        ({ dataset, clientWidth, clientHeight }, [down, across]) => {
          const [x, y, scale] = dataset.camera.split(" ").map(Number);
          return [(down * clientHeight - y) / scale - 0.5, (across * clientWidth - x) / scale - 0.5];
        },
        [0.2 + random(60) / 100, 0.2 + random(60) / 100],
      );
    }
    const size = (name) => page.getByRole("grid").getAttribute(`aria-${name}count`);
    return [random(await size("row")), random(await size("col"))];
  };
  // Whatever is not there at this moment is skipped.
  const press = (...names) =>
    lab.button(pick(names)).evaluateAll((buttons) => buttons.find((button) => button.checkVisibility())?.click());
  const click = async () => lab.click(await cell());
  const drag = async () => lab.drag(await cell(), await cell());
  const under = async (section, ...names) => {
    await press(section);
    if (section === BUILD) await page.locator(".build-card").waitFor();
    await press(...names);
  };
  const tool = () =>
    under(
      BUILD,
      /^(Slide|Move)$/,
      /^(Swap|Lift)$/,
      "Wall",
      /^(Tile|Lay|Draw)$/,
      /^(Empty|Erase)$/,
      /^(Glue|Hole|Join)$/,
      /^(Free|Split)$/,
      /^(Bridge|Line)$/,
      /^(Fence|Place)$/,
    );
  const arrow = () => page.keyboard.press(pick(["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"]));
  const label = async () => {
    await press("Tile");
    await click();
    if (!(await page.locator(".label-editor").count())) return;
    await page.keyboard.insertText(pick(["1", "7", "99", "A", "a-rather-long-label"]));
    await page.keyboard.press("Enter");
  };
  const slide = async () => {
    await press(PLAY);
    await page.getByRole("grid").focus();
    for (let count = 0; count < 3; count++) await arrow();
  };
  // Chance would never solve a board by hand. Each is new, since the address would bring back an earlier attempt.
  let lastTile = 100;
  const compare = async () => {
    await page.evaluate((tile) => {
      location.hash = `b=1,2,3/4,5,6/7,.,${tile}`;
    }, ++lastTile);
    await expect(page.getByRole("grid")).toContainText(`tile ${lastTile}`);
    await press(PLAY);
    await page.getByRole("grid").focus();
    for (const key of ["Right", "Left", "Left"]) await page.keyboard.press(`Arrow${key}`);
    await expect(async () => {
      for (const name of ["Try again", "Compare"]) await press(name);
      await lab.button("Close the player").waitFor({ timeout: 5000 });
    }).toPass({ timeout: 30_000 });
  };
  const kill = () => page.evaluate((index) => [...workers][index % workers.size]?.terminate(), random(100));
  const back = () =>
    page.evaluate(
      () =>
        navigation.canGoBack &&
        navigation.back().finished.then(
          () => {},
          () => {},
        ),
    );
  const acts = {
    click,
    drag,
    tool,
    kill,
    back,
    arrow,
    slide,
    label,
    compare,
    undo: () => press("Undo", "Undo", "Redo"),
    kind: () => under(BUILD, "Tiles", "Tiles", "Dominoes", "Blocks"),
    shape: () => under(BUILD, "Flat", "Cylinder", "Torus", "Graph", "Tidy", "Add a place", "Start a new grid"),
    side: () => press("Start", "Goal"),
    goal: () => under(BUILD, "Your own", "Your own", "Rows"),
    goalLabel: () => under(BUILD, "Your own").then(label),
    ask: () => under(PLAY, "Scramble", "Make it solvable", "Hint", "Solve", "Show me why", /^Random/),
    fold: () => page.locator(".fold > details > summary").evaluateAll((all, index) => all[index]?.click(), random(3)),
    overlay: () => press("Rooms", "Inversions", "Cycles", "Checkerboard"),
    stop: () => press("Cancel", "Close the player"),
  };
  const likelier = { click, drag, tool, slide, kind: acts.kind, undo: acts.undo };
  return [acts, likelier].flatMap(Object.entries);
}

/** Runs in the page, and gives the work that it shows. */
function workShown() {
  const all = (selector, read) => [...document.querySelectorAll(selector)].map(read);
  const text = (element) => element.textContent;
  return {
    side: all("#board", (grid) => grid.ariaLabel),
    // A piece that is lifted has yet to move.
    cells: all("#board tr", (row) => [...row.cells].map((cell) => text(cell).replace(/, held|: .*/g, "")).join(" | ")),
    moves: all(".move-counter", text),
    ways: all(".attempt button:enabled", (button) => button.ariaLabel),
    section: all("nav [aria-current=true]", text),
    tool: all(".play-bar [aria-pressed=true]", text),
  };
}

/** Checks that a reload would show the same work, by reloading a copy of the tab. The page's own memory lives on. */
function reloadCheck(page, copy) {
  let checked;
  return async () => {
    // All in one task, since the player may be moving the board.
    const [shown, tab] = await page.evaluate(`dispatchEvent(new Event("pagehide")), [(${workShown})(), (${tabOf})()]`);
    const now = JSON.stringify([shown, tab]);
    if (now === checked) return;
    checked = now;
    await becomeCopy(copy, tab);
    await copy.getByRole("main").waitFor();
    await expect.poll(() => copy.evaluate(workShown), "a reload shows the same work").toEqual(shown);
  };
}

async function expectNoWiderThanScreen(page) {
  const width = await page.evaluate(() => document.documentElement.scrollWidth);
  expect(width, "the page is no wider than the screen").toBeLessThanOrEqual(page.viewportSize().width);
}

function freshAnswers({ board, goal }) {
  // Blocks are answered by a search, which on a monkey's board may take longer than the whole test.
  if (/^(blocks|cars):/.test(board)) return {};
  if (!goal) return { movable: String(countDominoes(board).movable) };
  const options = { format: "board", goal };
  return { solvable: String(analyze(board, options).solvable), reachable: String(countReachable(board, options)) };
}

async function expectFreshAnswers(lab) {
  await expect(async () => {
    await lab.button("Try again").evaluateAll((buttons) => buttons.map((button) => button.click()));
    // Drawing on one side can leave the other with different tiles. Then there is no verdict.
    if (await lab.page.locator(".verdict").getByText("need the same tiles").count()) {
      return expect(await lab.result("solvable").count()).toBe(0);
    }
    const shown = await lab.page
      .locator("[data-result]")
      .evaluateAll((all) => Object.fromEntries(all.map(({ dataset }) => [dataset.result, dataset.value])));
    expect(shown).toMatchObject(freshAnswers(await lab.linked()));
  }).toPass({ timeout: 30_000 });
}

async function bytesHeld(page, session) {
  await session.send("HeapProfiler.collectGarbage");
  const { usedSize } = await session.send("Runtime.getHeapUsage");
  return usedSize + (await page.evaluate(() => memories.reduce((sum, memory) => sum + memory.buffer.byteLength, 0)));
}

test.describe.configure({ mode: "parallel" });

for (const [index, [screen, viewport]] of Object.entries(SCREENS).entries()) {
  test.describe(`on a ${screen} @full`, () => {
    test.use({ viewport });

    test("whatever is done, it fits, no work is lost, the answers are fresh, and memory levels off", async ({
      lab,
      page,
      context,
    }) => {
      test.setTimeout(60_000 + ROUNDS * 15_000);
      context.setDefaultTimeout(30_000);
      await page.addInitScript(spy);
      const session = await context.newCDPSession(page);
      const expectReloadToKeepWork = reloadCheck(page, await context.newPage());
      await lab.open("1 2 3 4/5 6 7 8/9 11 10 .");
      const random = seeded(SEED + 1000 * index);
      const acts = actsOf(lab, random);
      const held = [];
      for (let round = 0; round < ROUNDS; round++) {
        for (let count = 0; count < ACTS_PER_ROUND; count++) {
          const [name, act] = acts[random(acts.length)];
          await test.step(`seed ${SEED}, round ${round}, act ${count}: ${name}`, async () => {
            await act();
            await expectNoWiderThanScreen(page);
            await expectReloadToKeepWork();
          });
        }
        await expectFreshAnswers(lab);
        await expectNoWiderThanScreen(page);
        held.push(await bytesHeld(page, session));
      }
      // The first half loads the parts that come on demand.
      expect(held.at(-1) - held[ROUNDS >> 1]).toBeLessThan(2 * 2 ** 20);
      expect(page.workers().length).toBeLessThanOrEqual(8);
    });
  });
}

const TASK = { board: "1 2 3/4 5 6/8 7 .", question: "possible" };
const ROOMS = {
  "a quiz": "#b=1,2,3/4,5,6/8,7,.&quiz=1&show=cycles&meter=1&map=1&moves=R",
  "a challenge": "#b=1,2,3/4,5,6/8,7,.&play=1&search=astar&method=glued-grid",
  "a pack": `${writeAssignment({
    tasks: [
      { ...TASK, board: "8 6 7/2 5 4/3 . 1" },
      { ...TASK, board: "6 4 7/8 5 ./3 2 1" },
    ],
  })}&play=1`,
  homework: writeAssignment({
    showsAnswers: true,
    tasks: [TASK, { ...TASK, question: "swap" }, { ...TASK, question: "explain" }],
  }),
};

/** Committing to an answer and giving up are the two ways to see one, the next two say who is there, and the logo leaves. */
const DELIBERATE = /^(Solvable|Impossible|Check|Give up|Yes, go on|Start|slidelab)$/;

const SECRET = "Ada's own words";

/** Presses one of all the other controls, whichever the page offers, but stays in English. */
const pressAny = (page, choice) =>
  page.evaluate(
    ([choice, deliberate]) => {
      const within = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document;
      const controls = [...within.querySelectorAll("button:enabled:not(.languages *), a, summary")].filter(
        (control) => control.checkVisibility() && !new RegExp(deliberate).test(control.textContent),
      );
      const control = controls[choice % controls.length];
      // A link into a new tab is followed here, to see where it leads.
      if (control?.target) location.assign(control.href);
      else control?.click();
    },
    [choice, DELIBERATE.source],
  );

for (const [name, fragment] of Object.entries(ROOMS)) {
  test(`in ${name}, nothing leads to the answer, or to the last student's`, async ({ lab, page }) => {
    const random = seeded(SEED + fragment.length);
    const isNamed = name === "homework";
    await (isNamed ? signIn(lab, fragment, "Ada") : lab.visit(fragment));
    if (name === "a quiz" || isNamed) await page.getByLabel("Your reason").fill(SECRET);
    await giveUp(lab);
    await expect(page.getByText("You gave up")).toBeVisible();

    await lab.visit(fragment);
    const acts = [
      ...Array(5).fill(() => pressAny(page, random(1000))),
      () => page.keyboard.press(["ArrowUp", "ArrowLeft", "Escape", "Control+z", "h", "s"][random(6)]),
      () => paste(page, TASK.board),
      () => page.evaluate(() => navigation.canGoBack && history.back()),
      () => page.reload(),
    ];
    for (let step = 0; step < 3 * ROUNDS; step++) {
      await test.step(`seed ${SEED}, step ${step}`, async () => {
        await page.locator(".task").waitFor();
        if (
          step > ROUNDS &&
          (await page.getByLabel("Your full name").isVisible()) &&
          !(await page.locator("dialog").count())
        ) {
          await page.getByLabel("Your full name").fill("Bo");
          await lab.press("Start");
        }
        await acts[random(acts.length)]();
        await page.locator(".task").waitFor();
        const shown = await page.evaluate(() =>
          [
            document.body.textContent,
            ...[...document.querySelectorAll("textarea, input")].map(({ value }) => value),
          ].join("\n"),
        );
        expect(shown).not.toMatch(/Ada|[Gg]ave up|Answer:|✕ Impossible|✓ Solvable|Hint|Scramble|Parity/);
        expect(await page.locator("[data-result], [data-meter]").count()).toBe(0);
      });
    }
  });
}
