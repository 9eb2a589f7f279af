// The lessons and the gallery as a student reads them in English, with a mouse.
import { readFileSync } from "node:fs";
import { learn, sayAny } from "../www/src/engine/words.ts";
import * as gallery from "../www/src/teaching/gallery/exhibits.ts";
import * as lessons from "../www/src/teaching/lessons/index.ts";

for (const folder of ["lessons", "gallery"]) {
  learn({ language: "en", source: readFileSync(`www/src/teaching/${folder}/en.ftl`, "utf8") });
}

/** A copy of plain data, with each message's name replaced by its text. */
const worded = (data) =>
  JSON.parse(JSON.stringify(data), (_, value) => (typeof value === "string" ? sayAny(value) : value));

export const LESSONS = worded(lessons.LESSONS);
export const EXHIBITS = worded(gallery.SHELVES.flatMap((shelf) => shelf.exhibits));
