// The parts of the page's catalogue. Each comes with the code that needs it, in one language only.
import { languages } from "./catalogue/page.js";
import { once } from "./instance.js";
import { bestLanguage, language, learn, type Part } from "./words.js";

/** The parts that hold the engine's messages. A worker is handed them. */
export const engineWords: Part[] = [];

/** The language on offer that suits a tag such as `pt-BR`, if any does. */
export const offered = (tag: string): string | undefined => bestLanguage([tag], Object.keys(languages));

/** The parts that follow the first. */
export async function fetchLaterWords(language: string) {
  const first = await languages[language]?.();
  return first ? Promise.all([first.engine(), first.page()]) : [];
}

/**
 * What the first screen and the starter engine can say. Without a network only the languages of earlier visits can be
 * had, so after the wanted ones any other is tried.
 */
export async function loadFirstWords(wanted: string[]): Promise<void> {
  let failure: unknown;
  for (const language of [...wanted.flatMap((tag) => offered(tag) ?? []), ...Object.keys(languages)]) {
    try {
      const part = { language, source: (await languages[language]?.())?.default ?? "" };
      learn(part);
      engineWords.push(part);
      document.documentElement.lang = language;
      return;
    } catch (thrown) {
      failure = thrown;
    }
  }
  throw failure;
}

export const loadLaterWords = once(async () => {
  const parts = (await fetchLaterWords(language())).map((part) => ({ language: language(), source: part.default }));
  parts.forEach(learn);
  engineWords.push(...parts.slice(0, 1));
});
