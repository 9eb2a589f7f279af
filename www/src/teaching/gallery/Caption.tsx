import { useMemo } from "preact/hooks";
import { say } from "../../engine/words.js";
import { puzzle, sameSetup } from "../../state/document.js";
import { linkTo } from "../../state/links.js";
import { Card } from "../../ui/Card.js";
import { setupOf } from "../links.js";
import { EXHIBITS } from "./exhibits.js";

/** An exhibit's point, for as long as its board is the one being played. */
export function Caption({ id }: { id: string }) {
  const exhibit = EXHIBITS.find((each) => each.id === id);
  const setup = useMemo(() => exhibit && setupOf(exhibit, exhibit.mode), [exhibit]);
  if (!exhibit || !setup || !sameSetup(setup, puzzle.value)) return null;
  return (
    <Card title={say("gallery-caption", { title: say(exhibit.title) })}>
      <p>
        {say(exhibit.point)}{" "}
        {exhibit.lesson && <a href={linkTo({ lesson: exhibit.lesson })}>{say("gallery-take-lesson")}</a>}
      </p>
      {exhibit.credit && <p class="note">{say(exhibit.credit)}</p>}
    </Card>
  );
}
