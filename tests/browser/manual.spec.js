import { readdirSync } from "node:fs";
import { SITE } from "./host.js";
import { expect, expectAccessible, test } from "./lab.js";

test.use({ viewport: { width: 390, height: 720 } });

const PAGES = readdirSync(`${SITE}/manual`);

test("every page fits a phone and is in the index, and no link is broken", async ({ lab: { page }, baseURL }) => {
  const [places, links] = [new Set(), new Map()];
  for (const name of PAGES) {
    await page.goto(`manual/${name}`);
    const { ids, hrefs, width } = await page.evaluate(() => ({
      ids: [...document.querySelectorAll("[id]")].map(({ id }) => `#${id}`),
      hrefs: [...document.links].map(({ href }) => decodeURI(href)),
      width: document.documentElement.scrollWidth,
    }));
    expect(width, name).toBe(390);
    for (const id of ["", ...ids]) places.add(page.url() + id);
    links.set(name, hrefs);
  }
  const isSound = (href) => places.has(href) || href.split("#")[0] === baseURL || href.startsWith("https://");
  expect([...links.values()].flat().filter((href) => !isSound(href))).toEqual([]);
  const unlisted = PAGES.filter((name) => !links.get("index.html").includes(`${baseURL}manual/${name}`));
  expect(unlisted).toEqual(["index.html"]);
});

test("a link to a board opens it on this site", async ({ lab, page }) => {
  await page.goto("manual/teaching.html");
  await page.locator('a[href*="show=checkerboard"]').first().click();
  await lab.expectResult("solvable", false);
});

for (const colorScheme of ["light", "dark"])
  test(`a page is accessible in ${colorScheme}, and has the site's policy @full`, async ({ lab: { page } }) => {
    await page.emulateMedia({ colorScheme });
    await page.goto("manual/hosting.html");
    await expect(page.locator("meta[http-equiv]")).toHaveAttribute("content", /^default-src 'none'/);
    await expect(page.locator("body")).toHaveCSS("font-family", /Inter/);
    await expectAccessible(page);
  });
