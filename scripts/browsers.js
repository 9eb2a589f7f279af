// The browsers that the tests drive: where each is, and how a bare machine gets it.
import { existsSync } from "node:fs";
import { launch, which } from "./shell.js";

const BROWSERS = {
  // The headless shell comes first, because it builds no window for each test.
  Chromium: {
    programs: ["chromium-headless-shell", "chromium", "chromium-browser", "google-chrome"],
    debian: ["chromium-headless-shell"],
  },
  Firefox: { programs: ["firefox-esr", "firefox"], debian: ["firefox-esr"] },
  WebKit: { programs: ["WebKitWebDriver"], debian: ["webkit2gtk-driver", "xvfb", "xauth"] },
};

/** The path in the variable of that name, such as `FIREFOX`, or else the system's own; undefined if there is none. */
export function findBrowser(name) {
  const onMac = ["/Applications/Firefox.app/Contents/MacOS/firefox"].find(
    (path) => name === "Firefox" && existsSync(path),
  );
  return process.env[name.toUpperCase()] ?? BROWSERS[name].programs.map(which).find(Boolean) ?? onMac;
}

const howToGet = (name) =>
  `Install ${name} (sudo apt-get install ${BROWSERS[name].debian.join(" ")}), or set ${name.toUpperCase()} to its path.`;

/**
 * Takes the missing browsers from Debian, where that needs no password. Chromium is otherwise Playwright's own, which
 * it finds unasked, and the tests of the other two are skipped.
 */
export async function ensureBrowsers(names = Object.keys(BROWSERS)) {
  const missing = () => names.filter((name) => !findBrowser(name));
  if (missing().length && process.getuid?.() === 0 && which("apt-get")) {
    const packages = missing().flatMap((name) => BROWSERS[name].debian);
    const env = { ...process.env, DEBIAN_FRONTEND: "noninteractive" };
    await launch("apt-get", ["update", "-qq"]);
    await launch("apt-get", ["install", "-yqq", "--no-install-recommends", ...packages], { env });
  }
  for (const name of missing()) {
    if (name === "Chromium") await launch("playwright", ["install", "chromium"]);
    else console.warn(`${name}'s test is skipped. ${howToGet(name)}`);
  }
}
