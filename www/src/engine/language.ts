// The page's language, and the parts of its catalogue. Each part comes with the code that needs it.
import { first, languages } from "./catalogue/page.js";
import { once } from "./instance.js";
import { bestLanguage, ENGLISH, learn, type Part } from "./words.js";

const wanted = [...new URLSearchParams(location.hash.slice(1)).getAll("lang"), ...navigator.languages];
const language = bestLanguage(wanted, Object.keys(languages)) ?? ENGLISH;

/** The parts that hold the engine's messages. A worker is handed them. */
export const engineWords: Part[] = [];

async function load(name: "first" | "engine" | "page"): Promise<void> {
  const part = { language, source: (await languages[language]?.[name]?.())?.default ?? first };
  learn(part);
  if (name !== "page") engineWords.push(part);
}

/** What the first screen and the starter engine can say. */
export async function loadFirstWords(): Promise<void> {
  await load("first");
  document.documentElement.lang = language;
}

export const loadLaterWords = once(() => Promise.all([load("engine"), load("page")]));
