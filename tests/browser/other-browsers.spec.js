// The main jobs in Firefox, and in WebKit, which is Safari's engine.
import { expect, test } from "@playwright/test";
import { fromLink, init } from "slidelab";
import { findBrowser } from "../../scripts/browsers.js";
import { firefox, webKit } from "./drivers.js";
import { startHost } from "./host.js";

await init();

for (const [name, start] of Object.entries({ Firefox: firefox, WebKit: webKit })) {
  test(`open, slide, draw, solve, share and reload, also offline, in ${name} @full`, async () => {
    test.skip(!findBrowser(name), `${name} is not installed.`);
    test.slow();
    const host = await startHost();
    const browser = await start(findBrowser(name));
    try {
      await mainJobs(browser, host);
    } finally {
      await browser.close();
      host.stop();
    }
  });
}

async function mainJobs(browser, host) {
  const eventually = (read, ...args) => expect.poll(() => browser.evaluate(read, ...args));
  const result = (name) => eventually((name) => document.querySelector(`[data-result=${name}]`)?.dataset.value, name);
  const board = () => expect.poll(async () => fromLink(await browser.evaluate(() => location.href)).board);
  const click = (at) => browser.drag(at, at);

  async function press(text) {
    const middle = (text) => {
      const isIt = (control) => control.textContent === text && !control.disabled && control.offsetWidth > 0;
      const box = [...document.querySelectorAll("button, a")].find(isIt)?.getBoundingClientRect();
      return box && [box.x + box.width / 2, box.y + box.height / 2].map(Math.round);
    };
    await eventually(middle, text).toBeTruthy();
    await click(await browser.evaluate(middle, text));
  }

  const point = (row, col) =>
    browser.evaluate(
      async (row, col) => {
        await new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done)));
        const canvas = document.querySelector(".board-view > canvas");
        const [box, [x, y, scale]] = [canvas.getBoundingClientRect(), canvas.dataset.camera.split(" ").map(Number)];
        return [box.x + x + (col + 0.5) * scale, box.y + y + (row + 0.5) * scale].map(Math.round);
      },
      row,
      col,
    );

  await browser.goto(`${host.url}#b=1,2,3/4,5,6/8,7,.`);
  await result("solvable").toBe("false");
  await result("reachable").toBe("181440");

  await click(await point(2, 1));
  await board().toBe("1 2 3/4 5 6/8 . 7");
  await browser.pressLeft();
  await board().toBe("1 2 3/4 5 6/8 7 .");

  await press("Build");
  await press("Wall");
  await browser.drag(await point(2, 0), await point(1, 0));
  await board().toMatch(/^1 2 3\/# \d \d\/# \d \.$/);
  await result("solvable").toBe("true");
  await result("reachable").toBe("420");

  await press("Share");
  await eventually(() => document.querySelector(".notice")?.textContent).toBe("Link copied.");
  // WebKit lets no test read the clipboard.
  const link = await (browser.clipboard?.() ?? browser.evaluate(() => location.href));
  await board().toBe(fromLink(link).board);
  expect(await browser.errors()).toEqual([]);

  await eventually(() => navigator.serviceWorker.controller !== null).toBe(true);
  // This is the last answer to be fetched. Firefox logs an error for a file that a reload cuts off.
  const lastAnswer = () => result("tests").toMatch(/^\d+$/);
  await lastAnswer();
  for (const state of ["up", "down"]) {
    host.state = state;
    await browser.reload();
    await lastAnswer();
    await result("reachable").toBe("420");
    await board().toBe(fromLink(link).board);
  }
  expect(await browser.errors()).toEqual([]);
}
