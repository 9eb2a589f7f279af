import { readFileSync } from "node:fs";
import { expect, expectAccessible, test } from "./lab.js";
import { keepRunning } from "./workers.js";

const HUARONG = "#b=blocks:B,A,A,C/B,A,A,C/D,E,E,F/D,G,H,F/I,.,.,J&g=?,?,?,?/?,?,?,?/?,?,?,?/?,A,A,?/?,A,A,?";
const CORNER = "#b=blocks:A,.,./B,B,./.,.,.&g=?,?,?/?,?,?/?,?,A";

const card = (lab, name) => lab.page.getByRole("region", { name });
const verdict = (lab) => card(lab, "Can it reach the goal?");
const counter = (lab) => lab.page.locator(".move-counter");

/** Drags through cells, each given as "row column". */
async function trace(lab, ...cells) {
  const points = [];
  for (const cell of cells) points.push(await lab.point(cell.split(" ").map(Number)));
  await lab.page.mouse.move(...points[0]);
  await lab.page.mouse.down();
  for (const point of points.slice(1)) await lab.page.mouse.move(...point, { steps: 3 });
  await lab.page.mouse.up();
}

async function countIn(lab, metric) {
  await lab.press("More");
  await lab.press("How moves are counted");
  await lab.page.getByRole("radio", { name: new RegExp(`^${metric}`) }).check();
  await lab.press("Close");
}

