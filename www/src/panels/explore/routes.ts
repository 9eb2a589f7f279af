// Finding one's way on a map of positions.
import { type Island, type PositionMap, type Setup, withCore } from "../../engine/instance.js";

export type Point = [x: number, y: number];

export const pointOf = ({ points }: PositionMap, position: number): Point => [
  points[2 * position] ?? 0,
  points[2 * position + 1] ?? 0,
];

export const headOf = (map: PositionMap, arc: number): number => map.heads[arc] ?? 0;

export function arcsOf({ firstArcs }: PositionMap, position: number): number[] {
  const first = firstArcs[position] ?? 0;
  return Array.from({ length: (firstArcs[position + 1] ?? 0) - first }, (_, index) => first + index);
}

export const isOn = ({ first, count }: Island, position: number): boolean =>
  first <= position && position < first + count;

/** Where some moves from the start end, and the arcs used after the first `skipped` of them. */
export function follow(map: PositionMap, moves: Uint32Array, skipped: number): { end: number; used: Set<number> } {
  const used = new Set<number>();
  let end = map.start;
  for (let index = 0; 2 * index < moves.length; index++) {
    let arc = map.firstArcs[end] ?? 0;
    const last = (map.firstArcs[end + 1] ?? 0) - 1;
    const fits = () => map.moves[2 * arc] === moves[2 * index] && map.moves[2 * arc + 1] === moves[2 * index + 1];
    while (arc < last && !fits()) arc++;
    if (index >= skipped) used.add(arc);
    end = headOf(map, arc);
  }
  return { end, used };
}

/** The moves of a shortest way between two positions; nothing between islands. */
export function route(map: PositionMap, from: number, to: number): Uint32Array | undefined {
  return withCore((core) => core.route(map, from, to));
}

/** A position of the map of `setup`, as a board. */
export function boardOf(map: PositionMap, setup: Setup, position: number): Setup["board"] {
  const { root = setup.board, first = 0 } = map.islands.find((island) => isOn(island, position)) ?? {};
  const moves = route(map, first, position) ?? new Uint32Array();
  return withCore((core) => core.play({ ...setup, board: root }, moves));
}

/** The position whose offset from a point costs least, unless every cost is infinite. */
export function cheapest(
  map: PositionMap,
  [x, y]: Point,
  cost: (offset: Point) => number,
  among: Iterable<number> = map.toGoal.keys(),
): number | undefined {
  let [best, least]: [number | undefined, number] = [undefined, Infinity];
  for (const position of among) {
    const [otherX, otherY] = pointOf(map, position);
    const price = cost([otherX - x, otherY - y]);
    if (price < least) [best, least] = [position, price];
  }
  return best;
}

const NO_WAY = 2 ** 32 - 1;

export const stepsToGoal = ({ toGoal }: PositionMap, position: number): number | undefined =>
  toGoal[position] === NO_WAY ? undefined : toGoal[position];

/** The positions along a way to the goal in the fewest steps; none if there is no way. */
export const wayToGoal = (map: PositionMap, from: number): number[] => [
  ...withCore((core) => core.wayToGoal(map, from)),
];
