import { useMemo } from "preact/hooks";
import { puzzle, sameSetup } from "../../state/document.js";
import { Card } from "../../ui/Card.js";
import { linkTo, setupOf } from "../links.js";
import { EXHIBITS } from "./exhibits.js";

/** An exhibit's point, for as long as its board is the one being played. */
export function Caption({ id }: { id: string }) {
  const exhibit = EXHIBITS.find((each) => each.id === id);
  const setup = useMemo(() => exhibit && setupOf(exhibit, exhibit.mode), [exhibit]);
  if (!exhibit || !setup || !sameSetup(setup, puzzle.value)) return null;
  return (
    <Card title={`From the gallery: ${exhibit.title}`}>
      <p>
        {exhibit.point} {exhibit.lesson && <a href={linkTo({ lesson: exhibit.lesson })}>Take the lesson</a>}
      </p>
      {exhibit.credit && <p class="note">{exhibit.credit}</p>}
    </Card>
  );
}