test("a puzzle is drawn, shared and solved on a phone @full", async ({ lab, page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await lab.open();
  await lab.press("Build a board");
  await lab.press("Blocks");
  await lab.resize(3, 4, "New board");
  await expect(verdict(lab)).toContainText("There is no goal yet");
  await lab.press("Draw");
  await trace(lab, "0 0", "1 0", "1 1");
  await trace(lab, "0 2", "0 3");
  await trace(lab, "2 2", "2 3");
  await lab.press("Split");
  await trace(lab, "0 3");
  await lab.expectBoard("blocks: A . B D/A A . ./. . C C");
  await lab.press("Join");
  await trace(lab, "0 2", "0 3");
  await lab.press("Move");
  await trace(lab, "0 2", "1 2");
  await lab.expectBoard("blocks: A . . ./A A B B/. . C C");
  await lab.press("Goal");
  await trace(lab, "1 0", "1 2");
  await lab.expectResult("solvable", true);
  await expect(verdict(lab)).toContainText("The shortest way has 3 moves");
  await expectAccessible(page);

  await lab.unfold("For puzzle makers");
  await lab.press("Copy a play-only link");
  await expect(page.getByText("Play-only link copied").first()).toBeVisible();
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await page.goto("about:blank");
  await page.goto(link);
  await expect(card(lab, "Your turn")).toContainText(/Par\s*3/);
  await expect(page.locator("[data-result]")).toHaveCount(0);
  await trace(lab, "2 2", "2 0");
  await trace(lab, "1 2", "2 2");
  await trace(lab, "1 0", "1 2");
  await expect(card(lab, "Your turn")).toContainText("That is par!");
});

test("a piece follows a drag round a corner, as one move and one undo, and a reload keeps it", async ({
  lab,
  page,
}) => {
  await lab.visit(CORNER);
  await lab.expectResult("solvable", true);
  await lab.press("Hint");
  await expect(page.getByText("Slide A right 2, then down 2. The goal is 1 move away.").first()).toBeVisible();
  await trace(lab, "0 0", "2 2");
  await lab.expectBoard("blocks: . . ./B B ./. . A");
  await expect(counter(lab)).toContainText("Goal reached in 1 move");
  await countIn(lab, "Lines");
  await expect(counter(lab)).toContainText("2 moves");
  await lab.press("Undo");
  await lab.expectBoard("blocks: A . ./B B ./. . .");
  await lab.press("Redo");
  await lab.expectBoard("blocks: . . ./B B ./. . A");
  await page.reload();
  await expect(counter(lab)).toContainText("Goal reached in 2 moves");
});

test("the keyboard draws, sets the goal and slides", async ({ lab, page }) => {
  await lab.visit("#b=blocks:A,.,./.,.,.");
  const type = async (tool, ...keys) => {
    await lab.press(tool);
    await page.getByRole("grid").focus();
    for (const key of keys) await page.keyboard.press(key);
  };
  await lab.press("Build a board");
  await type("Join", "Enter", "ArrowDown", "Enter");
  await type("Goal", "Enter", "End", "Enter");
  await expect(page.locator("#cell-2")).toHaveText("empty, goal of A");
  await type("Play and ask", "Home", "ArrowRight", "ArrowRight");
  await lab.expectBoard("blocks: . . A/. . A");
  await expect(counter(lab)).toContainText("Goal reached in 1 move");
});

test("Huarong Dao has its three lengths, its map, and a figure", async ({ lab, page }) => {
  await lab.visit(`${HUARONG}&map=1`);
  await lab.expectResult("reachable", 25955);
  await expect(card(lab, "Reachable positions")).toContainText("25,955 positions");
  await expect.poll(async () => (await page.locator(".map-way.halo").getAttribute("d")).split("L").length).toBe(117);
  const view = () => page.locator(".map-picture > svg").getAttribute("viewBox");
  await lab.press("Zoom the map in");
  const [zoomed, box] = [await view(), await lab.button(/^Map\./).boundingBox()];
  await page.mouse.move(box.x + 100, box.y + 100);
  await page.mouse.down();
  await page.mouse.move(box.x + 160, box.y + 160, { steps: 3 });
  await page.mouse.up();
  await expect.poll(view).not.toBe(zoomed);
  await expect(counter(lab)).toHaveText("");
  await expect(verdict(lab)).toContainText("81 moves");
  await countIn(lab, "Steps");
  await expect(verdict(lab)).toContainText("116 moves");
  await countIn(lab, "Lines");
  await lab.press("Solve");
  await lab.press("To the end");
  await expect(card(lab, "Move player")).toContainText("90 of 90");
  await expect(counter(lab)).toContainText("Goal reached in 90 moves");

  await lab.press("Send or save");
  await lab.press("Figure");
  const [file] = await Promise.all([page.waitForEvent("download"), lab.press("Save SVG")]);
  expect(readFileSync(await file.path(), "utf8")).toContain("Goal A");
});

test("on a crowded map, a click beside a marker counts as one on it @full", async ({ lab, page }) => {
  async function clickBeside(pin) {
    await page.locator(`.map-pin.${pin}`).scrollIntoViewIfNeeded();
    const { x, y, width, height } = await page.locator(`.map-pin.${pin}`).boundingBox();
    await page.mouse.move(x + width / 2 + 12, y + height / 2 + 6);
    await page.locator(".map-preview").waitFor();
    const preview = await page.locator(".map-preview").innerText();
    await page.mouse.down();
    await page.mouse.up();
    return preview;
  }
  await lab.visit(`${HUARONG}&map=1`);
  expect(await clickBeside("here")).toBe("You are here");
  expect(await clickBeside("goal")).toBe("116 steps away");
  await expect(counter(lab)).toContainText("Goal reached");
});

test("an impossible puzzle gives its reason", async ({ lab }) => {
  await lab.visit("#b=blocks:A,B,.&g=?,?,A");
  await lab.expectResult("solvable", false);
  await expect(verdict(lab)).toContainText("All 3 positions were tried");
});

test("a search that is stopped gives no verdict @full", async ({ lab, page }) => {
  await keepRunning(page, "reason");
  await lab.visit(CORNER);
  await verdict(lab).getByRole("button", { name: "Cancel" }).click();
  await expect(verdict(lab)).toContainText("Not known");
  await expect(lab.result("solvable")).toHaveCount(0);
});

test("a designer's finds are shown, and change the board only when picked @full", async ({ lab, page }) => {
  await keepRunning(page, "harder", [3]);
  await lab.visit("#b=cars:.,.,B,./A,A,B,./.,.,.,./C,C,.,.&g=?,?,?,?/?,?,A,A/?,?,?,?/?,?,?,?");
  await lab.unfold("For puzzle makers");
  await expect(card(lab, "For puzzle makers")).toContainText("never moves C. Take away C");
  await lab.press("By sliding");
  await lab.press(/A board that takes 3 moves/);
  await expect(verdict(lab)).toContainText("The shortest way has 3 moves");

  await lab.press("Make it harder");
  const best = page.locator(".finds > button").first();
  await best.waitFor();
  await card(lab, "For puzzle makers").locator(".reply").getByRole("button", { name: "Cancel" }).click();
  await expect(card(lab, "For puzzle makers")).toContainText("The hardest that was found");
  const length = Number.parseInt(await best.innerText(), 10);
  expect(length).toBeGreaterThan(3);
  await page.getByText("For puzzle makers").click();
  await expect(best).toHaveCount(0);
  await lab.unfold("For puzzle makers");
  await best.click();
  await expect(verdict(lab)).toContainText(`The shortest way has ${length} moves`);
});
