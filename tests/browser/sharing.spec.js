import { fromLink, scramble, toLink } from "slidelab";
import { encode } from "uqr";
import { clipboard, openPane, saved } from "./exchange.js";
import { expect, expectAccessible, test } from "./lab.js";

function shuffled(side) {
  const cell = (index) => (index === side * side ? "." : index);
  const row = (_, row) => Array.from({ length: side }, (_, col) => cell(row * side + col + 1)).join(" ");
  return scramble(Array.from({ length: side }, row).join("/"), { seed: 1 });
}

const box = (page, name) => page.getByRole("textbox", { name, exact: true });

test("one click copies the board as it now stands, with its goal", async ({ lab, page }) => {
  await lab.open("1 2/3 .", "&g=snail&show=cycles&present=1");
  await lab.click([1, 0]);
  await lab.press("Share");
  await expect(page.getByText("Link copied.")).toBeVisible();
  expect(fromLink(await clipboard(page))).toEqual({ board: "1 2/. 3", goal: "1 2/. 3" });
  expect(await clipboard(page)).toContain("&show=cycles&sum=");
});

test("where the clipboard is refused, the link is shown", async ({ lab, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await lab.open("1 2/3 .");
  await lab.press("Share");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("by hand");
  expect(fromLink(await box(page, "Link").inputValue()).board).toBe("1 2/3 .");
});

test("a long link is copied with a warning, and has no QR code", async ({ lab, page }) => {
  const board = shuffled(50);
  await lab.visit(toLink(board));
  await lab.press("Share");
  await expect(page.getByText(/^Link copied.*chat program/)).toBeVisible();
  expect(fromLink(await clipboard(page)).board).toBe(board);
  await openPane(lab, "Link");
  await expect(page.getByText("too long for a QR code")).toBeVisible();
});

test("a board too large for a link becomes a file, which opens whole", async ({ lab, page }) => {
  const link = toLink(shuffled(250), { goal: "snail" });
  await lab.visit(link);
  await lab.press("Share");
  await expect(page.getByText("too large for a link")).toBeVisible();
  const file = await saved(lab, "Save as a file");
  expect(file.name).toBe("slidelab-250x250.txt");

  await page.goto("about:blank");
  await lab.open("1 .");
  await lab.press("Paste or open…");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), lab.press("Choose a file…")]);
  await chooser.setFiles({ ...file, mimeType: "text/plain" });
  await lab.press("Open");
  await expect(lab.button("Goal: snail")).toBeVisible();
  await expect.poll(() => page.evaluate((link) => history.state === link, link)).toBe(true);
});

test("the quiz switch changes the link and its QR code, but not the page", async ({ lab, page }) => {
  await lab.open("2 1/3 .");
  await openPane(lab, "Link");
  await page.getByLabel("Make it a quiz").check();
  await expect(box(page, "Link")).toHaveValue(/&quiz=1/);
  const link = await box(page, "Link").inputValue();
  await lab.expectResult("solvable", false);
  await expectAccessible(page);

  await lab.press("Show it large");
  const code = page.getByRole("dialog", { name: "Scan to open the board" }).getByRole("img");
  expect((await code.boundingBox()).height).toBeGreaterThan(700);
  const squares = await code.evaluate((svg) => {
    const [path, places] = [svg.querySelector("path"), Array.from({ length: svg.viewBox.baseVal.width }, (_, i) => i)];
    return places.map((y) => places.map((x) => path.isPointInStroke(new DOMPoint(x + 0.5, y + 0.5))));
  });
  expect(squares).toEqual(encode(link, { border: 4 }).data);

  await page.goto("about:blank");
  await page.goto(link);
  await expect(page.getByRole("grid")).toContainText("tile 2tile 1");
  await expect(lab.result("solvable")).toHaveCount(0);
});

test("the embedded view plays in another page, and leads to the full one", async ({ lab, page }) => {
  await lab.open("1 2/. 3");
  await openPane(lab, "Embed");
  const plain = await box(page, "HTML").inputValue();
  await page.getByLabel("Make it a quiz").check();
  await expect(box(page, "HTML")).toHaveValue(/quiz=1/);
  const quiz = await box(page, "HTML").inputValue();

  await page.route("**/blog", (route) => route.fulfill({ contentType: "text/html", body: plain + quiz }));
  await page.goto("blog");
  const [first, second] = [0, 1].map((index) => page.locator("iframe").nth(index).contentFrame());
  await expect(first.getByText("✓ Solvable")).toBeVisible();
  await expect(first.getByRole("banner")).toHaveCount(0);
  await expect(second.getByText("Can it reach the goal?")).toBeVisible();
  await expect(second.getByText("✓ Solvable")).toHaveCount(0);
  await expect(second.getByRole("link")).toHaveAttribute("href", /quiz=1/);

  const entries = await page.evaluate(() => history.length);
  await first.getByRole("grid").press("ArrowLeft");
  await expect(first.getByText("Goal reached")).toBeVisible();
  await expect(first.getByRole("link")).toHaveAttribute("href", page.url().replace("blog", toLink("1 2/3 .")));
  expect(await page.evaluate(() => history.length)).toBe(entries);

  await lab.open("1 2/. 3", "&view=embed");
  await lab.expectResult("solvable", true);
  await expectAccessible(page);
});

test("the board is copied and saved in each style, and a label stays text", async ({ lab, page }) => {
  await lab.visit(toLink('"=1+1" "<b>"/"\\\\input" .'));
  await openPane(lab, "Text");
  for (const [style, expected] of [
    ["Python", '["\\\\input", None]'],
    ["LaTeX", "\\textrm{\\textbackslash{}input}"],
    ["CSV", '"""=1+1""","""<b>"""'],
  ]) {
    await lab.press(style);
    await expect.poll(() => box(page, "Text").inputValue()).toContain(expected);
    await lab.press("Copy");
    await expect.poll(() => clipboard(page)).toContain(expected);
  }
  const file = await saved(lab, "Save as a file");
  expect([file.name, file.buffer.toString()]).toEqual(["slidelab-2x2.csv", await clipboard(page)]);
  await expectAccessible(page);

  await lab.press("Contest");
  await expect(page.getByText("fits no contest")).toBeVisible();
  await lab.open("2 1/3 .");
  await expect(box(page, "Text")).toHaveValue("2 2\n..\n..\n2 1\n3 0\n");
});
