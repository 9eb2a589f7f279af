// The crate pathfinding's breadth-first search, native.
import { fail, output } from "../../scripts/shell.js";

/** Searches the 2×5, or finds the hardest start of a jam. */
export function pathfindingPeer(...jam) {
  const args = ["run", "--locked", "--release", "--manifest-path", "bench/pathfinding/Cargo.toml", ...jam];
  const [ms, result] = (output("cargo", args) ?? fail(`Failed: cargo ${args.join(" ")}`)).split(" ");
  return { name: "pathfinding", ms: Number(ms), result };
}
