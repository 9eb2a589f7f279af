import { useMemo } from "preact/hooks";
import type { Mode } from "../../engine/instance.js";
import { ask } from "../../state/question.js";
import { ContestShelf } from "../contests/ContestShelf.js";
import { linkTo, setupOf } from "../links.js";
import { Page, Shelf } from "../Page.js";
import { Portrait } from "../Portrait.js";
import { type Exhibit, SHELVES } from "./exhibits.js";

export function GalleryPage() {
  return (
    <Page title="Gallery" lead="Each board makes one point. Orange tiles are out of place.">
      {SHELVES.map(({ title, mode, exhibits }) => (
        <Shelf key={title} title={title}>
          {exhibits.map((exhibit) => (
            <Entry key={exhibit.id} exhibit={exhibit} mode={mode} />
          ))}
        </Shelf>
      ))}
      <ContestShelf />
    </Page>
  );
}

function Entry({ exhibit, mode }: { exhibit: Exhibit; mode: Mode }) {
  const { id, title, point, credit, fields, isPicturedLaid } = exhibit;
  const setup = useMemo(() => setupOf(exhibit, mode), [exhibit, mode]);
  const tiling = useMemo(
    () => ask("count", "randomTiling", () => (isPicturedLaid ? [setup, "any", 1] : undefined)),
    [setup],
  );
  // A classic is known to be solvable, so it makes no quiz.
  const [offer, task] = credit ? ["Play against par", { play: 1, title, ...fields }] : ["Ask as a quiz", { quiz: 1 }];
  const laid = tiling.result.value;
  return (
    <li class="card entry exhibit stack">
      <Portrait setup={laid ? { ...setup, board: laid } : setup} width={220} height={150} />
      <h4>
        <a href={linkTo({ exhibit: id, ...fields }, setup)}>{title}</a>
      </h4>
      <p>
        {point} {credit && <span class="note">{credit}</span>}
      </p>
      <a class="note" href={linkTo(task, setup)} aria-label={`${offer}: ${title}`}>
        {offer}
      </a>
    </li>
  );
}
