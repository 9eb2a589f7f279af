// The way into the map and the distances. Both stay folded, and unfetched, until a click or a link asks.
import "./explore.css";
import { batch } from "@preact/signals";
import type { ComponentChildren } from "preact";
import type { Extent } from "../../engine/instance.js";
import { open, parse } from "../../state/actions.js";
import { mode } from "../../state/document.js";
import { params, setParams } from "../../state/params.js";
import { AnswerView, Result } from "../../ui/AnswerView.js";
import { Card } from "../../ui/Card.js";
import { lazy } from "../../ui/lazy.js";
import { counted } from "../../ui/words.js";
import { extent, hasPositions, spellRoughly } from "./extent.js";

/** The map alone, for a view that shows it without the card. */
export const MapView = lazy(async () => (await import("./MapView.js")).MapView);
const Distances = lazy(async () => (await import("./Distances.js")).Distances);

/** Boards that are small enough, and still worth a look. */
const SMALLER = {
  map: ["the 2 × 3 board", "1 2 3/4 5 ."],
  distances: ["the 3 × 3 board", "1 2 3/4 5 6/7 8 ."],
  dominoes: ["a 4 × 5 board", "O<><>/^^<>^/vvO^v/<>OvO"],
} as const;

type View = "map" | "distances";

export function MapCard() {
  if (!hasPositions.value) return null;
  return (
    <Card title="Map of positions">
      <AnswerView question={extent} advice={<Smaller view="map" />}>
        {(found) => <Views extent={found} />}
      </AnswerView>
    </Card>
  );
}

function Views({ extent: { positions, fitsMap, isHopeless } }: { extent: Extent }) {
  const canMove = positions.digits !== "1";
  return (
    <>
      {mode.value === "dominoes" && (
        <>
          <p class="note">{canMove ? "Sliding these dominoes can reach" : "No domino can slide, so there is just"}</p>
          <Result name="reachable" value={positions.digits}>
            {counted(Number(positions.digits), "position")}
          </Result>
        </>
      )}
      {fitsMap ? (
        <Fold view="map" summary="Every position and every move">
          <MapView />
        </Fold>
      ) : (
        <p class="note">
          Too many to draw: {spellRoughly(positions)}. <Smaller view="map" />
        </p>
      )}
      {!isHopeless && canMove && (
        <Fold view="distances" summary="Distances and the hardest positions">
          <Distances advice={<Smaller view="distances" />} />
        </Fold>
      )}
    </>
  );
}

/** Open while the link has a parameter of that name. */
function Fold({ view, summary, children }: { view: View; summary: string; children: ComponentChildren }) {
  const isOpen = params.value.has(view);
  const follow = (opened: boolean) => opened !== isOpen && setParams({ [view]: opened ? "1" : undefined });
  return (
    <details open={isOpen} onToggle={(event) => follow(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && children}
    </details>
  );
}

function Smaller({ view }: { view: View }) {
  const [name, text] = SMALLER[mode.value === "tiles" ? view : "dominoes"];
  const visit = () =>
    batch(() => {
      open(parse(text, mode.value));
      setParams({ [view]: "1" });
    });
  return (
    <button type="button" class="link" onClick={visit}>
      Try {name}
    </button>
  );
}
