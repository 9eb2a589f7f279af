import { expect, test } from "./lab.js";

test("a stroke paints every cell it crosses, and is undone as one", async ({ lab }) => {
  await lab.open("1 2 3/4 5 6/7 8 .");
  await lab.press("Wall");
  await lab.drag([0, 0], [0, 2]);
  await lab.expectBoard("# # #/4 5 6/7 8 .");
  await lab.expectResult("reachable", 360);
  await lab.press("Undo");
  await lab.expectBoard("1 2 3/4 5 6/7 8 .");
  await lab.page.keyboard.press("Control+Shift+z");
  await lab.expectBoard("# # #/4 5 6/7 8 .");
});

test("each tool draws its own kind of cell @full", async ({ lab }) => {
  await lab.open("1 2 #/4 5 .");
  for (const [tool, cell] of [
    ["Tile", [0, 2]],
    ["Glue", [0, 0]],
    ["Empty", [1, 0]],
  ]) {
    await lab.press(tool);
    await lab.click(cell);
  }
  await lab.expectBoard("#1 2 3/. 5 .");
});

test("a typed label stays text", async ({ lab, page }) => {
  await lab.open("1 2/3 .");
  await lab.press("Tile");
  await lab.click([0, 0]);
  await page.keyboard.type("<img src=x> &/");
  await page.keyboard.press("Enter");
  await lab.expectBoard('"<img src=x> &/" 2/3 .');
  await expect(page.getByRole("grid")).toContainText("tile <img src=x> &/");
  await expect(page.locator("img")).toHaveCount(0);
});

test("lifting and swapping two tiles flips the verdict, by two clicks or one drag @full", async ({ lab }) => {
  await lab.open();
  await lab.expectResult("solvable", false);
  await lab.press("Swap");
  await lab.click([3, 1]);
  await lab.click([3, 2]);
  await lab.expectResult("solvable", true);
  await lab.drag([0, 0], [2, 2]);
  await lab.expectResult("solvable", false);
});

test("the goal is picked by name or drawn, and follows the board's walls", async ({ lab }) => {
  const goal = async () => (await lab.linked()).goal;
  await lab.open("1 2 3/4 5 .");
  await lab.press("Goal");
  await lab.press("Snail");
  await expect.poll(goal).toBe("1 2 3/. 5 4");
  await lab.press("Swap");
  await lab.drag([0, 0], [0, 1]);
  await expect.poll(goal).toBe("2 1 3/. 5 4");
  await lab.press("Start");
  await lab.press("Wall");
  await lab.click([0, 2]);
  await expect.poll(goal).toBe("2 1 #/. 5 4");
});

test("an edit of the goal leaves the start alone, and says which tiles differ meanwhile @full", async ({
  lab,
  page,
}) => {
  const label = async (cell, text) => {
    await lab.click(cell);
    await page.keyboard.type(text);
    await page.keyboard.press("Enter");
  };
  await lab.open("3 1/2 .");
  await lab.press("Goal");
  await lab.press("Your own");
  await lab.press("Tile");
  await label([0, 0], "2");
  const difference = page.getByText("the board has an extra 1, and the goal has an extra 2").first();
  await expect(difference).toBeAttached();
  await expect(lab.result("solvable")).toHaveCount(0);
  await page.reload();
  await expect(difference).toBeAttached();
  await lab.press("Goal");
  await lab.press("Tile");
  await label([0, 1], "1");
  await expect.poll(() => lab.linked()).toMatchObject({ board: "3 1/2 .", goal: "2 1/3 ." });
  await lab.press("Snail");
  await lab.press("Your own");
  await expect.poll(() => lab.linked()).toMatchObject({ board: "3 1/2 .", goal: "2 1/3 ." });
});

test("glue keeps the goal, and taking glue or a wall away brings back what was there @full", async ({ lab }) => {
  await lab.open("2 1/a .");
  await lab.press("Glue");
  await lab.click([0, 0]);
  await lab.expectBoard("#2 1/a .");
  await lab.expectResult("solvable", false);
  await lab.click([0, 0]);
  await lab.press("Wall");
  await lab.drag([1, 0], [1, 1]);
  await lab.expectBoard("2 1/# #");
  await lab.drag([1, 0], [1, 1]);
  await expect.poll(() => lab.linked()).toMatchObject({ board: "2 1/a .", goal: "1 2/a ." });
});

