// The dialog for sending: what it keeps, what it leaves out, and what it tells the sender.
import { readFileSync } from "node:fs";
import { readAssignment } from "slidelab";
import { openPane, openShelf, saved, sentLink } from "./exchange.js";
import { expect, test } from "./lab.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

async function dealPack(lab) {
  await openPane(lab, "Solve it", "Add levels…", "Deal and add");
  await expect(lab.button(/^Take out board/)).toHaveCount(6);
}

test("a photo has its tick however it came into a pack, and unticking takes it out of every level", async ({
  lab,
  page,
}) => {
  await lab.open("1 2 3/4 5 6/7 . 8");
  const code = await page.evaluate(() => document.createElement("canvas").toDataURL("image/jpeg").split(",")[1]);
  await lab.open("1 2 3/4 5 6/7 . 8", `&picture=1${Buffer.from(code, "base64").toString("base64url")}`);
  const pictured = async () =>
    readAssignment(await sentLink(lab)).tasks.filter(({ board }) => board.includes("picture")).length;
  await dealPack(lab);
  await openPane(lab, "Add levels…");
  await page.getByLabel("Add from").selectOption("mine");
  await openPane(lab, "Add The laboratory's board");
  await expect.poll(pictured).toBe(7);
  await page.getByLabel("Send a small copy").uncheck();
  await expect.poll(pictured).toBe(0);
  await lab.press("Close");
  await openPane(lab, "Bring back the last 7 boards");
  await expect(page.getByLabel("Send a small copy")).not.toBeChecked();
  await expect.poll(pictured).toBe(0);
});

test("a pack comes back after a reload, and from the shelf @full", async ({ lab, page }) => {
  await lab.open("1 2 3/4 5 6/7 . 8");
  await dealPack(lab);
  await page.getByLabel("Title").fill("Mine");
  await expect.poll(async () => readAssignment(await sentLink(lab)).title).toBe("Mine");
  const address = await sentLink(lab);
  await page.reload();
  expect(await sentLink(lab)).not.toContain("set=");
  await openPane(lab, "Bring back the last 6 boards");
  await expect.poll(() => sentLink(lab)).toBe(address);
  await page.getByLabel("Title").fill("");
  await expect.poll(() => sentLink(lab)).not.toBe(address);
  const untitled = await sentLink(lab);
  await openPane(lab, "Shelf", "Save");
  await expect(page.getByText("Saved “Pack of 6 levels”.")).toBeVisible();
  expect((await page.locator(".shelf-keeping").boundingBox()).height).toBeLessThan(100);
  await page.reload();
  await openShelf(lab);
  await lab.press("Send Pack of 6 levels");
  await expect(lab.button("Paper")).toBeVisible();
  expect(await sentLink(lab)).toBe(untitled);
});

test("a pack that a tab stored in version 1 comes back", async ({ lab, page }) => {
  const stored = readFileSync("tests/fixtures/pack-v1.json", "utf8");
  await lab.open("2 1/3 .");
  await page.evaluate((stored) => sessionStorage.setItem("slidelab-pack", stored), stored);
  await openPane(lab, "Bring back the last 6 boards");
  await expect.poll(() => sentLink(lab)).toContain(`play=1&set=${JSON.parse(stored).code}`);
});

test("a challenge that was received keeps its secret on the shelf", async ({ lab, page }) => {
  await lab.open("2 1/3 .", "&play=1&title=Dare");
  await openPane(lab, "Shelf", "Save");
  await expect(page.getByText("Saved “Dare”.")).toBeVisible();
  await lab.open("1 2/. 3");
  await openPane(lab, "Shelf", "Save");
  await lab.press("Close");
  await openShelf(lab);
  await expect(lab.button("Open Dare")).toBeEnabled();
  await expect(lab.button("Send Dare")).toHaveCount(0);
  await lab.visit("#view=set");
  await page.getByLabel("Add from").selectOption("mine");
  await expect(page.locator(".offers button")).toHaveText([/laboratory/, /2/]);
});

