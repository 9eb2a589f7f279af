// The header's ways in and out. All but copying a link is fetched when it is asked for.
import { say } from "../engine/words.js";
import { IconButton } from "../ui/Icon.js";
import { lazy } from "../ui/lazy.js";
import { rich } from "../ui/rich.js";
import { OpenButton } from "./in/OpenButton.js";
import { pane, share, sharedTask, showPane } from "./share.js";
import "./exchange.css";

const ExportDialog = lazy(async () => (await import("./out/ExportDialog.js")).ExportDialog);

export function ExchangeButtons() {
  return (
    <>
      <OpenButton />
      <div class="share-buttons">
        <button type="button" class="primary" title={say("share-button-tip")} onClick={share}>
          {rich("share-button", { task: sharedTask.value.task ?? "none" }, { wide: (text) => <span>{text}</span> })}
        </button>
        <IconButton icon="more" label={say("export-title")} onClick={() => showPane("link")} />
      </div>
      {pane.value && <ExportDialog />}
    </>
  );
}
