// Lessons on paper, and their keys.
import { writeAssignment } from "slidelab";
import { LESSONS } from "../worded.js";
import { saved, sentLink } from "./exchange.js";
import { expect, test } from "./lab.js";

async function printed(lab, lesson) {
  await lab.visit(`#lesson=${lesson}`);
  const { hash } = new URL(await sentLink(lab, "Hand it in"));
  await lab.page.keyboard.press("Escape");
  await lab.visit(`${hash}&view=worksheet&sheet=both`);
  const [sheet, key] = ["Worksheet", "Key"].map((name) => lab.page.getByRole("region", { name, exact: true }));
  return { sheet, key, tasks: sheet.getByRole("listitem"), answers: key.locator(".answer-to-mark") };
}

test("a lesson has its maps and goal, and says which steps need a screen @full", async ({ lab, page }) => {
  const { sheet, tasks } = await printed(lab, "two-by-two");
  await expect(sheet.getByRole("img", { name: "Goal: 1 2/3 ." })).toBeVisible();
  await expect(tasks.nth(2).getByRole("img", { name: "Map of every position" })).toContainText(/Goal.*You are here/s);
  // After the 24 dots comes the pin "You are here". The goal is on the left ring.
  const [map, here] = await Promise.all(
    [tasks.nth(2).locator(".printed-map"), tasks.nth(2).locator(".printed-map rect").nth(24)].map((part) =>
      part.boundingBox(),
    ),
  );
  expect(here.x).toBeGreaterThan(map.x + map.width / 2);
  await expect(tasks.nth(1)).toContainText(/on a screen: .*#lesson=two-by-two&step=2/);
  await expect(page.getByText("Task 2 needs a screen.")).toBeVisible();
  await printed(lab, "searching");
  await expect(page.getByText(/Tasks 1, 3, 4,? and 5 need a screen/)).toBeVisible();
});

test("a key gives the answer first, and says how moves are written", async ({ lab }) => {
  const { key, answers } = await printed(lab, "two-by-two");
  await expect(answers).toHaveText([
    "1. Answer: 24.",
    /^2\. One way: Slide [UDLR]{11}\.$/,
    "3. Any moves will do. They should notice this:",
    "4. Tick “Clockwise from tile 1, the tiles read 1, 2, 3”.",
    "5. One way: Swap 3 and 2. Slide UL.",
    "6. In their own words. Look for these ideas:",
  ]);
  await expect(key).toContainText("UL2 is up, left, left");
  await expect(key).toContainText("An invariant is something no move changes.");
});

test("every step of every lesson has an answer in the key @full", async ({ lab }) => {
  test.slow();
  for (const { id, steps } of LESSONS) {
    const { answers } = await printed(lab, id);
    await expect(answers).toHaveText(Array(steps.length + 1).fill(/^\d\. \S/), { timeout: 20_000 });
  }
});

test("versions of one assignment are told apart", async ({ lab, page }) => {
  const task = (board) => ({ board, question: "possible" });
  const kept = [["2 1/3 ."], ["1 2/3 ."], ["1 2/3 .", "2 1/3 ."]].map(
    (boards) => writeAssignment({ title: "7B", tasks: boards.map(task) }).split("set=")[1],
  );
  await lab.visit("");
  await page.evaluate(
    (kept) => localStorage.setItem("slidelab-assignments", JSON.stringify({ version: 1, kept })),
    kept,
  );
  await lab.visit("#view=worksheet");
  await page.reload();
  await expect(page.getByLabel("What to print").locator("option")).toHaveText([
    /Fresh boards/,
    "7B · 1 task · newest",
    "7B · 1 task · version 2",
    "7B · 2 tasks · version 1",
  ]);
});

test("a printed step says nothing that needs a screen, and a map is grey on paper and on request @full", async ({
  lab,
  page,
}) => {
  const colours = (svg) => [...new Set(String(svg).match(/#[\da-f]{6}/g))].filter((hex) => !/#(..)\1\1/.test(hex));
  await lab.visit("#b=1,2/3,.&map=1");
  expect(colours((await saved(lab, "Save as SVG")).buffer)).not.toEqual([]);
  expect(colours((await saved(lab, "Save in black and white")).buffer)).toEqual([]);

  await lab.visit("#lesson=challenge");
  await expect(page.getByText("Tiles are orange")).toBeVisible();
  const { tasks } = await printed(lab, "challenge");
  await expect(tasks.first()).toContainText("only move there is. Slide the tiles into order.");
  const { sheet } = await printed(lab, "two-by-two");
  expect(colours(await sheet.locator(".printed-map").first().innerHTML())).toEqual([]);
});
