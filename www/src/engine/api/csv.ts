import { withCore } from "../instance.js";

/** Rows of text as CSV, each ending in a line break. What a spreadsheet would take for a formula or a date stays text. */
export function toCsv(rows: string[][]): string {
  return withCore((core) => core.csv(rows));
}
