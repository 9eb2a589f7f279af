// The browser logs every breach of the policy as an error, so each test that uses `lab` also checks for those.
import { openShelf } from "./exchange.js";
import { startHost } from "./host.js";
import { expect, Lab, test } from "./lab.js";

test("every request stays within the site's folder", async ({ lab, page, context, baseURL }) => {
  const requested = [];
  context.on("request", (request) => requested.push(request.url()));
  await lab.open();
  await lab.expectResult("solvable", false);
  await openShelf(lab);
  await expect(page.getByText("The shelf is empty")).toBeVisible();
  expect(requested.some((url) => url.endsWith(".wasm"))).toBe(true);
  expect(requested.filter((url) => !url.startsWith(baseURL))).toEqual([]);
});

test("the policy stops inline scripts and styles, and other origins", async ({ page }) => {
  const other = await startHost();
  try {
    await new Lab(page).open();
    await page.evaluate((url) => {
      window.breaches = [];
      document.addEventListener("securitypolicyviolation", (event) => window.breaches.push(event.effectiveDirective));
      const add = (tag, fields) => document.body.append(Object.assign(document.createElement(tag), fields));
      add("script", { textContent: "document.title = 'ran'" });
      add("style", { textContent: "main { display: none }" });
      add("img", { src: `${url}icon.svg` });
      fetch(url).catch(() => {});
    }, other.url);
    await expect
      .poll(() => page.evaluate(() => window.breaches.toSorted()))
      .toEqual(["connect-src", "img-src", "script-src-elem", "style-src-elem"]);
    await expect(page).toHaveTitle(/slidelab/);
    await expect(page.getByRole("main")).toBeVisible();
    expect(other.requests).toEqual([]);
  } finally {
    other.stop();
  }
});
