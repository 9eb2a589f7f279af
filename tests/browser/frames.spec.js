// Frames in an article on another origin, in the sandbox that the manual gives.
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { fromLink } from "slidelab";
import { FRAME_ALLOW, FRAME_SANDBOX, frameSize } from "../../www/src/exchange/frame.ts";
import { saved } from "./exchange.js";
import { test as base, expect, expectAccessible, Lab } from "./lab.js";

const EIGHT = "#b=1,2,3/4,5,6/7,8,.";
const IMPOSSIBLE = "#b=1,2,3/4,5,6/8,7,.";
const DOMINOES = "#d=O<><>/^^<>^/vvO^v/<>OvO";
const BLOCKS = "#b=blocks:A,A,./B,.,.&g=?,?,?/?,A,A";

/** `embed(link)` opens an article that has it in a frame, and gives that frame to be handled like the page. */
const test = base.extend({
  embed: async ({ lab: { page }, baseURL }, use) => {
    let article;
    const server = createServer((_, response) => response.writeHead(200, { "Content-Type": "text/html" }).end(article));
    await once(server.listen(0, "127.0.0.1"), "listening");
    await use(async (link, { width = 700, height = 600, above = 0 } = {}) => {
      const source = `${baseURL}${link}&view=embed`.replaceAll("&", "&amp;");
      article = `<!doctype html><link rel="icon" href="data:,"><input autofocus><div style="height: ${above}px"></div>
        <iframe src="${source}" width="${width}" height="${height}" sandbox="${FRAME_SANDBOX}" allow="${FRAME_ALLOW}"></iframe>
        <div style="height: 2000px"></div>`;
      await page.goto(`http://localhost:${server.address().port}/`);
      const frame = await (await page.locator("iframe").elementHandle()).contentFrame();
      await frame.getByRole("main").waitFor();
      const framed = new Lab(frame);
      framed.click = async (cell) => page.mouse.click(...(await framed.point(cell)));
      return [frame, framed];
    });
    server.close();
    server.closeAllConnections();
  },
});

/** How many of the board's pixels have just this colour. */
const pixelsOf = (frame, colour) =>
  frame.locator(".board-view > canvas").evaluate((canvas, colour) => {
    const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
    return data.filter((_, at) => at % 4 === 0 && ((data[at] << 16) | (data[at + 1] << 8) | data[at + 2]) === colour)
      .length;
  }, colour);

const expectColour = (frame, colour) => expect.poll(() => pixelsOf(frame, colour)).toBeGreaterThan(20);

const reading = (frame) =>
  frame.locator("[data-meter]").evaluate(({ dataset }) => [dataset.order, dataset.empty, dataset.meter]);

test("the manual's snippet has the sandbox that is tested", () => {
  expect(readFileSync("docs/sharing.md", "utf8")).toContain(`sandbox="${FRAME_SANDBOX}" allow="${FRAME_ALLOW}"`);
});

for (const width of [420, 700]) {
  test(`a slide flips both sides of the meter, and a swap one, at ${width} px`, async ({ embed, context }) => {
    const { height } = frameSize({ meter: true, title: "Parity" });
    const [frame, framed] = await embed(`${EIGHT}&meter=1&swap=1&title=Watch%20%3Cb%3Ethis`, { width, height });
    await expect(frame.getByRole("heading", { name: "Watch <b>this" })).toBeVisible();
    await expect.poll(() => reading(frame)).toEqual(["even", "even", "agree"]);
    const place = await framed.point([0, 0]);
    await framed.click([2, 1]);
    await expect.poll(() => reading(frame)).toEqual(["odd", "odd", "agree"]);
    await framed.button("Swap").click();
    await framed.click([0, 0]);
    await framed.click([0, 1]);
    await expect.poll(() => reading(frame)).toEqual(["even", "odd", "differ"]);
    await framed.expectResult("solvable", false);
    await expect(frame.locator(".meter")).toBeInViewport({ ratio: 1 });
    expect(await framed.point([0, 0])).toEqual(place);

    await framed.button("Slide").click();
    await framed.click([1, 1]);
    const out = frame.getByRole("link", { name: "Open in slidelab" });
    await expect.poll(async () => fromLink(await out.getAttribute("href")).board).toBe("2 1 3/4 . 6/7 5 8");
    const [tab] = await Promise.all([context.waitForEvent("page"), out.click()]);
    await expect.poll(() => reading(tab)).toEqual(["odd", "even", "differ"]);
    await expect(tab.getByRole("button", { name: "Swap", exact: true })).toBeVisible();
    await expect(tab.getByRole("banner")).toBeVisible();
  });
}

test("overlays and pictures show with their captions, and without the verdict @full", async ({ embed }) => {
  for (const [link, colour, caption] of [
    [`${IMPOSSIBLE}&show=cycles`, 0x2f6fde, "Arrows lead each tile home"],
    [`${IMPOSSIBLE}&show=checkerboard`, 0xdccfa9, "The empty cell"],
    [`${IMPOSSIBLE}&show=inversions`, 0xefede8, "inversion"],
    [`${IMPOSSIBLE}&show=rooms`, 0xcf2e22, "its own room"],
    [`${IMPOSSIBLE}&picture=cat`, 0xf49d3f, "Goal"],
    [`${DOMINOES}&show=reach`, 0x1a8a4a, "Green dots"],
    [`${DOMINOES}&show=directions`, 0xf7cd74, "Flat dominoes"],
  ]) {
    const [frame] = await embed(`${link}&verdict=0`, { width: 420 });
    await expectColour(frame, colour);
    await expect(frame.getByRole("main")).toContainText(caption);
    await expect(frame.locator("body")).not.toContainText(/impossible|solvable|covered/i);
    await expect(frame.locator("[data-meter], [data-result], summary")).toHaveCount(0);
  }
});

