import { type Mode, type Setup, withCore } from "../engine/instance.js";

/** Reads a board that the page itself wrote, so nothing is guessed. It needs the whole engine. */
export function parse(text: string, mode: Mode = "tiles"): Setup {
  return withCore((core) => core.read(text, { format: mode === "tiles" ? "board" : mode })).setup;
}
