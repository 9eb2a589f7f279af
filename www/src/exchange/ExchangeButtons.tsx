// The header's ways in and out. All but copying a link is fetched when it is asked for.
import { IconButton } from "../ui/Icon.js";
import { lazy } from "../ui/lazy.js";
import { OpenButton } from "./in/OpenButton.js";
import { pane, share, sharedTask, showPane } from "./share.js";
import "./exchange.css";

const ExportDialog = lazy(async () => (await import("./out/ExportDialog.js")).ExportDialog);

export function ExchangeButtons() {
  return (
    <>
      <OpenButton />
      <div class="share-buttons">
        <button type="button" class="primary" title="Copy a link to this puzzle" onClick={share}>
          Share{sharedTask.value.task && <span> {sharedTask.value.task}</span>}
        </button>
        <IconButton icon="more" label="Export or save" onClick={() => showPane("link")} />
      </div>
      {pane.value && <ExportDialog />}
    </>
  );
}
