// Fingers on the board. Playwright has only taps, so the touches go through Chromium's own protocol.
import { toLink } from "slidelab";
import { expect, Lab, test } from "./lab.js";

test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });

/** `touch(a, b)` puts the fingers there, landing any new ones; `touch()` lifts them all. */
async function fingers(page) {
  const device = await page.context().newCDPSession(page);
  let down = 0;
  return (...points) => {
    const type = points.length === 0 ? "touchEnd" : points.length > down ? "touchStart" : "touchMove";
    down = points.length;
    return device.send("Input.dispatchTouchEvent", { type, touchPoints: points.map(([x, y], id) => ({ x, y, id })) });
  };
}

async function swipe(touch, [x, y], rise) {
  for (let step = 0; step <= 5; step++) await touch([x, y - (rise * step) / 5]);
  await touch();
}

const cameraOf = async (page) =>
  (await page.locator(".board-view > canvas").getAttribute("data-camera")).split(" ").map(Number);

const LARGE = toLink(Array(40).fill(".".repeat(40)).join("/").replace(".", "O"));

test("in a frame, a swipe scrolls the page around it unless it slides a tile @full", async ({ page, baseURL }) => {
  const body = `<meta name="viewport" content="width=device-width"><body style="height: 4000px; margin: 0">
    <iframe src="${baseURL}#b=1,2,3/4,.,5/6,7,8&view=embed" style="border: 0; width: 100%; height: 600px"></iframe>`;
  await page.route("**/host.html", (route) => route.fulfill({ contentType: "text/html", body }));
  const touch = await fingers(page);
  const swipeUpFrom = async (cell) => {
    await page.goto("about:blank");
    await page.goto("host.html");
    const lab = new Lab(page.frames()[1]);
    await lab.result("solvable").waitFor();
    await swipe(touch, await lab.point(cell), 100);
    return lab;
  };

  await (await swipeUpFrom([2, 1])).expectBoard("1 2 3/4 7 5/6 . 8");
  expect(await page.evaluate(() => scrollY)).toBe(0);
  // A tile that cannot move, and one that can move only sideways.
  for (const cell of [
    [2, 2],
    [1, 0],
  ]) {
    const lab = await swipeUpFrom(cell);
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(30);
    await lab.expectBoard("1 2 3/4 . 5/6 7 8");
  }
});

test("two fingers move the board as far as they go, and draw nothing though one lands late @full", async ({
  lab,
  page,
}) => {
  await lab.visit(LARGE);
  await lab.press("Wall");
  await expect(page.getByText("Two fingers move the board.")).toBeVisible();
  await lab.press("Zoom in");
  await lab.press("Zoom in");
  const [x, y] = await lab.point([20, 18]);
  const [before, touch] = [await cameraOf(page), await fingers(page)];
  await touch([x - 40, y]);
  await touch([x, y]);
  for (const shift of [0, 20, 40, 60]) await touch([x + shift, y], [x + shift + 90, y]);
  await touch();
  await expect.poll(async () => Math.round((await cameraOf(page))[0] - before[0])).toBe(60);
  expect((await cameraOf(page))[2]).toBeCloseTo(before[2]);

  // One finger does draw, and its walls are the only ones.
  for (const col of [18, 19, 20]) await touch(await lab.point([21, col]));
  await touch();
  await expect.poll(async () => (await lab.linked()).board.replace(/[^X]/g, "")).toBe("XXX");
});
