// Who is working on a link in this tab. Each opening of a link is a visit of its own, which sees no earlier one's work
// until the reader has said who they are.
import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { say } from "../../engine/words.js";
import { visitId } from "../../state/address.js";
import { Stored, textOf } from "../../state/stored.js";
import { Dialog } from "../../ui/Dialog.js";

export interface Seat {
  /** Nothing until the reader has sat down. It is empty where no name is asked. */
  name?: string;
  sit(name: string): void;
  leave(): void;
}

/** With `isFree`, there is nothing to ask or to hide, and the reader is seated at once. */
export function useSeat(key: string, isFree: boolean): Seat {
  // Frames share the tab's storage, and two of them may show one link.
  const place = window === top ? key : `${key}/${visitId.value}`;
  const seat = useMemo(
    () =>
      new Stored("sessionStorage", `slidelab-seat/${place}`, ({ visit, name }) => ({
        visit: textOf(visit),
        name: textOf(name),
      })),
    [place],
  );
  const [visit, isSeated] = [visitId.value, seat.value.visit === visitId.value];
  const [sit, leave] = [(name: string) => seat.update({ visit, name }), () => seat.update({ visit: "", name: "" })];
  // The seat is given up even before the newcomer answers, or Back would lead to the last one's work.
  useLayoutEffect(() => void (isSeated || (isFree ? sit("") : leave())), [seat, visit, isSeated, isFree]);
  return { name: isSeated ? seat.value.name : isFree ? "" : undefined, sit, leave };
}

/** The question where no name is asked, and this browser holds work on the link. */
export function Returning({ seat, onWipe }: { seat: Seat; onWipe(): void }) {
  function startAfresh(): void {
    onWipe();
    seat.sit("");
  }
  return (
    <>
      <p class="prompt">{say("seat-was-it-you")}</p>
      <div class="row guesses">
        <button type="button" onClick={() => seat.sit("")}>
          {say("seat-go-on")}
        </button>
        <button type="button" onClick={startAfresh}>
          {say("seat-start-afresh")}
        </button>
      </div>
      <p class="note">{say("seat-afresh-erases")}</p>
    </>
  );
}

/** It does not show the name, which is all that the next student would need to read the answers. */
export function SignOut({ seat, onRemove }: { seat: Seat; onRemove?(): void }) {
  const [isAsking, setIsAsking] = useState(false);
  return (
    <>
      <button type="button" class="link" onClick={onRemove ? () => setIsAsking(true) : seat.leave}>
        {say("doing-sign-out")}
      </button>
      {isAsking && (
        <Dialog title={say("doing-sign-out")} onClose={() => setIsAsking(false)}>
          <p>{say("doing-sign-out-choice")}</p>
          <div class="row">
            <button type="button" class="primary" onClick={seat.leave}>
              {say("doing-keep")}
            </button>
            <button type="button" onClick={onRemove}>
              {say("doing-wipe")}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
