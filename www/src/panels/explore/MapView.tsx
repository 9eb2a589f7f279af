// The map of positions: it follows the slides, previews a position under the pointer, and goes there on a click.
import "./map.css";
import { computed } from "@preact/signals";
import { useMemo, useState } from "preact/hooks";
import { describeCell } from "../../board/describe.js";
import { Thumbnail } from "../../board/Thumbnail.js";
import type { Layout, PositionMap } from "../../engine/instance.js";
import { rearrange, slide } from "../../state/actions.js";
import { isBorrowed } from "../../state/activity.js";
import { movesMade, puzzle } from "../../state/document.js";
import { announce } from "../../state/notices.js";
import { param, setParams } from "../../state/params.js";
import { ask } from "../../state/question.js";
import { AnswerView } from "../../ui/AnswerView.js";
import { Dialog } from "../../ui/Dialog.js";
import { counted, grouped } from "../../ui/words.js";
import { stepWord } from "../counting.js";
import { type Frame, isCrowded, shareOf, useFrame } from "./frame.js";
import { testBegan } from "./lit.js";
import { farthestOf, Picture, RAMP } from "./Picture.js";
import { boardOf, cheapest, follow, type Point, pointOf, route, wayToGoal } from "./routes.js";

/** With more arrangements than this, those that cannot be reached are shown only on request. */
const FEW_ARRANGEMENTS = 120;

const scope = param("map");
const mostArrangements = computed(() => (scope.value === "all" ? Infinity : FEW_ARRANGEMENTS));
const question = ask("explore", "positionMap", () => [puzzle.value, mostArrangements.value]);

/** With `lightsTrail`, every slide so far is lit, as those of a thorough test always are. */
export function MapView({ lightsTrail = false }: { lightsTrail?: boolean }) {
  const litSince = lightsTrail ? 0 : testBegan.value;
  const [isLarge, setIsLarge] = useState(false);
  const view = (map: PositionMap) => (
    <>
      <Explorer map={map} litSince={litSince} onEnlarge={isLarge ? undefined : () => setIsLarge(true)} />
      <Legend map={map} isLit={litSince !== undefined} />
    </>
  );
  return (
    <AnswerView question={question}>
      {(map) =>
        isLarge ? (
          <Dialog title="Map of every position" onClose={() => setIsLarge(false)}>
            {view(map)}
          </Dialog>
        ) : (
          view(map)
        )
      }
    </AnswerView>
  );
}

const HEADINGS: Record<string, Point> = { ArrowUp: [0, -1], ArrowRight: [1, 0], ArrowDown: [0, 1], ArrowLeft: [-1, 0] };

/** How near the pointer must be to a dot, as a share of the map's width. */
const REACH = 0.07;

/** A way would give a lesson away, and be taken for a part of a thorough test. */
const showsWay = (isLit: boolean) => !isBorrowed.value && !isLit;

function Explorer({ map, litSince, onEnlarge }: { map: PositionMap; litSince?: number; onEnlarge?(): void }) {
  const isCurrent = question.result.value === map;
  const { whole, frame, isZoomed, isHeld, move, drag, wasDragged, handlers } = useFrame(map);
  const { end: here, used } = follow(map, isCurrent ? movesMade() : new Uint32Array(), litSince ?? Infinity);
  const way = useMemo(() => wayToGoal(map, here), [map, here]);
  const [pointed, setPointed] = useState<number | undefined>(undefined);
  const chosen = isCurrent && 2 * (pointed ?? 0) < map.points.length ? pointed : undefined;

  function under(event: MouseEvent): number | undefined {
    const [across, down] = shareOf(event);
    const point: Point = [frame.left + across * frame.width, frame.top + down * frame.height];
    return cheapest(map, point, (offset) =>
      Math.hypot(...offset) < REACH * frame.width ? Math.hypot(...offset) : Infinity,
    );
  }

  function steer(event: KeyboardEvent): void {
    if (event.key === "Escape") setPointed(undefined);
    const heading = HEADINGS[event.key];
    if (!heading || !isCurrent) return;
    event.preventDefault();
    event.stopPropagation();
    const next = cheapest(map, pointOf(map, chosen ?? here), ([x, y]) => {
      const [ahead, aside] = [x * heading[0] + y * heading[1], Math.abs(x * heading[1] - y * heading[0])];
      return ahead > 0 ? ahead + 2 * aside : Infinity;
    });
    if (next === undefined) return;
    setPointed(next);
    if (!isInView(frame, pointOf(map, next))) move(1, shareIn(frame, pointOf(map, next)), [0.5, 0.5]);
    announce(`${describeWay(map, here, next)}. ${describeBoard(boardOf(map, puzzle.value, next))}`);
  }

  function go(event: MouseEvent): void {
    const isKey = event.detail === 0;
    const target = isKey ? chosen : wasDragged() ? undefined : under(event);
    if (target === undefined || target === here || !isCurrent) return;
    const moves = route(map, here, target);
    // On a borrowed board, every move is the student's own.
    if (isBorrowed.value && moves?.length !== 2) return;
    if (moves) slide(moves, moves.length === 2);
    else rearrange(boardOf(map, puzzle.value, target));
    setPointed(undefined);
  }

  const pin = (kind: string, position: number | undefined) =>
    position !== undefined &&
    isInView(frame, pointOf(map, position)) && (
      <span class={`map-pin ${kind}`} style={placeOf(frame, pointOf(map, position))} />
    );
  const zoom = (factor: number) => {
    const spot = pointOf(map, here);
    move(factor, isInView(frame, spot) ? shareIn(frame, spot) : undefined);
  };
  return (
    <>
      <div class={isZoomed ? "map zoomed" : "map"} style={{ "--aspect": whole.width / whole.height }}>
        <Picture
          map={map}
          whole={whole}
          frame={frame}
          isHeld={isHeld}
          lit={used}
          way={showsWay(litSince !== undefined) ? way : []}
        />
        {pin("goal", way.at(-1) ?? map.goal)}
        {pin("here", here)}
        {pin("chosen", chosen)}
        <button
          type="button"
          class={chosen === undefined ? "map-surface" : "map-surface pointing"}
          aria-label="Map. Arrow keys choose a position, and Enter goes there."
          {...handlers}
          onPointerMove={(event) => setPointed(drag(event) ? undefined : under(event))}
          onPointerLeave={() => setPointed(undefined)}
          onBlur={() => setPointed(undefined)}
          onKeyDown={steer}
          onClick={go}
        />
        {chosen !== undefined && <Preview map={map} frame={frame} here={here} position={chosen} />}
      </div>
      {(isCrowded(map.points) || isZoomed) && (
        <div class="map-buttons row">
          <button type="button" aria-label="Zoom the map in" onClick={() => zoom(2)}>
            +
          </button>
          <button type="button" aria-label="Zoom the map out" disabled={!isZoomed} onClick={() => zoom(0.5)}>
            −
          </button>
          {isZoomed && <span class="note">Drag to move.</span>}
          {onEnlarge && (
            <button type="button" class="link note" onClick={onEnlarge}>
              Larger
            </button>
          )}
        </div>
      )}
    </>
  );
}

