// The way into the map and the distances. Both stay unfetched until a click or a link asks.
import "./explore.css";
import { batch } from "@preact/signals";
import { say } from "../../engine/words.js";
import { linkedBoard, open } from "../../state/actions.js";
import { fields, isFramed, setFields } from "../../state/fields.js";
import { AnswerView } from "../../ui/AnswerView.js";
import { Asked } from "../../ui/Fold.js";
import { lazy } from "../../ui/lazy.js";
import { useInView } from "../../ui/Reply.js";
import { extent } from "./extent.js";

export const MapView = lazy(async () => (await import("./MapView.js")).MapView);
const Distances = lazy(async () => (await import("./Distances.js")).Distances);

type View = "map" | "distances";

/** For each view, a board that is small enough for it, and still worth a look. */
export type Smaller = Record<View, readonly [name: string, link: string]>;

export function MapAndDistances({ smaller }: { smaller: Smaller }) {
  const offer = (view: View) => {
    const [board, link] = smaller[view];
    const visit = () =>
      batch(() => {
        open(linkedBoard(link));
        setFields({ [view]: true });
      });
    return (
      <button type="button" class="link" onClick={visit}>
        {say("explore-try", { board })}
      </button>
    );
  };
  return (
    <AnswerView query={extent} advice={offer("map")}>
      {({ positions, fitsMap, isHopeless }) => (
        <>
          {fitsMap ? (
            <Linked view="map" summary={say("explore-map")}>
              <MapView />
            </Linked>
          ) : (
            <Asked by={["map"]}>
              <p class="note">
                {say("explore-too-many")} {offer("map")}
              </p>
            </Asked>
          )}
          {isHopeless && isFramed.value && (
            <Asked by={["distances"]}>
              <p class="note">
                {say("explore-too-many-distances")} {offer("distances")}
              </p>
            </Asked>
          )}
          {!isHopeless && positions.digits !== "1" && (
            <Linked view="distances" summary={say("explore-distances")}>
              <Distances advice={offer("distances")} />
            </Linked>
          )}
        </>
      )}
    </AnswerView>
  );
}

/** Open while the link has a field of that name. */
function Linked({ view, summary, children }: { view: View; summary: string; children: preact.ComponentChildren }) {
  const isOpen = Boolean(fields.value[view]);
  const follow = (opened: boolean) => opened !== isOpen && setFields({ [view]: opened || undefined });
  const ref = useInView<HTMLDetailsElement>(isOpen);
  if (isFramed.value) return <Asked by={[view]}>{children}</Asked>;
  return (
    <details ref={ref} open={isOpen} onToggle={(event) => follow(event.currentTarget.open)}>
      <summary>{summary}</summary>
      {isOpen && children}
    </details>
  );
}
