import { readFileSync } from "node:fs";
import { expect, expectAccessible, test } from "./lab.js";

test.use({ contextOptions: { reducedMotion: "reduce" } });

/** The strongest channel at the middle of each cell of the top row. */
async function expectColours(lab, colours) {
  const read = (canvas) => {
    const [x, y, scale] = canvas.dataset.camera.split(" ").map(Number);
    const density = canvas.width / canvas.clientWidth;
    return [0.5, 1.5].map((col) => {
      const pixel = [
        ...canvas.getContext("2d").getImageData(density * (x + col * scale), density * (y + 0.7 * scale), 1, 1).data,
      ].slice(0, 3);
      return Math.max(...pixel) - Math.min(...pixel) < 100
        ? "plain"
        : ["red", "green", "blue"][pixel.indexOf(Math.max(...pixel))];
    });
  };
  await expect.poll(() => lab.page.locator(".board-view canvas").first().evaluate(read)).toEqual(colours);
}

/** Drops a JPEG of red, green and blue thirds that has a comment in it, as a camera's has its place. */
async function dropPhoto() {
  const canvas = new OffscreenCanvas(900, 600);
  const context = canvas.getContext("2d");
  ["red", "lime", "blue"].forEach((fillStyle, third) => {
    Object.assign(context, { fillStyle }).fillRect(300 * third, 0, 300, 600);
  });
  const jpeg = await canvas.convertToBlob({ type: "image/jpeg" });
  const parts = [jpeg.slice(0, 2), new Uint8Array([0xff, 0xfe, 0, 11]), "my street", jpeg.slice(2)];
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File(parts, "photo.jpg", { type: "image/jpeg" }));
  document
    .querySelector("main")
    .dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}

test("a photo is cropped, cut into tiles, and travels with its challenge unless it is left out @full", async ({
  lab,
  page,
}) => {
  await lab.open("2 1/3 .");
  await lab.expectResult("solvable", false);
  await page.evaluate(dropPhoto);
  await page.getByLabel("Across").fill("1");
  await lab.press("Use this part");
  await expectColours(lab, ["blue", "green"]);
  await expect(page).toHaveURL(/&picture=own&/);
  await expectAccessible(page);
  await lab.press("Done");
  await lab.press("Send or save");
  await lab.press("Solve it");
  await page.getByLabel("Send a small copy").uncheck();
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/b=[^&]*&play=1/);
  await page.getByLabel("Send a small copy").check();
  await page.getByLabel("Title").fill("Mend my flag");
  await expect(page.getByRole("textbox", { name: "Link" })).toHaveValue(/title=Mend.*picture=1.*play=1/);
  const address = await page.getByRole("textbox", { name: "Link" }).inputValue();
  expect(Buffer.from(address.match(/picture=1([^&]*)/)[1], "base64url").toString("latin1")).toMatch(
    /^ÿØ(?!.*my street)/s,
  );

  await page.evaluate(() => sessionStorage.clear());
  await page.goto("about:blank");
  await page.goto(address);
  await expect(page.getByRole("heading", { name: "Mend my flag" })).toBeVisible();
  await expectColours(lab, ["blue", "green"]);
  await expect(page.locator("[data-result]")).toHaveCount(0);
  await lab.open("2 1/3 .", "&picture=own");
  await expectColours(lab, ["plain", "plain"]);
});

test("a picture of version 1 opens, and one that cannot be read leaves the numbers", async ({ lab, page }) => {
  await lab.visit(JSON.parse(readFileSync("tests/fixtures/picture-v1.json", "utf8")).link);
  await expectColours(lab, ["red", "blue"]);
  await lab.open("1 2/3 .", "&picture=1AAAA");
  await expect(page.getByText("This link's picture cannot be shown.")).toBeVisible();
  await expectColours(lab, ["plain", "plain"]);
});

test("a photo is cropped by dragging, also where pointer events have no movementX @full", async ({ lab, page }) => {
  await page.addInitScript(() => {
    for (const name of ["movementX", "movementY"]) delete MouseEvent.prototype[name];
  });
  await lab.open("2 1/3 .");
  await lab.expectResult("solvable", false);
  await page.evaluate(dropPhoto);
  const { x, y, width, height } = await page.locator(".crop:has(canvas)").boundingBox();
  await page.mouse.move(x + 0.9 * width, y + height / 2);
  await page.mouse.down();
  await page.mouse.move(x + 0.1 * width, y + height / 2, { steps: 5 });
  await page.mouse.up();
  await page.mouse.move(x + 0.9 * width, y + height / 2, { steps: 5 });
  await expect(page.getByLabel("Across")).toHaveValue("1");
  await lab.press("Use this part");
  await expectColours(lab, ["blue", "green"]);
});
