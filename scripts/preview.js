// Draws www/public/preview.png, which chat programs show beside a link. Run it by hand, after a build.
import { readFileSync } from "node:fs";
import { chromium } from "@playwright/test";
import { figure, init } from "slidelab";
import { findBrowser } from "./browsers.js";

await init();
const font = readFileSync("node_modules/@fontsource-variable/inter/files/inter-latin-wght-normal.woff2", "base64");
const browser = await chromium.launch({ executablePath: findBrowser("Chromium") });
const page = await browser.newPage({ viewport: { width: 1200, height: 630 } });
// It must not give a verdict, since it also stands beside every quiz.
await page.setContent(`
  <style>
    @font-face { font-family: "Inter Variable"; font-weight: 100 900; src: url(data:font/woff2;base64,${font}) }
    body { display: flex; align-items: center; justify-content: center; gap: 72px; height: 630px; margin: 0;
      background: #f5f4ef; color: #22242c; font: 44px/1.25 "Inter Variable" }
    svg { width: 480px; height: 480px }
    h1 { margin: 0 0 16px; font-size: 112px; letter-spacing: -0.03em }
  </style>
  ${figure("1 2 3 4/5 6 7 8/9 10 11 12/13 15 14 .")}
  <div><h1>slidelab</h1>Can it be solved?<br>See why, or why not.</div>`);
await page.evaluate(() => document.fonts.ready);
await page.screenshot({ path: "www/public/preview.png" });
await browser.close();
