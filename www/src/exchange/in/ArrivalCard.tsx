import { isRoomClosed } from "../../state/activity.js";
import { lazy } from "../../ui/lazy.js";
import { current } from "./arrival.js";

const ReadingCard = lazy(async () => (await import("./ReadingCard.js")).ReadingCard);

/** Beside a board that came in as text: how it was read, or its contest's answer. */
export const ArrivalCard = () =>
  current.value && !isRoomClosed.value ? <ReadingCard arrival={current.value} /> : null;
