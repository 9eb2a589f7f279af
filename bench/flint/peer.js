// FLINT's determinants, native, through python-flint.
import { existsSync } from "node:fs";
import { join } from "node:path";
import { fail, output, root, run } from "../../scripts/shell.js";

const FOLDER = join(root, "bench", "flint");
const PACKAGES = join(FOLDER, "target");

/** Gives a function from a task of `determinants.py` to its time and its result. */
export function flintPeer() {
  if (!existsSync(PACKAGES)) run("python3", ["-m", "pip", "install", "-q", "--target", PACKAGES, "python-flint"]);
  process.env.PYTHONPATH = PACKAGES;
  return (task) => {
    const printed = output("python3", [join(FOLDER, "determinants.py"), task]) ?? fail(`FLINT failed on ${task}.`);
    const [ms, result] = printed.split(" ");
    return { name: "FLINT", ms: Number(ms), result };
  };
}
