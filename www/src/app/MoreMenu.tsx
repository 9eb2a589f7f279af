// What playing offers beyond its few buttons.
import { useState } from "preact/hooks";
import { showPane } from "../exchange/share.js";
import { kind } from "../kinds/index.js";
import { rearrange } from "../state/actions.js";
import { setup, trail } from "../state/document.js";
import { isChoosingMetric } from "../state/metric.js";
import { setParams } from "../state/params.js";
import { choosePicture } from "../teaching/picture/Pictures.js";
import { Dialog } from "../ui/Dialog.js";
import { lazy } from "../ui/lazy.js";
import { Menu, MenuItem } from "../ui/Menu.js";
import { into } from "../ui/Segmented.js";

const MovesDialog = lazy(async () => (await import("../panels/player/MovesDialog.js")).MovesDialog);

export function MoreMenu() {
  const [dialog, setDialog] = useState<"mixing" | "moves" | undefined>(undefined);
  const close = () => setDialog(undefined);
  const { title, Form } = kind.value.mixing;
  const { MoreItems } = kind.value;
  return (
    <>
      <Menu button="More…" label="More">
        {() => (
          <div class="menu-items">
            <MenuItem onClick={() => setDialog("mixing")}>{title}</MenuItem>
            <MenuItem onClick={() => setDialog("moves")}>Check or copy moves</MenuItem>
            <MenuItem onClick={() => into(isChoosingMetric)(true)}>How moves are counted</MenuItem>
            {MoreItems && <MoreItems />}
            {trail.value && (
              <MenuItem onClick={() => rearrange(setup.value.board)}>Make this position the start</MenuItem>
            )}
            {kind.value.drawing.takesPictures && <MenuItem onClick={() => choosePicture()}>Use a picture</MenuItem>}
            <MenuItem onClick={() => showPane("shelf")}>Your saved boards</MenuItem>
            <MenuItem onClick={() => setParams({ present: "1" })}>Present</MenuItem>
          </div>
        )}
      </Menu>
      {dialog === "moves" && <MovesDialog onClose={close} />}
      {dialog === "mixing" && (
        <Dialog title={title} onClose={close}>
          <Form close={close} />
        </Dialog>
      )}
    </>
  );
}
