// Timing work, and wording the rows of the table.

export const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** The median ms of up to 25 runs, as many as fit in about two seconds, and the last run's result. */
export function time(work) {
  const times = [];
  let result;
  for (const start = performance.now(); times.length < 25 && performance.now() - start < 2000; ) {
    const began = performance.now();
    result = work();
    times.push(performance.now() - began);
  }
  return { ms: median(times), result };
}

const rounded = (number) => Number(number.toPrecision(number < 10 ? 2 : 3)).toLocaleString("en-US");

export const duration = (ms) => (ms < 1000 ? `${rounded(ms)} ms` : `${rounded(ms / 1000)} s`);

export const times = (ratio) => `${rounded(ratio)}×`;

export function within(work, ms, most) {
  return { work, figure: duration(ms), ...(most && { target: `≤ ${duration(most)}`, isMet: ms <= most }) };
}

/** `peer` is `{ name, ms, result }`, or nothing when peers are not run. Their results must agree. */
export function against(work, ours, peer, leastRatio) {
  if (!peer) return within(work, ours.ms);
  if (String(ours.result) !== String(peer.result)) throw new Error(`${work}: slidelab and ${peer.name} disagree.`);
  const ratio = peer.ms / ours.ms;
  return {
    ...within(work, ours.ms),
    beside: `${peer.name}: ${duration(peer.ms)}`,
    ratio: `${times(ratio)} as fast`,
    target: `≥ ${times(leastRatio)}`,
    isMet: ratio >= leastRatio,
  };
}
