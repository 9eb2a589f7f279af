import { useState } from "preact/hooks";
import { say } from "../engine/words.js";
import { Dialog } from "./Dialog.js";

interface Props {
  /** Both buttons' words. */
  label: string;
  warning: string;
  onConfirm(): void;
}

/** A button for what cannot be taken back, so it asks once more. A sandboxed frame may have no `confirm`. */
export function Deliberate({ label, warning, onConfirm }: Props) {
  const [isAsking, setIsAsking] = useState(false);
  const close = () => setIsAsking(false);
  function confirm(): void {
    close();
    onConfirm();
  }
  return (
    <>
      <button type="button" class="quiet" onClick={() => setIsAsking(true)}>
        {label}
      </button>
      {isAsking && (
        <Dialog title={say("are-you-sure")} onClose={close}>
          <p>{warning}</p>
          <div class="row">
            <button type="button" class="primary" onClick={confirm}>
              {label}
            </button>
            <button type="button" onClick={close}>
              {say("cancel")}
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
