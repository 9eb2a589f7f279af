// Bridges, fences, wraps and graphs on the board.
import { paste } from "./exchange.js";
import { expect, expectAccessible, test } from "./lab.js";

const SOLVED = "1 2 3/4 5 6/7 8 .";

test("tiles cross a bridge by click, drag and key", async ({ lab, page }) => {
  const [before, after] = ["bridges 1-9: 1 2 3/4 5 6/7 8 .", "bridges 1-9: . 2 3/4 5 6/7 8 1"];
  await lab.open(before);
  await expect(page.locator("#cell-0")).toContainText("bridge to row 3, column 3");
  await lab.click([0, 0]);
  await lab.expectBoard(after);
  await lab.drag([2, 2], [0, 0]);
  await lab.expectBoard(before);
  await page.keyboard.press("b");
  await lab.expectBoard(after);
  await lab.press("Hint");
  await expect(page.getByText("Slide 1 to row 1, column 1.").first()).toBeVisible();
  await lab.press("Undo");
  await lab.expectBoard(before);
});

test("bridges and fences are drawn, taken away and undone", async ({ lab, page }) => {
  await lab.open("1 2 3/4 5 6/8 7 .");
  await lab.press("Bridge");
  await lab.drag([0, 0], [1, 1]);
  await lab.expectBoard("bridges 1-5: 1 2 3/4 5 6/8 7 .");
  await lab.drag([0, 0], [0, 1]);
  await expect(page.getByText("neighbours already").first()).toBeVisible();
  await lab.click([1, 1]);
  await lab.click([0, 0]);
  await lab.expectBoard("1 2 3/4 5 6/8 7 .");
  await lab.press("Fence");
  await lab.drag([0, 0.5], [1, 0.5]);
  await lab.expectBoard("fences 1-2 4-5: 1 2 3/4 5 6/8 7 .");
  for (const key of ["Home", "Enter", "ArrowRight", "Enter"]) await page.keyboard.press(key);
  await lab.expectBoard("fences 4-5: 1 2 3/4 5 6/8 7 .");
  await lab.press("Undo");
  await lab.press("Undo");
  await lab.expectBoard("1 2 3/4 5 6/8 7 .");
});

test("on a cylinder, a tile goes out at one edge and in at the other @full", async ({ lab }) => {
  await lab.open(SOLVED);
  await lab.press("Cylinder");
  await lab.press("Slide");
  await lab.drag([2, 0], [2, -0.65]);
  await lab.expectBoard("bridges 1-3 4-6 7-9: 1 2 3/4 5 6/. 8 7");
});

test("a graph is drawn from nothing, while the view keeps still", async ({ lab, page }) => {
  await lab.open(SOLVED);
  await lab.press("Graph");
  await expect(lab.button("Wall")).toHaveCount(0);
  await lab.press("New");
  await expect(page.getByRole("grid")).toHaveAttribute("aria-colcount", "1");
  const [first, second, third, moved] = [
    await lab.point([0, 0]),
    await lab.point([-2, -2]),
    await lab.point([0, -2]),
    await lab.point([1, -3]),
  ];
  async function drag(from, to) {
    await page.mouse.move(...from);
    await page.mouse.down();
    await page.mouse.move(...to, { steps: 5 });
    await page.mouse.up();
  }
  const expectGraph = (heading) => expect.poll(async () => (await lab.linked()).board.split(":")[0]).toBe(heading);
  await page.mouse.click(...second);
  await expectGraph("graph at 20,20 0,0");
  await page.mouse.click(...third);
  await lab.press("Line");
  await drag(first, moved);
  await drag(first, second);
  await drag(second, third);
  await drag(third, first);
  await expectGraph("graph 1-2 1-3 2-3 at 20,20 0,0 0,20");
  await lab.press("Place");
  await drag(third, moved);
  await expectGraph("graph 1-2 1-3 2-3 at 30,20 10,0 0,30");
  await expect(page.locator("#cell-0")).toContainText("place 1, with lines to 2 and 3");
  await expectAccessible(page);
  await page.mouse.click(...first);
  await page.mouse.click(...second);
  await page.mouse.click(...second);
  await expectGraph("graph 1-2 at 30,0 0,10");
  await lab.press("Start a new grid");
  await expect(page.getByRole("grid")).toHaveAttribute("aria-rowcount", "4");
});

test("on a graph, arrows go by the picture", async ({ lab, page }) => {
  await lab.visit(`#b=${encodeURIComponent("graph 1-2 1-3 2-3 at 0,0 20,0 20,20: a b .")}`);
  await page.getByRole("grid").focus();
  await page.keyboard.press("ArrowRight");
  await lab.expectBoard("graph 1-2 1-3 2-3 at 0,0 20,0 20,20: . b a");
  await page.keyboard.press("ArrowLeft");
  await lab.expectBoard("graph 1-2 1-3 2-3 at 0,0 20,0 20,20: b . a");
});

test("Build leads to pasting a list of lines @full", async ({ lab, page }) => {
  await lab.open(SOLVED);
  await lab.press("Graph");
  await lab.press("Paste a list of lines");
  await page.getByRole("dialog").getByRole("textbox").fill("1-2 2-3 3-1");
  await expect(page.getByRole("dialog").locator("[aria-busy=false] canvas")).toBeVisible();
  await page.getByRole("dialog").getByRole("button", { name: "Open", exact: true }).click();
  await lab.expectBoard("graph 1-2 1-3 2-3: 1 2 .");
});

test("a pasted graph comes with a key to its places' numbers, and no word of rows @full", async ({ lab, page }) => {
  await lab.open(SOLVED);
  await paste(page, "a-x x-b b-a");
  await page.getByRole("button", { name: /A graph with numbered tiles/ }).click();
  await lab.expectBoard("graph 1-2 1-3 2-3: 1 2 .");
  await expect(page.getByText("a → 1, x → 2, b → 3")).toBeInViewport();
  await expect(page.getByText("The goal has the tiles in order")).toBeVisible();
  await expect(lab.button("Rows").or(page.getByText("“rows”"))).toHaveCount(0);
});