test("a lesson is added to an assignment once", async ({ lab, page }) => {
  await lab.visit("#view=set");
  await page.getByLabel("Add from").selectOption("lessons");
  await lab.press("Add Swaps are even or odd");
  await expect(page.locator(".set-tasks > li")).toHaveCount(8);
  await lab.press("Add Swaps are even or odd");
  await expect(page.getByText("That lesson is already added.")).toBeVisible();
  await expect(page.locator(".set-tasks > li")).toHaveCount(8);
});

test("Back closes a dialog, and leaves the board @full", async ({ lab, page }) => {
  await lab.open("2 1/3 .");
  await lab.open("1 2/. 3");
  await openPane(lab);
  await page.evaluate(() => history.back());
  await expect(page.getByRole("dialog")).toHaveCount(0);
  await lab.expectBoard("1 2/. 3");
  await openShelf(lab);
  await page.getByRole("dialog").waitFor();
  await lab.open("2 1/3 .");
  await expect(page.getByRole("dialog")).toHaveCount(0);
});

test("the sender can look whether a challenge is impossible, and its file opens as a challenge @full", async ({
  lab,
  page,
}) => {
  await lab.open("2 1/3 .");
  await openPane(lab, "Solve it");
  const fold = page.getByRole("region", { name: "Is it a fair challenge?" });
  await expect(fold).not.toContainText("impossible");
  await lab.unfold("Is it a fair challenge?");
  await expect(fold).toContainText("Answer: impossible");
  const par = page.getByLabel("Par", { exact: true });
  const address = page.getByRole("textbox", { name: "Link", exact: true });
  await par.pressSequentially("1234567");
  await expect(address).not.toHaveValue(/par=/);
  await par.fill("12");
  await expect(address).toHaveValue(/par=12&/);
  const file = await saved(lab, "Save as a file");
  await expect(page.getByText("drop the file on the page")).toBeInViewport();
  await lab.press("Close");
  await lab.press("Paste or open…");
  await page.locator("dialog input[type=file]").setInputFiles({ ...file, mimeType: "text/plain" });
  await expect(page.getByRole("dialog").getByText("Challenge", { exact: true })).toBeVisible();
  await expect(page.getByRole("dialog")).not.toContainText(/cell|mpossible/);
  await lab.press("Open");
  await expect(page.getByRole("definition")).toHaveText(["0", "12", "0:00"]);
});

test("on a phone, Copy is in view, and its news covers no button @full", async ({ lab, page }) => {
  await page.setViewportSize({ width: 390, height: 720 });
  await lab.open("2 1/3 .");
  const code = await page.evaluate(() => document.createElement("canvas").toDataURL("image/jpeg").split(",")[1]);
  await lab.open("2 1/3 .", `&picture=1${Buffer.from(code, "base64").toString("base64url")}`);
  await openPane(lab, "Solve it");
  await expect(lab.button("Copy")).toBeInViewport({ ratio: 1 });
  await lab.press("Copy");
  const { y, height } = await page.locator(".notice").boundingBox();
  expect(y + height).toBeLessThan(80);
});

test("pasted boards that are in doubt offer their readings", async ({ lab, page }) => {
  await lab.visit("#view=set");
  await lab.page.getByLabel("Add from").selectOption("paste");
  await page.getByLabel("Boards or their links").fill("1 2 3/4 5 6/8 7 .\n1 2 3/4 . 6/7 5 8");
  await page
    .locator(".choices")
    .getByRole("button", { name: /boards|list/i })
    .click();
  await lab.press("Add 2 boards");
  await expect(page.locator(".set-tasks > li")).toHaveCount(2);
});

test("each way has a few controls of its own, and a frame has what the laboratory shows @full", async ({
  lab,
  page,
}) => {
  await lab.visit("#b=2,1/3,.&show=cycles&map=1");
  const controls = page
    .getByRole("dialog")
    .locator(":is(button, input, select, textarea, a):not(.segmented *):visible");
  // Close and Add boards… are always there.
  for (const [way, count] of Object.entries({ Link: 5, Paper: 2, Figure: 4, Text: 4, Shelf: 3, Frame: 5 })) {
    await openPane(lab, way);
    await expect(controls, way).toHaveCount(2 + count);
  }
  await expect(page.getByRole("textbox", { name: "HTML" })).toHaveValue(/show=cycles&amp;map=1/);
});
