// Firefox and WebKit as the system has them, behind the same few calls. Playwright drives only its own builds.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";

const WINDOW = { width: 1300, height: 860 };

/** By Puppeteer, over WebDriver BiDi. */
export async function firefox(executablePath) {
  // The preference lets the test read the clipboard without a prompt.
  const extraPrefsFirefox = { "dom.events.testing.asyncClipboard": true };
  const browser = await puppeteer.launch({ browser: "firefox", executablePath, extraPrefsFirefox, timeout: 80_000 });
  const [page, errors] = [await browser.newPage(), []];
  page.on("pageerror", (error) => errors.push(error.message));
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  await page.setViewport(WINDOW);
  return {
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    evaluate: (read, ...args) => page.evaluate(read, ...args),
    async drag(from, to) {
      await page.mouse.move(...from);
      await page.mouse.down();
      await page.mouse.move(...to, { steps: 4 });
      await page.mouse.up();
    },
    pressLeft: () => page.keyboard.press("ArrowLeft"),
    clipboard: () => page.evaluate(() => navigator.clipboard.readText()),
    errors: async () => errors,
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = createServer();
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** By classic WebDriver, on a virtual screen. It hears no console, so errors are gathered from each load on. */
export async function webKit(driverPath) {
  const port = await freePort();
  const screen = ["--auto-servernum", "--server-args=-screen 0 1400x1000x24"];
  const driver = spawn("xvfb-run", [...screen, driverPath, `--port=${port}`], { detached: true, stdio: "ignore" });
  const stop = () => process.kill(-driver.pid);
  process.once("exit", stop);

  async function call(path, body, method = "POST") {
    const reply = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: body && JSON.stringify(body) });
    const { value } = await reply.json();
    if (!reply.ok) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  }
  await expect(() => call("/status", undefined, "GET")).toPass();
  const { sessionId } = await call("/session", { capabilities: {} });
  const send = (path, body = {}) => call(`/session/${sessionId}${path}`, body);
  const act = (type, ...actions) => send("/actions", { actions: [{ type, id: type, actions }] });
  const evaluate = (read, ...args) => send("/execute/sync", { script: `return (${read})(...arguments)`, args });
  const moveTo = ([x, y]) => ({ type: "pointerMove", x, y });
  const [down, up] = ["pointerDown", "pointerUp"].map((type) => ({ type, button: 0 }));
  const listen = () =>
    evaluate(() => {
      window.errors = [];
      addEventListener("error", ({ message }) => window.errors.push(message));
      addEventListener("unhandledrejection", ({ reason }) => window.errors.push(String(reason)));
    });

  await send("/window/rect", WINDOW);
  return {
    goto: (url) => send("/url", { url }).then(listen),
    reload: () => send("/refresh").then(listen),
    evaluate,
    drag: (from, to) => act("pointer", moveTo(from), down, moveTo(to), up),
    pressLeft: () => act("key", ...["keyDown", "keyUp"].map((type) => ({ type, value: "\ue012" }))),
    errors: () => evaluate(() => window.errors),
    async close() {
      await call(`/session/${sessionId}`, undefined, "DELETE");
      process.off("exit", stop);
      stop();
    },
  };
}
