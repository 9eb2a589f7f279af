// The crate pathfinding's breadth-first search, native.
import { fail, output } from "../../scripts/shell.js";

export function pathfindingPeer() {
  const args = ["run", "--locked", "--release", "--manifest-path", "bench/pathfinding/Cargo.toml"];
  const [ms, result] = (output("cargo", args) ?? fail(`Failed: cargo ${args.join(" ")}`)).split(" ");
  return { name: "pathfinding", ms: Number(ms), result };
}
