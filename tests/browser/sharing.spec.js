import { checkMoves, fromLink, scramble, toLink } from "slidelab";
import { clipboard, copied, openPane, openShelf, saved, sentLink } from "./exchange.js";
import { expect, expectAccessible, test } from "./lab.js";

function shuffled(side) {
  const cell = (index) => (index === side * side ? "." : index);
  const row = (_, row) => Array.from({ length: side }, (_, col) => cell(row * side + col + 1)).join(" ");
  return scramble(Array.from({ length: side }, row).join("/"), { seed: 1 });
}

const box = (page, name) => page.getByRole("textbox", { name, exact: true });

test("one click copies the puzzle as it was set, and the dialog offers the position @full", async ({ lab, page }) => {
  await lab.open("2 1/3 .", "&g=snail&show=cycles&present=1");
  await lab.click([1, 0]);
  await lab.press("Share");
  await expect(page.getByText("Link copied. It opens the puzzle as it was set.")).toBeVisible();
  expect(fromLink(await clipboard(page))).toEqual({ board: "2 1/3 .", goal: "1 2/. 3" });
  expect(await clipboard(page)).toContain("&show=cycles&sum=");
  await openPane(lab, "Link");
  await page.getByLabel("Which board").selectOption("position");
  await expect.poll(async () => fromLink(await box(page, "Link").inputValue()).board).toBe("2 1/. 3");
});

test("with the player open, Share sends the start and its replay, writing within the click @full", async ({
  lab,
  page,
}) => {
  // As Safari does.
  await page.addInitScript(() => {
    const write = navigator.clipboard.write.bind(navigator.clipboard);
    navigator.clipboard.writeText = undefined;
    navigator.clipboard.write = (items) => (window.event?.type === "click" ? write(items) : Promise.reject());
  });
  await lab.open(". 1/3 2", "&moves=LU");
  await lab.press("To the end");
  await lab.press("Share");
  await expect(page.getByText("It shows the moves that are in the player.")).toBeVisible();
  const link = await clipboard(page);
  expect(fromLink(link).board).toBe(". 1/3 2");
  expect(checkMoves(link, new URLSearchParams(link).get("moves")).reachesGoal).toBe(true);

  await openPane(lab, "Link");
  await openPane(lab, "Guess");
  await lab.press("Close");
  await lab.press("Share");
  await expect(page.getByText("It shows the moves")).toBeVisible();
  expect(await clipboard(page)).toBe(link);
});

test("a solution's link begins at the puzzle as it was set, and a lesson's has no board @full", async ({ lab }) => {
  await lab.open("1 2 3/4 5 6/. 7 8");
  await lab.click([1, 0]);
  await lab.press("Solve");
  await lab.expectBoard("1 2 3/4 5 6/7 8 .");
  expect(await copied(lab, "Share")).toMatch(/b=1,2,3\/4,5,6\/.,7,8&moves=DUL2&/);
  expect(await sentLink(lab, "Solve it")).toMatch(/b=1,2,3\/4,5,6\/.,7,8&play=1&sum/);
  await lab.visit("#lesson=swaps");
  expect(await copied(lab, "Share")).toMatch(/#v=1&lesson=swaps&sum/);
});

test("where the clipboard is refused, the link is shown @full", async ({ lab, page }) => {
  await page.addInitScript(() => Object.defineProperty(navigator, "clipboard", { value: undefined }));
  await lab.open("1 2/3 .");
  await lab.press("Share");
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("by hand");
  expect(fromLink(await box(page, "Text to copy").inputValue()).board).toBe("1 2/3 .");
});

test("a long link is copied with a warning, and has no QR code @full", async ({ lab, page }) => {
  const board = shuffled(50);
  await lab.visit(toLink(board));
  await lab.press("Share");
  await expect(page.getByText(/^Link copied.*chat program/)).toBeVisible();
  expect(fromLink(await clipboard(page)).board).toBe(board);
  await openPane(lab, "Link");
  await expect(page.getByText("too long for a QR code")).toBeVisible();
});

test("a board too large for a link becomes a file, which opens whole @full", async ({ lab, page }) => {
  const link = toLink(shuffled(250), { goal: "snail" });
  await lab.visit(link);
  await lab.press("Share");
  await expect(page.getByText("too large for a link")).toBeVisible();
  const file = await saved(lab, "Save as a file");
  expect(file.name).toBe("slidelab-250x250-link.txt");

  await page.goto("about:blank");
  await lab.open("1 .");
  await lab.press("Paste or open…");
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), lab.press("Choose a file…")]);
  await chooser.setFiles({ ...file, mimeType: "text/plain" });
  await lab.press("Open");
  await expect(page.getByText("The goal is “snail”").first()).toBeVisible();
  await expect.poll(() => page.evaluate((link) => history.state?.fragment === link, link)).toBe(true);
});

