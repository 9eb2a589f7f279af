import { defineConfig } from "@playwright/test";
import { findBrowser } from "./scripts/browsers.js";
import { isFull } from "./tests/full.js";

const port = process.env.PORT ?? 4273;

export default defineConfig({
  testDir: "tests/browser",
  grepInvert: isFull ? undefined : /@full/,
  // Tests also wait for frames and workers, so two cores keep three busy.
  workers: 3,
  timeout: 90_000,
  expect: { timeout: 20_000 },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
  use: {
    baseURL: `http://127.0.0.1:${port}/`,
    viewport: { width: 1300, height: 860 },
    permissions: ["clipboard-read", "clipboard-write"],
    serviceWorkers: "block",
    // Without a graphics card, one that is emulated only costs time.
    launchOptions: { executablePath: findBrowser("Chromium"), args: ["--disable-gpu"] },
  },
  webServer: {
    command: `node dist/cli/main.js --port ${port}`,
    url: `http://127.0.0.1:${port}/`,
  },
});
