// What the answers say and offer on a floor with bridges or lines.
import { handIn, mark, writeAssignment } from "slidelab";
import { expect, expectAccessible, test } from "./lab.js";
import { expectShown } from "./teaching.js";

const ODD = "bridges 1-5:1 2 3/4 5 6/8 7 .";
const TRICKY = "graph 1-2 1-6 2-3 3-4 3-7 4-5 5-6 6-7:2 1 3 4 5 6 .";

for (const rest of ["", "&view=embed&show=checkerboard"]) {
  test(`the empty cell is walked round an odd cycle, and that is undone (${rest}) @full`, async ({ lab, page }) => {
    await lab.open("bridges 7-9:1 2 3/4 5 6/8 7 .", rest);
    await expect(page.getByText("This cycle has 3 cells")).toBeVisible();
    await lab.press("Walk round it");
    await expect(page.getByText("3 of 3")).toBeVisible();
    await expectShown(page, "1 2 3/4 5 6/7 8 .");
    await page.keyboard.press("Control+z");
    await expectShown(page, "1 2 3/4 5 6/8 7 .");
  });
}

test("the verdict names the group, and a quiz shows neither that nor the cycle @full", async ({ lab, page }) => {
  await lab.open(TRICKY);
  await expect(page.getByText("The puzzle’s group is PGL(2,5).")).toBeVisible();
  await lab.unfold("Reachable positions");
  await expect(page.getByText("PGL(2,5), the 120 orders of the tricky six")).toBeVisible();
  await expectAccessible(page);
  await lab.open(ODD, "&quiz=1");
  await expect(lab.button("Impossible")).toBeVisible();
  await expect(page.getByText(/cycle|group/)).toHaveCount(0);
});

test("tasks on a graph are marked, and their key names the tiles that slide @full", async ({ lab, page }) => {
  const [lap, swapped] = ["2 3 6 4 5 1 .", "2 1 3 4 5 6 ."].map((tiles) => TRICKY.replace(/:.*/, `: ${tiles}`));
  const asked = [
    [swapped, "possible", "no"],
    [swapped, "positions", "840"],
    [swapped, "swap", "0 1"],
    [lap, "solve", "3>7 2>3 1>2 6>1 7>6"],
  ];
  const set = writeAssignment({ tasks: asked.map(([board, question]) => ({ board, question })) });
  const [{ marks }] = mark(
    set,
    handIn(
      set,
      "Ada",
      asked.map(([, , given]) => ({ given })),
    ),
  ).students;
  expect(marks.map(({ outcome }) => outcome)).toEqual(asked.map(() => "right"));
  expect(() => writeAssignment({ tasks: [{ board: lap, question: "inversions" }] })).toThrow("cannot be asked");
  await lab.visit(`${set}&view=worksheet&sheet=key`);
  await expect(page.getByText("Slide 6, 3, 2, 1, 6.")).toBeVisible();
});

test("over a bridge a search is offered only the estimates that hold @full", async ({ lab, page }) => {
  await lab.open(ODD, "&search=astar");
  await expect(page.getByLabel("Estimate").locator("option")).toHaveText(["None", "Misplaced tiles"]);
  await lab.press("Step");
  await expect(page.getByText("1 expanded")).toBeVisible();
});
