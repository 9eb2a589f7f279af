import { figure, toLink } from "slidelab";
import { openPane, saved } from "./exchange.js";
import { expect, expectAccessible, test } from "./lab.js";

/** Opens a saved SVG as a document of its own, which no policy protects. */
async function openSvg(context, { buffer }) {
  const page = await context.newPage();
  await page.route("**/figure.svg", (route) => route.fulfill({ contentType: "image/svg+xml", body: buffer }));
  await page.goto("figure.svg");
  return page;
}

/** A saved PNG's size, and the colours that it has. */
const inspectPng = (page, { buffer }) =>
  page.evaluate(async (base64) => {
    const image = await createImageBitmap(new Blob([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))]));
    const { width, height } = image;
    const context = new OffscreenCanvas(width, height).getContext("2d");
    context.drawImage(image, 0, 0);
    const pixels = new Set(new Uint32Array(context.getImageData(0, 0, width, height).data.buffer));
    const hex = (pixel) => [0, 8, 16].map((shift) => ((pixel >> shift) & 255).toString(16).padStart(2, "0")).join("");
    return { width, height, colours: [...pixels].map(hex) };
  }, buffer.toString("base64"));

test("a label stays text in an SVG", async ({ lab, context }) => {
  const labels = ["</text><b>", "<script>", "&amp;", '"]]>', "<!--", "日本"];
  const cells = [...labels, "a\u0001\uffff"].map((label) => JSON.stringify(label));
  await lab.visit(toLink(`${cells.join(" ")} .`));
  await openPane(lab, "Figure");
  await lab.page.getByLabel("What the figure shows").selectOption("Plain");
  const svg = await openSvg(context, await saved(lab, "Save SVG"));
  expect(await svg.locator("text").allTextContents()).toEqual([...labels, "a\ufffd\ufffd"]);
  const tags = await svg.evaluate(() => [...new Set([...document.querySelectorAll("*")].map((e) => e.tagName))]);
  expect(tags).toEqual(["svg", "title", "rect", "text"]);
});

test("figures show the overlay that is on the board, or none @full", async ({ lab, page, context }) => {
  const LIGHT_SQUARE = "dccfa9";
  await lab.open("1 2 3/4 5 .");
  await lab.unfold("Parity");
  await lab.press("Checkerboard");
  await openPane(lab, "Figure");
  await expectAccessible(page);
  const svg = await openSvg(context, await saved(lab, "Save SVG"));
  await expect(svg.locator(`rect[fill="#${LIGHT_SQUARE}"]`)).toHaveCount(3);
  expect((await inspectPng(page, await saved(lab, "Save PNG"))).colours).toContain(LIGHT_SQUARE);
  await lab.page.getByLabel("What the figure shows").selectOption("Plain");
  expect((await saved(lab, "Save SVG")).buffer.toString()).not.toContain(LIGHT_SQUARE);
});

test("a very long board still fits a canvas", async ({ lab, page, context }) => {
  const row = ".".repeat(30_000);
  await lab.visit(toLink(`O${row.slice(1)}/${row}/${row}`));
  await openPane(lab, "Figure");
  await expect(page.getByText("drawn from afar")).toBeVisible();
  const { width, height, colours } = await inspectPng(page, await saved(lab, "Save PNG"));
  expect(width).toBeLessThan(16_384);
  expect(width / height).toBeGreaterThan(1000);
  expect(colours.length).toBeGreaterThan(1);
  const svg = await openSvg(context, await saved(lab, "Save SVG"));
  await expect(svg.locator("image")).toHaveCount(1);
});

test("a picture goes into both kinds of file, also in black and white @full", async ({ lab, page }) => {
  await lab.open("1 2 3/4 . 5", "&picture=cat");
  await openPane(lab, "Figure");
  expect((await saved(lab, "Save SVG")).buffer.toString().match(/<image/g)).toHaveLength(1);
  expect((await inspectPng(page, await saved(lab, "Save PNG"))).colours).toContain("f49d3f");
  await page.getByLabel("Black and white").check();
  const { colours } = await inspectPng(page, await saved(lab, "Save PNG"));
  const spread = (hex) => Math.max(...Buffer.from(hex, "hex")) - Math.min(...Buffer.from(hex, "hex"));
  expect(colours.filter((hex) => spread(hex) > 2)).toEqual([]);
});

test("an inlined figure shows its picture under the page's policy @full", async ({ lab, page }) => {
  await lab.visit("");
  await page.evaluate(
    (svg) => {
      document.body.innerHTML = svg;
    },
    figure("1 2/3 .", { picture: "cat" }),
  );
  await expect
    .poll(async () => (await inspectPng(page, { buffer: await page.screenshot() })).colours)
    .toContain("f49d3f");
});

test("a dropped figure opens as its link", async ({ lab, page }) => {
  await lab.visit("");
  const dataTransfer = await page.evaluateHandle((svg) => {
    const data = new DataTransfer();
    data.items.add(new File([svg], "figure.svg", { type: "image/svg+xml" }));
    return data;
  }, figure("#b=2,3/1,.&show=cycles&picture=rocket&metric=lines"));
  await page.locator("main").dispatchEvent("drop", { dataTransfer });
  await expect(page).toHaveURL(/b=2,3\/1,\.&metric=lines&picture=rocket&show=cycles/);
});
