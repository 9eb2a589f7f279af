import { useMemo } from "preact/hooks";
import { Thumbnail } from "../../board/Thumbnail.js";
import type { Mode } from "../../engine/instance.js";
import { linkTo, setupOf } from "../links.js";
import { Page, Shelf } from "../Page.js";
import { type Exhibit, SHELVES } from "./exhibits.js";

export function GalleryPage() {
  return (
    <Page title="Gallery" lead="Each board makes one point. Open it, and try to prove it wrong.">
      {SHELVES.map(({ title, mode, exhibits }) => (
        <Shelf key={title} title={title}>
          {exhibits.map((exhibit) => (
            <Entry key={exhibit.id} exhibit={exhibit} mode={mode} />
          ))}
        </Shelf>
      ))}
    </Page>
  );
}

function Entry({ exhibit, mode }: { exhibit: Exhibit; mode: Mode }) {
  const setup = useMemo(() => setupOf(exhibit, mode), [exhibit, mode]);
  const { rows, cols } = setup.board;
  return (
    <li class="card entry exhibit stack">
      <div class="entry-picture">
        <Thumbnail board={setup.board} label={`A board of ${rows} × ${cols}`} width={220} height={150} />
      </div>
      <h4>
        <a href={linkTo({ exhibit: exhibit.id }, setup)}>{exhibit.title}</a>
      </h4>
      <p>{exhibit.point}</p>
      <a class="note" href={linkTo({ quiz: 1 }, setup)} aria-label={`Ask as a quiz: ${exhibit.title}`}>
        Ask as a quiz
      </a>
    </li>
  );
}
