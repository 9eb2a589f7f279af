import { useState } from "preact/hooks";
import type { Setup } from "../../engine/instance.js";
import { say } from "../../engine/words.js";
import { puzzle } from "../../state/document.js";
import { useAsk } from "../../state/query.js";
import { AnswerView } from "../../ui/AnswerView.js";
import { Digits } from "../../ui/Digits.js";

/** Every digit of one of the puzzle's long numbers, on request. */
export function AllDigits({ call, name }: { call: "totalDigits" | "testLengthDigits"; name: string }) {
  const [askedOf, setAskedOf] = useState<Setup | undefined>(undefined);
  const isOpen = askedOf === puzzle.value;
  const query = useAsk("count", call, askedOf && [askedOf]);
  return (
    <>
      <button
        type="button"
        class="link"
        aria-expanded={isOpen}
        onClick={() => setAskedOf(isOpen ? undefined : puzzle.value)}
      >
        {isOpen ? say("panel-hide-digits") : say("explore-all-digits")}
      </button>
      {isOpen && <AnswerView query={query}>{(digits) => <Digits digits={digits} name={name} />}</AnswerView>}
    </>
  );
}
