import { ExchangeButtons } from "../exchange/ExchangeButtons.js";
import { switchMode } from "../state/actions.js";
import { mode } from "../state/document.js";
import { navigate, view } from "../state/params.js";
import { PresentButton } from "../teaching/PresentButton.js";
import { NO_GUIDE, PAGES } from "../teaching/pages.js";
import { Segmented } from "../ui/Segmented.js";

const MODES = [
  ["tiles", "Tiles"],
  ["dominoes", "Dominoes"],
] as const;

const LINKS = [
  ["lessons", "Lessons"],
  ["gallery", "Gallery"],
] as const;

function goTo(page: string | undefined, event?: MouseEvent): void {
  if (event?.ctrlKey || event?.metaKey) return;
  event?.preventDefault();
  navigate({ view: page, ...NO_GUIDE });
}

export function Header() {
  return (
    <header class="header">
      <h1>slidelab</h1>
      <nav aria-label="Sections">
        <Segmented
          label="Puzzle"
          choices={MODES}
          chosen={PAGES.has(view.value) ? undefined : mode.value}
          onChoose={(choice) => {
            switchMode(choice);
            goTo(undefined);
          }}
        />
        {LINKS.map(([page, text]) => (
          <a
            key={page}
            href={`#view=${page}`}
            aria-current={view.value === page && "page"}
            onClick={(event) => goTo(page, event)}
          >
            {text}
          </a>
        ))}
      </nav>
      <div class="row">
        <PresentButton />
        <ExchangeButtons />
      </div>
    </header>
  );
}
