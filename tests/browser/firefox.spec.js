// The main journey in Firefox. Playwright drives only its own build of it, so Puppeteer does, over WebDriver BiDi.
import { expect, test } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { fromLink, init } from "slidelab";
import { startHost } from "./host.js";

const { FIREFOX } = process.env;
test.skip(!FIREFOX, "FIREFOX is not set; `npm test` sets it where Firefox can be had.");

let [browser, host] = [];

test.beforeAll(async () => {
  await init();
  host = await startHost();
  // The preference lets the test read the clipboard without a prompt.
  const extraPrefsFirefox = { "dom.events.testing.asyncClipboard": true };
  browser = await puppeteer.launch({ browser: "firefox", executablePath: FIREFOX, extraPrefsFirefox, timeout: 80_000 });
});

test.afterAll(async () => {
  await browser?.close();
  host?.stop();
});

test("open, slide, draw, share and reload, also offline", async () => {
  const page = await browser.newPage();
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));

  const eventually = (read, ...args) => expect.poll(() => page.evaluate(read, ...args));
  const result = (name) => eventually((name) => document.querySelector(`[data-result=${name}]`)?.dataset.value, name);
  const board = () => expect.poll(async () => fromLink(await page.evaluate(() => location.href)).board);
  const press = async (text) => {
    const find = (text) => [...document.querySelectorAll("button")].find((button) => button.textContent === text);
    await (await page.evaluateHandle(find, text)).click();
  };
  const point = (row, col) =>
    page.$eval(
      ".board-view > canvas",
      async (canvas, row, col) => {
        await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
        const [box, [x, y, scale]] = [canvas.getBoundingClientRect(), canvas.dataset.camera.split(" ").map(Number)];
        return [box.x + x + (col + 0.5) * scale, box.y + y + (row + 0.5) * scale].map(Math.round);
      },
      row,
      col,
    );

  await page.setViewport({ width: 1300, height: 860 });
  await page.goto(`${host.url}#b=1,2,3/4,5,6/8,7,.`);
  await result("solvable").toBe("false");
  await result("reachable").toBe("181440");

  await page.mouse.click(...(await point(2, 1)));
  await board().toBe("1 2 3/4 5 6/8 . 7");
  await page.keyboard.press("ArrowLeft");
  await board().toBe("1 2 3/4 5 6/8 7 .");

  await press("Wall");
  await page.mouse.move(...(await point(2, 0)));
  await page.mouse.down();
  await page.mouse.move(...(await point(1, 0)), { steps: 4 });
  await page.mouse.up();
  await board().toMatch(/^1 2 3\/# \d \d\/# \d \.$/);
  await result("solvable").toBe("true");
  await result("reachable").toBe("420");

  await press("Share");
  await eventually(() => document.querySelector(".notice")?.textContent).toBe("Link copied.");
  const link = await page.evaluate(() => navigator.clipboard.readText());
  await board().toBe(fromLink(link).board);

  await eventually(() => navigator.serviceWorker.controller !== null).toBe(true);
  for (const state of ["up", "down"]) {
    host.state = state;
    await page.reload();
    await result("reachable").toBe("420");
    await board().toBe(fromLink(link).board);
  }
  expect(errors).toEqual([]);
});
