// The colours and sizes of a map's dots, on the screen and in a figure.
import type { PositionMap } from "../../engine/instance.js";
import type { Frame } from "./frame.js";
import { isOn, stepsToGoal } from "./routes.js";

/** From the goal to the farthest position. It darkens all the way, so it can be read without colour. */
export const RAMP = ["#e3c11c", "#9ccb3b", "#4cbf6e", "#22a68a", "#268e9b", "#3474b0", "#5058b8", "#7440a8"];
export const [PLAIN, FAR, LINE] = ["#3f7fd0", "#858a97", "#858a97"];

/** Positions past which dots are specks. */
const THRONG = 6000;

/** The most steps that any position is from the goal; nothing if the start cannot get there. */
export function farthestOf(map: PositionMap): number | undefined {
  if (stepsToGoal(map, map.start) === undefined) return undefined;
  return map.toGoal.reduce((most, _, position) => Math.max(most, stepsToGoal(map, position) ?? 0), 0);
}

/** The positions of each colour. */
export function shadesOf(map: PositionMap): Map<string, number[]> {
  const [home, farthest] = [map.islands.find((island) => isOn(island, map.start)), farthestOf(map)];
  const shades = new Map<string, number[]>([FAR, PLAIN, ...RAMP.toReversed()].map((colour) => [colour, []]));
  map.toGoal.forEach((steps, position) => {
    const near = farthest ? RAMP[Math.round(((RAMP.length - 1) * steps) / farthest)] : PLAIN;
    shades.get(home && isOn(home, position) ? (near ?? PLAIN) : FAR)?.push(position);
  });
  return shades;
}

/** In the map's units: as wide as the crowd allows, and never more than a thirtieth of the view. */
export function dotOf({ points }: PositionMap, whole: Frame, frame: Frame): number {
  const spacing = Math.sqrt((2 * whole.width * whole.height) / points.length);
  const least = Math.sqrt(frame.width * whole.width) / (points.length > THRONG ? 330 : 150);
  return Math.min(frame.width / 30, Math.max(least, Math.min(spacing / (points.length > THRONG ? 8 : 3), 0.45)));
}
