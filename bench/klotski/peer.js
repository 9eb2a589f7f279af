// npm's klotski, a solver of the 5×4 board in JavaScript.
import { existsSync, mkdirSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { root, run } from "../../scripts/shell.js";

const PACKAGES = join(root, "bench", "klotski", "target");
const PEER = join(PACKAGES, "node_modules", "klotski");

/** Huarong Dao as heights, widths, rows and columns. The first piece must get out. */
const BLOCKS = ["2201", "2100", "2103", "2120", "2123", "1221", "1131", "1132", "1140", "1143"]
  .map((digits) => [...digits].map(Number))
  .map(([height, width, row, col]) => ({ shape: [height, width], position: [row, col] }));

/** Gives a function that solves Huarong Dao, and returns the number of moves. */
export function klotskiPeer() {
  if (!existsSync(PEER)) {
    mkdirSync(PACKAGES, { recursive: true });
    run("npm", ["install", "--prefix", PACKAGES, "--no-save", "--ignore-scripts", "klotski@4.0.0"]);
  }
  const Klotski = createRequire(import.meta.url)(PEER);
  return () => new Klotski().solve({ blocks: BLOCKS, boardSize: [5, 4], escapePoint: [3, 1] }).at(-1).step;
}
