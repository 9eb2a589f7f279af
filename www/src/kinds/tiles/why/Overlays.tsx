// The choice of what is drawn over the board. Each overlay marks the board, and gives a caption.
import type { FunctionComponent } from "preact";
import { lazy } from "../../../ui/lazy.js";
import { LabelledChoice } from "../../../ui/Segmented.js";
import { chooseOverlay, OVERLAYS, type OverlayName, overlay, whyStep } from "./choices.js";
import { RoomsOverlay } from "./RoomsOverlay.js";
import "./why.css";

const parityOverlays = () => import("./ParityOverlays.js");

const VIEWS: Record<OverlayName, FunctionComponent> = {
  rooms: RoomsOverlay,
  inversions: lazy(async () => (await parityOverlays()).InversionsOverlay),
  cycles: lazy(async () => (await parityOverlays()).CyclesOverlay),
  checkerboard: lazy(async () => (await parityOverlays()).CheckerboardOverlay),
};

export function Overlays() {
  const isExplaining = whyStep.value !== undefined;
  const View = VIEWS[overlay.value];
  const choose = (name: OverlayName) => {
    whyStep.value = undefined;
    chooseOverlay(name);
  };
  return (
    <>
      <LabelledChoice
        label="Show"
        choices={OVERLAYS}
        chosen={isExplaining ? undefined : overlay.value}
        onChoose={choose}
      />
      <div class="overlay-caption note">{!isExplaining && <View />}</div>
    </>
  );
}
