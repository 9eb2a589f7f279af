// The presenting view: the same page, in type that can be read from the back of a room.
import { useLayoutEffect } from "preact/hooks";
import { param, setParams } from "../state/params.js";
import "./presenting.css";

const present = param("present");

export function PresentButton() {
  const isOn = present.value === "1";
  useLayoutEffect(() => {
    document.body.classList.toggle("presenting", isOn);
  }, [isOn]);
  return (
    <button type="button" class="quiet present-button" onClick={() => setParams({ present: isOn ? undefined : "1" })}>
      {isOn ? "Stop presenting" : "Present"}
    </button>
  );
}
