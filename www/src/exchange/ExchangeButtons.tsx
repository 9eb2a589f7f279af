// The header's ways in and out. All but copying a link is fetched when it is asked for.
import { IconButton } from "../ui/Icon.js";
import { lazy } from "../ui/lazy.js";
import { OpenButton } from "./in/OpenButton.js";
import { isQuiz, pane, share, showPane } from "./share.js";
import "./exchange.css";

const ExportDialog = lazy(async () => (await import("./out/ExportDialog.js")).ExportDialog);

export function ExchangeButtons() {
  return (
    <>
      <OpenButton />
      <div class="share-buttons">
        <button type="button" class="primary" title="Copy a link to this puzzle" onClick={share}>
          {isQuiz.value ? "Share quiz" : "Share"}
        </button>
        <IconButton icon="more" label="Export or save" onClick={() => showPane("link")} />
      </div>
      {pane.value && <ExportDialog />}
    </>
  );
}