test("a purpose changes the link and its QR code, but not the page", async ({ lab, page }) => {
  await lab.open("2 1/3 .");
  await openPane(lab, "Link");
  await openPane(lab, "Guess");
  await expect(box(page, "Link")).toHaveValue(/&quiz=1/);
  const link = await box(page, "Link").inputValue();
  await lab.expectResult("solvable", false);
  await expectAccessible(page);

  await lab.press("Show it large");
  const backdrop = (dialog) => getComputedStyle(dialog, "::backdrop").backgroundColor;
  for (const dialog of await page.locator("dialog[open]").all())
    expect(await dialog.evaluate(backdrop)).toMatch(/^rgb\(/);
  const code = page.getByRole("dialog", { name: "Scan to open the board" }).getByRole("img");
  expect((await code.boundingBox()).height).toBeGreaterThan(700);

  await page.goto("about:blank");
  await page.goto(link);
  await expect(page.getByRole("grid")).toContainText("tile 2tile 1");
  await expect(lab.result("solvable")).toHaveCount(0);
});

test("a frame shows the parts that are ticked for it, and a quiz works in the first release's sandbox", async ({
  lab,
  page,
}) => {
  await lab.open("1 2/. 3");
  await openPane(lab, "Frame");
  await page.getByLabel("Verdict").uncheck();
  await page.getByLabel("Parity meter").check();
  await expect(box(page, "HTML")).toHaveValue(/verdict=0&amp;meter=1&amp;swap=1.*allow="clipboard-write" sandbox=/);
  const plain = await box(page, "HTML").inputValue();
  const quiz = `<iframe src="./#b=blocks:A,A,.&quiz=1&view=embed" height="600" sandbox="allow-scripts allow-same-origin allow-popups"></iframe>`;

  await page.route("**/blog", (route) => route.fulfill({ contentType: "text/html", body: plain + quiz + quiz }));
  await page.goto("blog");
  const [first, second] = [0, 1].map((index) => page.locator("iframe").nth(index).contentFrame());
  await expect(first.locator("[data-meter]")).toBeVisible();
  await expect(first.locator("[data-result]")).toHaveCount(0);
  const entries = await page.evaluate(() => history.length);
  await second.getByLabel("Your answer").fill("2");
  await second.getByLabel("Your answer").press("Enter");
  await expect(second.getByText("Right: you said 2.")).toBeVisible();
  await second.getByRole("link", { name: "Summary" }).click();
  await expect(second.getByText("1 of 1 right").first()).toBeVisible();
  expect(await page.evaluate(() => history.length)).toBe(entries);
});

test("the board is copied and saved in each style, and a label stays text", async ({ lab, page }) => {
  await lab.visit(toLink('"=1+1" "<b>"/"\\\\input" .'));
  await openPane(lab, "Text");
  for (const [style, expected] of [
    ["Python", '["\\\\input", None]'],
    ["LaTeX", "\\textrm{\\textbackslash{}input}"],
    ["CSV", '"""=1+1""","""<b>"""'],
  ]) {
    await page.getByLabel("Write it as").selectOption(style);
    await expect.poll(() => box(page, "Text").inputValue()).toContain(expected);
    await lab.press("Copy");
    await expect.poll(() => clipboard(page)).toContain(expected);
  }
  const file = await saved(lab, "Save as a file");
  expect([file.name, file.buffer.toString()]).toEqual(["slidelab-2x2.csv", await clipboard(page)]);
  await expectAccessible(page);

  await page.getByLabel("Write it as").selectOption("Contest");
  await expect(page.getByText("fits no contest")).toBeVisible();
  await lab.open("2 1/3 .");
  await openPane(lab, "Text");
  await page.getByLabel("Write it as").selectOption("Contest");
  await expect(box(page, "Text")).toHaveValue("2 2\n..\n..\n2 1\n3 0\n");
});

test("each file has a name of its own, and only .txt is plain text @full", async ({ lab, page }) => {
  await page.addInitScript(() => {
    const create = URL.createObjectURL;
    URL.createObjectURL = (blob) => {
      window.lastType = blob.type;
      return create(blob);
    };
  });
  await lab.open("2 1/3 .");
  await openShelf(lab);
  await lab.press("Save");
  const described = async (button) =>
    `${(await saved(lab, button)).name} ${await page.evaluate(() => window.lastType)}`;
  const files = [await described("Export")];
  await lab.press("Close");
  for (const [pane, choice, button] of [
    ["Link", undefined, "Save as a file"],
    ["Text", "Python", "Save as a file"],
    ["Figure", "Plain", "Save SVG"],
    ["Figure", "Goal", "Save SVG"],
  ]) {
    await openPane(lab, pane);
    if (choice) await page.getByRole("dialog").getByRole("combobox").selectOption(choice);
    await openPane(lab);
    files.push(await described(button));
  }
  expect(files).toEqual([
    "slidelab-shelf.json application/json",
    "slidelab-2x2-link.txt text/plain",
    "slidelab-2x2.py application/octet-stream",
    "slidelab-2x2-plain.svg image/svg+xml",
    "slidelab-2x2-goal.svg image/svg+xml",
  ]);
});

test("on a phone with large text, no pane is wider than its dialog @full", async ({ lab, page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await lab.open("2 1/3 .");
  await page.evaluate(() => document.documentElement.style.setProperty("font-size", "200%"));
  for (const [pane, last] of [
    ["Link", "Show it large"],
    ["Text", "Copy"],
    ["Figure", "Save SVG"],
    ["Frame", "Copy"],
    ["Shelf", "Save"],
    ["Add boards…", "Deal and add"],
  ]) {
    await openPane(lab, pane);
    await expect(lab.button(last)).toBeVisible();
    expect(await page.getByRole("dialog").evaluate((d) => d.scrollWidth - d.clientWidth), pane).toBe(0);
  }
});

test("a link names a language only if the opened link did @full", async ({ lab, page }) => {
  for (const rest of ["", "&lang=en"]) {
    await page.goto("about:blank");
    await lab.open("2 1/3 .", rest);
    await openPane(lab, "Link");
    const language = async (name) =>
      (await box(page, name).inputValue()).match(/&(amp;)?lang=\w+/)?.[0].replace("amp;", "") ?? "";
    expect(await language("Link")).toBe(rest);
    await openPane(lab, "Guess");
    await expect(box(page, "Link")).toHaveValue(/quiz=1/);
    expect(await language("Link")).toBe(rest);
    await openPane(lab, "Frame");
    expect(await language("HTML")).toBe(rest);
  }
});
