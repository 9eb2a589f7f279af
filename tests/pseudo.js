// A pseudo-language, added as a translator would add a real one: by one catalogue and nothing else.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Transformer } from "@fluent/syntax";
import { fluentText, readEnglish, writeCatalogue } from "../scripts/catalogue.js";

/** Its numbers, lists and plurals are those of French, so English ones stand out too. */
export const PSEUDO = "fr";

const PLAIN = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ";
const ACCENTED = "àƀçðéƒĝĥîĵķļɱñôþʠŕšţûṽŵẋýžÀƁÇÐÉƑĜĤÎĴĶĻṀÑÔÞǪŔŠŢÛṼŴẊÝŽ";

/** Every letter is accented, and every word a third longer. */
const disguised = (word) =>
  [...word].map((letter) => ACCENTED[PLAIN.indexOf(letter)]).join("") + "ẽ".repeat(Math.round(word.length / 3));

class Disguise extends Transformer {
  visitTextElement(element) {
    element.value = element.value.replace(/<\/?\w+>|[a-z]+/gi, (word) => (word[0] === "<" ? word : disguised(word)));
    element.value = element.value.replace(/(?<=\d),(?=\d{3})/g, "\u202f");
    return element;
  }
}

/** Writes the catalogue's modules with that language among them, less some messages, and gives their folder. */
export function writePseudoCatalogue(folder, without = []) {
  const [translations, out] = [join(folder, "translations"), join(folder, "catalogue")];
  const messages = [...readEnglish()].filter(([id]) => !without.includes(id));
  mkdirSync(translations);
  const text = fluentText(messages.map(([, { message }]) => new Disguise().visit(message)));
  writeFileSync(join(translations, `${PSEUDO}.ftl`), text);
  writeCatalogue({ translations, out });
  return out;
}

/** The words of a text that did not come from the catalogue, and any number that is grouped as in English. */
export const bypassesIn = (text) =>
  text.replace(/ (et|ou) /g, " ").match(/(?<![\p{L}\d])[a-z]{2,}(?![\p{L}\d])|\d,\d{3}\b/giu) ?? [];
