// Counts thorough tests: at once if that is quick, and otherwise on request, on all the processor's cores.
import type { Progress, Setup, TestCount, TestStudy } from "../../engine/instance.js";
import { lanesFor, type RunOptions, run } from "../../engine/lanes.js";

/** Estimated seconds up to which a count starts unasked. */
export const PATIENCE = 2;

/** Its `seconds` are for all the cores together. */
export async function studyTests([setup, isApproved]: [Setup, boolean], options: RunOptions): Promise<TestStudy> {
  const study = await run("tests", "studyTests", [setup, PATIENCE], options);
  const seconds = study.seconds / lanesFor("tests", study.shares).length;
  const count = study.count ?? (isApproved ? await countInShares(setup, study.shares, options) : undefined);
  return { ...study, seconds, count };
}

async function countInShares(setup: Setup, most: number, options: RunOptions): Promise<TestCount> {
  const lanes = lanesFor("tests", most);
  const done = new Map<string, number[]>();
  /** A stage's progress is the mean over the shares. */
  const hear = (index: number, { stage, done: share }: Progress) => {
    const all = done.get(stage) ?? lanes.map(() => 0);
    all[index] = share;
    done.set(stage, all);
    options.onProgress?.({ stage, done: all.reduce((sum, one) => sum + one) / all.length });
  };
  const shares = lanes.map((lane, index) =>
    run(lane, "countTestShare", [setup, index, lanes.length], { ...options, onProgress: (news) => hear(index, news) }),
  );
  return run("tests", "joinTestShares", [setup, await Promise.all(shares)], options);
}
