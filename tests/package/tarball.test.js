// The packed tarball, installed in an empty folder on a machine without Rust.
import { cpSync, mkdirSync, realpathSync, symlinkSync } from "node:fs";
import { join, resolve } from "node:path";
import { chromium } from "@playwright/test";
import { build, createServer, preview } from "vite";
import { beforeAll, expect, test } from "vitest";
import { findBrowser } from "../../scripts/browsers.js";
import { which } from "../../scripts/shell.js";
import { run, scratchFolder, withServer, writeFiles } from "./command.js";

const scratch = realpathSync(scratchFolder());
const [cwd, tools] = [join(scratch, "project"), join(scratch, "tools")];
const bare = { cwd, env: { HOME: scratch, PATH: tools } };
const slidelab = join(cwd, "node_modules/.bin/slidelab");

function succeed(program, args, options) {
  const { status, stdout, stderr } = run(program, args, options);
  expect(status, stdout + stderr).toBe(0);
  return stdout;
}

async function inChromium(address, use) {
  const browser = await chromium.launch({ executablePath: findBrowser("Chromium") });
  try {
    const page = await browser.newPage();
    await page.goto(address);
    await use(page);
  } finally {
    await browser.close();
  }
}

beforeAll(() => {
  mkdirSync(tools);
  symlinkSync(process.execPath, join(tools, "node"));
  writeFiles(cwd, { "package.json": '{ "type": "module" }' });
  const tarball = succeed("npm", ["pack", "--ignore-scripts", "--silent", "--pack-destination", scratch]).trim();
  succeed(which("npm"), ["install", "--offline", "--no-audit", join(scratch, tarball)], bare);
}, 120_000);

test("the command and the package answer", () => {
  expect(succeed(slidelab, ["solve", "--board", "1 2/. 3"], bare)).toBe("1 move, the shortest.\nL\n");
  expect(succeed(slidelab, ["solve", "--board", "1 2/. 3", "--language", "ja"], bare)).toMatch(/^.*最短.*\nL\n$/);
  const script = 'import * as lab from "slidelab"; await lab.init(); console.log(lab.countReachable("1 2/3 ."));';
  expect(succeed("node", ["--input-type=module", "-e", script], bare)).toBe("12n\n");
});

test("the command serves a page that gives a verdict", async () => {
  await withServer(slidelab, ["--port", "0"], bare, (address) =>
    inChromium(`${address}#b=2,1/3,.`, async (page) => {
      expect(await page.locator('[data-result="solvable"]').getAttribute("data-value")).toBe("false");
    }),
  );
});

test.each(["nodenext", "preserve"])(
  "the types resolve with module %s, and need no library but the language's own",
  (module) => {
    writeFiles(cwd, {
      "tsconfig.json": JSON.stringify({
        compilerOptions: { module, target: "es2022", lib: ["es2022"], strict: true, types: [] },
      }),
      "typed.ts": `
      import { analyze, countReachable, solve } from "slidelab";
      export const total: bigint = countReachable("1 .");
      export const bound: number | undefined = solve("1 .", { shortest: true })?.lowerBound;
      // @ts-expect-error: there is no such format.
      analyze("1 .", { format: "chess" });`,
    });
    succeed(resolve("node_modules/.bin/tsc"), ["--noEmit"], { cwd });
  },
);

test("another Vite project imports it, when built and in development @full", async () => {
  writeFiles(cwd, {
    "index.html": '<link rel="icon" href="data:,"><body><script type="module" src="./main.js"></script></body>',
    "main.js": `
      import { countReachable, init } from "slidelab";
      init().then(() => countReachable("1 2/3 .")).catch(String).then((total) => {
        document.body.appendChild(document.createElement("output")).append(total);
      });`,
  });
  const local = { host: "127.0.0.1", port: 0 };
  const config = { root: cwd, configFile: false, logLevel: "warn", server: local, preview: local };
  await build(config);
  for (const start of [() => preview(config), async () => (await createServer(config)).listen()]) {
    const server = await start();
    await inChromium(server.resolvedUrls.local[0], async (page) => {
      expect(await page.locator("output").textContent()).toBe("12");
    }).finally(() => server.close());
  }
});

test("code that a bundler has moved away from the engine says so, and takes its address or its bytes", () => {
  const filter = (path) => !path.endsWith(".wasm");
  cpSync(join(cwd, "node_modules/slidelab"), join(cwd, "moved"), { recursive: true, filter });
  const answer = (options) => {
    const script = `
      import { readFileSync } from "node:fs";
      import { countReachable, init } from "./moved/dist/package/index.js";
      const address = import.meta.resolve("slidelab/slidelab.wasm");
      console.log(await init(${options}).then(() => countReachable("1 2/3 ."), ({ message }) => message));`;
    return succeed("node", ["--input-type=module", "-e", script], bare);
  };
  expect(answer("")).toContain("init({ wasm })");
  const path = '"node_modules/slidelab/dist/package/engine/wasm/slidelab_bg.wasm"';
  for (const wasm of ["address", "new URL(address)", path, `readFileSync(${path})`]) {
    expect(answer(`{ wasm: ${wasm} }`)).toBe("12n\n");
  }
});
