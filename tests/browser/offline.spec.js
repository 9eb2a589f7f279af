import { cpSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { writeServiceWorker } from "../../www/src/offline/release.js";
import { SITE, startHost } from "./host.js";
import { test as base, expect, Lab } from "./lab.js";

const test = base.extend({
  serviceWorkers: "allow",
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  host: async ({}, use) => {
    const host = await startHost();
    await use(host);
    host.stop();
  },
  baseURL: ({ host }, use) => use(host.url),
});

const kept = (page) => expect.poll(() => page.evaluate(() => navigator.serviceWorker.controller !== null)).toBe(true);
const releasesKept = (page) => page.evaluate(async () => (await caches.keys()).length);
const isNextRelease = (page) => page.evaluate(() => document.scripts[0].src.includes("/next-"));

/** Looks for an update, and gives the state in which its worker comes to rest. */
const update = (page) =>
  page.evaluate(async () => {
    const registration = await (await navigator.serviceWorker.ready).update();
    const worker = registration.installing ?? registration.waiting;
    if (worker?.state === "installing") await new Promise((done) => worker.addEventListener("statechange", done));
    return worker?.state ?? "redundant";
  });

/** A copy of the site whose files have other names, and whose engine and scripts work only with each other. */
function nextRelease(folder) {
  cpSync(SITE, folder, { recursive: true });
  const assets = readdirSync(join(SITE, "assets"));
  const alter = (from, to) => {
    let content = readFileSync(join(folder, from), "latin1").replaceAll("toLink", "toLynk");
    for (const asset of assets) content = content.replaceAll(asset, `next-${asset}`);
    rmSync(join(folder, from));
    writeFileSync(join(folder, to), content, "latin1");
  };
  for (const asset of assets) alter(`assets/${asset}`, `assets/next-${asset}`);
  alter("index.html", "index.html");
  writeServiceWorker(folder);
  return folder;
}

/** The dialog's code is fetched on demand, and its link is written by a worker that has not run before. */
async function expectLazyPartsToWork(lab) {
  await lab.press("Send or save");
  await expect(lab.page.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  await lab.press("Close");
}

test("after one visit, under any path, the page works without its host", async ({ lab, page, host }) => {
  await lab.open("1 2/3 .");
  await kept(page);
  const position = (pattern) => host.requests.findIndex((path) => pattern.test(path));
  expect(position(/service-worker/)).toBeGreaterThan(position(/assets\/worker/));

  host.state = "down";
  await page.goto("index.html?from=mail#b=2,1,3/4,5,.");
  await lab.expectResult("solvable", false);
  await expectLazyPartsToWork(lab);

  host.state = "silent";
  await lab.open("1 2/. 3");
  await lab.expectResult("solvable", true);
});

test("only the visitor's languages are kept, through an update too @full", async ({ page, host }, info) => {
  // The browser logs an error when it cannot fetch the service worker for another language.
  const lab = new Lab(page);
  const language = page.locator("html");
  const choose = async (name) => {
    await page.locator(".language-button > button").click();
    await lab.button(name).click();
  };
  const isKept = (tag) =>
    page.evaluate(async (tag) => {
      const requests = await (await caches.open((await caches.keys()).at(-1))).keys();
      return requests.filter(({ url }) => url.includes(`words-${tag}-`)).length === 3;
    }, tag);
  await lab.open("1 2/3 .", "&lang=es");
  await kept(page);
  await choose("日本語");
  await expect(language).toHaveAttribute("lang", "ja");
  await expect.poll(() => isKept("ja")).toBe(true);
  host.folder = nextRelease(info.outputPath("next"));
  expect(await update(page)).toBe("installed");
  expect(await isKept("es")).toBe(true);
  expect(new Set(host.requests.flatMap((path) => path.match(/words-\w+/) ?? []))).toEqual(
    new Set(["words-es", "words-ja"]),
  );

  host.state = "down";
  await choose("Español");
  await expect(language).toHaveAttribute("lang", "es");
  await lab.expectResult("reachable", 12);
});

test("without a network, a language that is not kept gives way to one that is @full", async ({ page, host }) => {
  const lab = new Lab(page);
  await lab.open("1 2/3 .");
  await kept(page);
  host.state = "down";
  await lab.press("Language and help");
  await lab.press("Deutsch");
  await expect(page.getByRole("alert")).toContainText("It needs a network the first time.");
  await page.goto("index.html?from=mail#b=2,1/3,.&lang=fr");
  await expect(page.getByText("✕ Impossible").locator("visible=true")).toBeVisible();
});

test("the manual opens without its host, and leads back to the laboratory @full", async ({ lab, page, host }) => {
  await lab.open("1 2/3 .");
  await kept(page);
  host.state = "down";
  for (const index of ["manual/", "manual/index.html"]) {
    await page.goto(index);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Manual");
  }
  await page.getByRole("link", { name: "hosting" }).click();
  await expect(page.getByRole("heading", { level: 1 })).toHaveText("Hosting");
  await expect(page.locator(".wide").first()).toHaveCSS("overflow-x", "auto");
  await page.getByRole("link", { name: "Back to the laboratory" }).click();
  await expect(lab.result("solvable")).toBeVisible();
});

test("an update mixes no releases, and loses no board", async ({ lab, page, context, host }, info) => {
  await lab.open("1 2/3 .");
  await kept(page);
  await lab.click([1, 0]);
  await lab.expectBoard("1 2/. 3");

  host.folder = nextRelease(info.outputPath("next"));
  const second = new Lab(await context.newPage());
  await second.open("2 1/3 .");
  await second.expectResult("solvable", false);
  expect(await isNextRelease(second.page)).toBe(true);
  expect(await update(second.page)).toBe("installed");
  await second.page.close();

  // The host has none of the first tab's files any more.
  await expectLazyPartsToWork(lab);
  await expect(page.getByText("1 move", { exact: true })).toBeVisible();
  expect(await isNextRelease(page)).toBe(false);

  host.state = "down";
  await page.reload();
  await lab.expectResult("solvable", true);
  await lab.expectBoard("1 2/. 3");
  expect(await isNextRelease(page)).toBe(true);

  // A page of the same origin, but outside the site, sees the old release go.
  host.state = "up";
  const outside = await context.newPage();
  await outside.route("**/elsewhere", (route) => route.fulfill({ contentType: "text/html", body: "" }));
  await outside.goto("/elsewhere");
  expect(await releasesKept(outside)).toBe(2);
  await page.close();
  await expect.poll(() => releasesKept(outside)).toBe(1);
});

test("a half-uploaded release is not kept @full", async ({ lab, page, host }, info) => {
  await lab.open("1 2/3 .");
  await kept(page);
  const folder = nextRelease(info.outputPath("next"));
  const engine = readdirSync(join(SITE, "assets")).find((name) => name.endsWith(".wasm"));
  cpSync(join(SITE, "assets", engine), join(folder, "assets", `next-${engine}`));
  host.folder = folder;
  expect(await update(page)).toBe("redundant");

  host.state = "down";
  await page.reload();
  await lab.expectResult("solvable", true);
  expect(await isNextRelease(page)).toBe(false);
});

test("the browser finds the page fit to install @full", async ({ lab, page, context }) => {
  await lab.open("1 2/3 .");
  const browser = await context.newCDPSession(page);
  const { url, errors, data } = await browser.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const { icons, start_url, display } = JSON.parse(data);
  expect([new URL(start_url, url).href, display]).toEqual([page.url().replace(/#.*/, ""), "standalone"]);
  for (const { src, sizes } of icons) {
    const png = await (await page.request.get(new URL(src, url).href)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
  expect(icons.map(({ sizes }) => sizes)).toEqual(expect.arrayContaining(["192x192", "512x512"]));
});
