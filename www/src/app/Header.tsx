// What people come to do: play and ask, build a board, learn or teach.

import { batch } from "@preact/signals";
import { useLayoutEffect } from "preact/hooks";
import { type PlainId, say } from "../engine/words.js";
import { ExchangeButtons } from "../exchange/ExchangeButtons.js";
import { closePlayer } from "../panels/player/playback.js";
import { isActivityLinked } from "../state/activity.js";
import { build, isBuilding } from "../state/editor.js";
import { fields, navigate, setFields } from "../state/fields.js";
import { currentPage, NO_GUIDE } from "../teaching/pages.js";
import "./presenting.css";

const SECTIONS = {
  play: { label: "section-play", title: "section-play-title" },
  build: { label: "section-build", title: "section-build-title" },
  learn: { label: "section-learn", title: "section-learn-title" },
} satisfies Record<string, Record<string, PlainId>>;
type Section = keyof typeof SECTIONS;

const isLearning = () => currentPage.value !== undefined || isActivityLinked.value;

function goTo(section: Section): void {
  batch(() => {
    if (section === "learn" || isLearning()) {
      navigate({ ...NO_GUIDE, view: section === "learn" ? "lessons" : undefined });
    }
    if (section !== "play") {
      closePlayer();
      setFields({ walk: undefined });
    }
    build(section === "build" ? "start" : undefined);
  });
}

export function Header() {
  const current: Section = isLearning() ? "learn" : isBuilding.value ? "build" : "play";
  const isPresenting = fields.value.present === true;
  useLayoutEffect(() => void document.body.classList.toggle("presenting", isPresenting), [isPresenting]);
  return (
    <header class="header">
      <h1 translate={false}>slidelab</h1>
      <nav aria-label={say("sections")} data-board-keys>
        {Object.entries(SECTIONS).map(([section, { label, title }]) => (
          <button
            key={section}
            type="button"
            aria-label={say(title)}
            title={say(title)}
            aria-current={section === current}
            onClick={() => goTo(section as Section)}
          >
            {say(label)}
          </button>
        ))}
      </nav>
      <div class="row">
        {(isPresenting || current === "learn") && (
          <button
            type="button"
            class="quiet present-button"
            onClick={() => setFields({ present: isPresenting ? undefined : true })}
          >
            {say(isPresenting ? "presenting-stop" : "presenting-start")}
          </button>
        )}
        <ExchangeButtons />
      </div>
    </header>
  );
}