const shareIn = ({ left, top, width, height }: Frame, [x, y]: Point): Point => [(x - left) / width, (y - top) / height];

const isInView = (frame: Frame, point: Point) => shareIn(frame, point).every((share) => share >= 0 && share <= 1);

function placeOf(frame: Frame, point: Point) {
  const [across, down] = shareIn(frame, point);
  return { left: `${100 * across}%`, top: `${100 * down}%` };
}

function Preview({ map, frame, here, position }: { map: PositionMap; frame: Frame; here: number; position: number }) {
  const board = useMemo(() => boardOf(map, puzzle.value, position), [map, position]);
  const [x, y] = pointOf(map, position);
  const side = x > frame.left + frame.width / 2 ? "before" : "after";
  return (
    <div class={`map-preview stack ${side}`} style={placeOf(frame, [x, y])}>
      <Thumbnail board={board} goal={puzzle.value.drawnGoal} label="The chosen position" width={112} height={88} />
      <span class="note">{describeWay(map, here, position)}</span>
    </div>
  );
}

function describeWay(map: PositionMap, from: number, to: number): string {
  const moves = route(map, from, to);
  if (!moves) return "Out of reach";
  return moves.length ? `${counted(moves.length / 2, stepWord.value)} away` : "You are here";
}

const MOST_SPOKEN_CELLS = 25;

function describeBoard(board: Layout): string {
  if (board.cells.length > MOST_SPOKEN_CELLS) return "";
  return Array.from(board.cells, (_, cell) => describeCell(board, cell)).join(", ");
}

function Legend({ map, isLit }: { map: PositionMap; isLit: boolean }) {
  const { islands, arrangements = 0, goal } = map;
  const shown = map.points.length / 2;
  const farthest = useMemo(() => farthestOf(map), [map]);
  const sizes = new Set(islands.map((island) => island.count));
  const each = sizes.size === 1 ? ` of ${grouped(shown / islands.length)}` : "";
  return (
    <>
      <ul class="map-legend row note">
        <li class="here">You are here</li>
        {goal !== undefined && <li class="goal">Goal</li>}
        {farthest !== undefined && showsWay(isLit) && <li class="way">Fewest {stepWord.value}s</li>}
        {islands.length > 1 && <li class="far">Out of reach</li>}
        {isLit && <li class="lit">Move made from this dot</li>}
      </ul>
      {farthest !== undefined && farthest > 0 && (
        <p class="map-scale row note">
          0 <span role="img" aria-label="to" style={{ background: `linear-gradient(to right, ${RAMP.join()})` }} />{" "}
          {counted(farthest, stepWord.value)} from the goal
        </p>
      )}
      <p class="note">
        {islands.length > 1
          ? `The ${grouped(shown)} arrangements fall into ${grouped(islands.length)} islands${each}. No slide leaves an island.`
          : `${counted(shown, "position")}. Each line is a ${stepWord.value}.`}{" "}
        {shown > 1 && !isBorrowed.value && "Pick a dot to go there."}
      </p>
      {arrangements > FEW_ARRANGEMENTS && (islands.length > 1 || shown < arrangements) && (
        <label class="row note">
          <input
            type="checkbox"
            checked={scope.value === "all"}
            onChange={(event) => setParams({ map: event.currentTarget.checked ? "all" : "1" })}
          />
          Show all {grouped(arrangements)} arrangements
        </label>
      )}
    </>
  );
}
