// What people come to do: play and ask, build a board, learn or teach.
import { batch } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { ExchangeButtons } from "../exchange/ExchangeButtons.js";
import { closePlayer } from "../panels/player/playback.js";
import { isActivityLinked } from "../state/activity.js";
import { build, isBuilding } from "../state/editor.js";
import { navigate, params, setParams } from "../state/params.js";
import { currentPage, NO_GUIDE } from "../teaching/pages.js";
import "./presenting.css";

const SECTIONS = { Play: "Play and ask", Build: "Build a board", Learn: "Learn or teach" };
type Section = keyof typeof SECTIONS;

const isLearning = () => currentPage.value !== undefined || isActivityLinked.value;

function goTo(section: Section): void {
  batch(() => {
    if (section === "Learn" || isLearning()) {
      navigate({ ...NO_GUIDE, view: section === "Learn" ? "lessons" : undefined });
    }
    if (section !== "Play") {
      closePlayer();
      setParams({ walk: undefined });
    }
    build(section === "Build" ? "start" : undefined);
  });
}

export function Header() {
  const current: Section = isLearning() ? "Learn" : isBuilding.value ? "Build" : "Play";
  const isPresenting = params.value.get("present") === "1";
  useLayoutEffect(() => void document.body.classList.toggle("presenting", isPresenting), [isPresenting]);
  return (
    <header class="header">
      <h1>slidelab</h1>
      <nav aria-label="Sections" data-board-keys>
        {Object.entries(SECTIONS).map(([section, name]) => (
          <button
            key={section}
            type="button"
            aria-label={name}
            title={name}
            aria-current={section === current}
            onClick={() => goTo(section as Section)}
          >
            {section}
          </button>
        ))}
      </nav>
      <div class="row">
        {(isPresenting || current === "Learn") && (
          <button
            type="button"
            class="quiet present-button"
            onClick={() => setParams({ present: isPresenting ? undefined : "1" })}
          >
            {isPresenting ? "Stop presenting" : "Present"}
          </button>
        )}
        <ExchangeButtons />
      </div>
    </header>
  );
}