test("undo turns to the side on which it can be seen @full", async ({ lab }) => {
  await lab.open("1 2/3 .");
  await lab.click([1, 0]);
  await lab.press("Goal");
  await lab.press("Undo");
  await expect(lab.button("Start")).toHaveAttribute("aria-pressed", "true");
});

test("resizing keeps the drawing, and a size past the limit keeps the board @full", async ({ lab, page }) => {
  await lab.open("2 1/3 .");
  await lab.resize(2, 3);
  await lab.expectBoard("2 1 4/3 . 5");
  await lab.resize(3000, 3000);
  await expect(page.getByRole("alert")).toContainText("4,000,000");
  await lab.expectBoard("2 1 4/3 . 5");
});

test("a 500×500 board can be zoomed into and edited @full", async ({ lab }) => {
  await lab.open();
  await lab.resize(500, 500, "New board");
  await lab.expectResult("solvable", true);
  for (let step = 0; step < 5; step++) await lab.press("Zoom in");
  await lab.press("Swap");
  await lab.drag([250, 250], [250, 252]);
  await lab.expectResult("solvable", false);
  await expect.poll(async () => (await lab.linked()).board.includes(" 125253 125252 125251 ")).toBe(true);
});

test("a board can be drawn by keyboard alone @full", async ({ lab, page }) => {
  await lab.open("1 2/3 .");
  await lab.button("Build a board").press("Enter");
  await lab.button("Wall").press("Enter");
  await page.getByRole("grid").focus();
  for (const key of ["ArrowRight", "Enter", "ArrowLeft", "F2", "A", "Enter"]) await page.keyboard.press(key);
  await lab.expectBoard("A #/3 .");
});

test("an own goal that is taken up again has the walls that were built meanwhile @full", async ({ lab }) => {
  await lab.open("1 2 3 4 5/6 7 8 9 10/11 12 13 14 .");
  await lab.button("Build a board").click();
  for (const name of ["Your own", "Rows", "Start", "Wall"]) await lab.press(name);
  await lab.drag([1, 1], [1, 2]);
  for (const name of ["Your own", "Swap"]) await lab.press(name);
  await lab.drag([0, 0], [0, 1]);
  await expect
    .poll(() => lab.linked())
    .toEqual({ board: "1 2 3 4 5/6 # # 9 10/11 12 13 14 .", goal: "2 1 3 4 5/6 # # 9 10/11 12 13 14 ." });
});

for (const side of ["Start", "Goal"]) {
  test(`a wall on the ${side} shows on both sides, says so, and gives each its tile back @full`, async ({
    lab,
    page,
  }) => {
    const puzzle = { board: "4 1 3/7 2 5/8 . 6", goal: "1 2 3/4 5 6/7 8 ." };
    await lab.open(puzzle.board);
    await lab.button("Build a board").click();
    for (const name of ["Your own", side, "Wall"]) await lab.press(name);
    await lab.click([0, 0]);
    await expect(page.getByRole("status").getByText("has the same walls, glue and size")).toBeVisible();
    await lab.press("Tile");
    await lab.click([0, 0]);
    await expect.poll(() => lab.linked().catch(() => undefined)).toEqual(puzzle);
  });
}

test("a goal that a wall has left with other tiles is mended in one press, and stays in hand at another size @full", async ({
  lab,
}) => {
  await lab.open("2 1/3 .", "&g=1,2/3,.");
  await lab.press("Wall");
  await lab.click([0, 0]);
  await lab.press("Give the goal the start's tiles");
  await expect.poll(async () => (await lab.linked()).goal).toBe("# 1/3 .");
  await lab.page.getByLabel("Columns").fill("3");
  await lab.press("Resize");
  await expect(lab.button("Goal")).toHaveAttribute("aria-pressed", "true");
});
