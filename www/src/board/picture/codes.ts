// What a link's `picture` holds: the name of a drawing, `own`, or the code of a JPEG.
import { refusal } from "../../engine/instance.js";
import { DRAWINGS } from "./drawings.js";

export const DRAWN = new Map(Object.entries(DRAWINGS));

/** Cells up to which a tile's part of a picture can be made out. */
export const MOST_CELLS = 400;

/** A code is this version's digit, and then a JPEG in base64 with `-` and `_`. */
const VERSION = "1";
const JPEG = "data:image/jpeg;base64,";

/** Takes a JPEG's `data:` address. */
export const codeOf = (address: string): string =>
  VERSION + address.slice(JPEG.length).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");

/** The `data:` address of a drawing's name or a code. */
export function dataOf(source: string): string {
  const drawn = DRAWN.get(source);
  if (drawn) return `data:image/svg+xml;base64,${btoa(drawn)}`;
  const digits = source.slice(VERSION.length).replaceAll("-", "+").replaceAll("_", "/");
  const isJpeg = source.startsWith(VERSION) && /^\/9j\/[A-Za-z\d+/]+$/.test(digits);
  if (!isJpeg) throw refusal("input", "picture-link-unreadable");
  return JPEG + digits.padEnd(4 * Math.ceil(digits.length / 4), "=");
}