test("each panel shows if the link asks for it", async ({ embed }) => {
  for (const [link, part] of [
    [`${EIGHT}&permutations=1`, "text=This position"],
    [`${EIGHT}&search=bfs`, "select:has(option:checked[value=bfs])"],
    [`${EIGHT}&method=glued-grid`, "text=Glued Grid"],
    [`${EIGHT}&moves=RD`, "text=0 of 2"],
    ["#b=1,2/3,.&walk=1", "text=0 of 24 moves"],
    ["#b=1,2/3,.&distances=1", ".histogram"],
    [`${EIGHT}&map=1&distances=1`, ".histogram"],
    [`${DOMINOES}&map=1`, ".map"],
    [`${BLOCKS}&map=1`, ".map"],
  ]) {
    const [frame] = await embed(link);
    await expect(frame.locator(part).first()).toBeVisible();
    await expect(frame.locator("[data-meter], .fold")).toHaveCount(0);
  }
});

test("a frame counts moves as its link does @full", async ({ embed }) => {
  const [frame, framed] = await embed(`${IMPOSSIBLE}&metric=lines`);
  await framed.click([2, 0]);
  await expect(frame.locator(".move-counter")).toContainText("1 move");
});

test("the map follows the slides, and is saved as a figure of that position @full", async ({ embed, page }) => {
  const [frame, framed] = await embed("#b=1,2/3,.&map=1");
  const pin = frame.locator(".map-pin.here");
  const before = await pin.getAttribute("style");
  await framed.click([1, 0]);
  await expect(pin).not.toHaveAttribute("style", before);
  const { name, buffer } = await saved({ page, press: (name) => framed.press(name) }, "Save as SVG");
  expect(name).toBe("slidelab-2x2-map.svg");
  const svg = buffer.toString();
  expect(svg).toContain("<title>A map of positions. The 24 ");
  // Each arrangement is a dot, and the pin "You are here" is two shapes, on the map and in the key.
  expect(svg.match(/<rect/g)).toHaveLength(24 + 4);
  expect(fromLink(svg).board).toBe("1 2/. 3");
});

test("a frame never scrolls the article, or takes its focus", async ({ embed, page }) => {
  const [frame, framed] = await embed("#b=1,2,3/4,.,5&search=astar&map=1&meter=1&moves=L", { width: 420, above: 500 });
  await frame.locator(".map").waitFor();
  await expect(page.locator("input")).toBeFocused();
  await framed.button("Step").evaluate((button) => {
    button.focus({ preventScroll: true });
    button.click();
  });
  await expect(frame.getByRole("main")).toContainText("1 expanded");
  expect(await page.evaluate(() => scrollY)).toBe(0);
});

test("a task's link out is the task as it was set @full", async ({ embed }) => {
  const [frame, framed] = await embed("#b=1,2,3/4,.,5&play=1&picture=cat");
  await expectColour(frame, 0xf49d3f);
  await framed.click([1, 0]);
  await expect(frame.locator(".move-counter")).toContainText("1 move");
  const address = await frame.getByRole("link", { name: "Open in slidelab" }).getAttribute("href");
  expect(address).toMatch(/#v=1&b=1,2,3\/4,\.,5&picture=cat&play=1&sum=/);
});

test("in a phone's article the board gets the room, Swap says how, and the goal leaves the board in sight @full", async ({
  embed,
}) => {
  const [frame, framed] = await embed(`${EIGHT}&meter=1&swap=1`, {
    width: 350,
    height: frameSize({ meter: true, swap: true }).height,
  });
  await framed.click([2, 1]);
  await expect(frame.getByText("once the empty cell is home")).toBeInViewport({ ratio: 1 });
  const [[left], [right]] = [await framed.point([0, 0]), await framed.point([0, 2])];
  expect(1.5 * (right - left)).toBeGreaterThan(200);
  await framed.button("Swap").click();
  await expect(frame.getByText("Pick two tiles")).toBeInViewport({ ratio: 1 });
  await framed.button("Goal").click();
  const [goal, board] = await Promise.all(["dialog", ".board-view"].map((part) => frame.locator(part).boundingBox()));
  expect(goal.y).toBeGreaterThan(board.y + board.height);
});

test("a frame is accessible @full", async ({ lab, page }) => {
  await lab.visit(`${IMPOSSIBLE}&meter=1&swap=1&show=cycles&title=Parity&view=embed`);
  await page.locator("[data-meter]").waitFor();
  await expectAccessible(page);
});

test("the site has a picture for link previews", async ({ lab, page }) => {
  await lab.visit("");
  const tag = (name) => page.locator(`meta[property="og:${name}"]`).getAttribute("content");
  expect(await tag("title")).toContain("slidelab");
  const png = await (await page.request.get(await tag("image"))).body();
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([1200, 630]);
});
