import { mode, origin } from "../../../state/document.js";
import { ask } from "../../../state/question.js";

/** The tile board's reachable positions, their formula and share, and a thorough test's length. */
export const totals = ask("quick", "total", () => (mode.value === "tiles" ? [origin.value] : undefined));
