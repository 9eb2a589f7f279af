// A seeded monkey uses the page. MONKEY_SEED and MONKEY_ROUNDS give other and longer runs.
import { analyze, countDominoes, countReachable } from "slidelab";
import { expect, test } from "./lab.js";

const SEED = Number(process.env.MONKEY_SEED ?? 1);
const ROUNDS = Number(process.env.MONKEY_ROUNDS ?? 24);
const ACTS_PER_ROUND = 6;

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
    await press(...names);
  };
  const tool = () => under("Build a board", "Slide", "Swap", "Wall", "Tile", "Empty", "Hole", "Glue", "Lay", "Erase");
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
  return [
    ...[click, click, click, drag, drag, tool, tool, kill, back],
    () => page.keyboard.press(pick(["ArrowUp", "ArrowDown", "ArrowLeft", "ArrowRight"])),
    () => press("Undo", "Undo", "Redo"),
    () => under("Build a board", "Tiles", "Tiles", "Dominoes"),
    () => press("Start", "Goal"),
    () => under("Play and ask", "Scramble", "Make it solvable", "Hint", "Solve", "Show me why", /^Random/),
    () => page.locator(".fold > details > summary").evaluateAll((all, index) => all[index]?.click(), random(3)),
    () => press("Rooms", "Inversions", "Cycles", "Checkerboard"),
    () => press("Cancel"),
  ];
}

function freshAnswers({ board, goal }) {
  if (!goal) return { movable: String(countDominoes(board).movable) };
  const options = { format: "board", goal };
  return { solvable: String(analyze(board, options).solvable), reachable: String(countReachable(board, options)) };
}

async function expectFreshAnswers(lab) {
  await expect(async () => {
    await lab.button("Try again").evaluateAll((buttons) => buttons.map((button) => button.click()));
    // Drawing on one side can leave the other with different tiles. Then there is no puzzle, and so no answer.
    if (await lab.page.locator(".verdict").getByText("need the same tiles").count()) {
      return expect(await lab.page.locator("[data-result]").count()).toBe(0);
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

test("whatever is done, the answers are those of a fresh analysis, and memory levels off", async ({ lab, page }) => {
  test.setTimeout(60_000 + ROUNDS * 10_000);
  await page.addInitScript(spy);
  const session = await page.context().newCDPSession(page);
  await lab.open("1 2 3 4/5 6 7 8/9 11 10 .");
  const random = seeded(SEED);
  const acts = actsOf(lab, random);
  const held = [];
  for (let round = 0; round < ROUNDS; round++) {
    for (let count = 0; count < ACTS_PER_ROUND; count++) await acts[random(acts.length)]();
    await expectFreshAnswers(lab);
    held.push(await bytesHeld(page, session));
  }
  // The first half loads the parts that come on demand.
  expect(held.at(-1) - held[ROUNDS >> 1]).toBeLessThan(2 * 2 ** 20);
  expect(page.workers().length).toBeLessThanOrEqual(8);
});
