// Names, numbers and advice as the page writes them.
import type { GoalName } from "../engine/instance.js";

export const GOAL_NAMES: Record<GoalName, string> = { rows: "Rows", "blank-first": "Blank first", snail: "Snail" };

/** `1,814,400`, from a number or from digits of any length. */
export function grouped(number: number | bigint | string): string {
  // Not `toLocaleString`, whose first call is felt on a slow device.
  const digits = typeof number === "string" ? number : String(BigInt(number));
  const head = digits.length % 3 || 3;
  return digits.slice(0, head) + digits.slice(head).replace(/.../g, ",$&");
}

/** `1 move`, `1,200 moves`. */
export const counted = (count: number | bigint, noun: string, plural = `${noun}s`): string =>
  `${grouped(count)} ${Number(count) === 1 ? noun : plural}`;

const SUPERSCRIPTS = "⁰¹²³⁴⁵⁶⁷⁸⁹";

export const superscript = (exponent: number): string =>
  String(exponent).replace(/\d/g, (digit) => SUPERSCRIPTS[Number(digit)] ?? digit);

/** `1.05 × 10¹³`, cut rather than rounded so that the exponent agrees with the number of digits. */
export function magnitude(log10: number): string {
  const exponent = Math.floor(log10);
  return `${(Math.floor(10 ** (log10 - exponent) * 100) / 100).toFixed(2)} × 10${superscript(exponent)}`;
}

const UNITS = [
  ["year", 31_557_600],
  ["day", 86_400],
  ["hour", 3600],
] as const;

/** An estimate of a wait: `about 20 seconds`. */
export function roughTime(seconds: number): string {
  if (seconds < 1.5) return "about a second";
  if (seconds < 90) return `about ${seconds < 10 ? Math.round(seconds) : 5 * Math.round(seconds / 5)} seconds`;
  const [unit, length] = UNITS.find(([, each]) => seconds >= 1.5 * each) ?? ["minute", 60];
  return `about ${counted(Math.round(seconds / length), unit)}`;
}

/** A touch screen has no clicks, no pointing and no arrow keys. */
export function forThisScreen(text: string): string {
  if (!matchMedia("(pointer: coarse)").matches) return text;
  return text
    .replace(/\b(Click|Point at)\b/g, "Tap")
    .replace(/\b(click|point at)\b/g, "tap")
    .replace(", or use the arrow keys", "");
}
