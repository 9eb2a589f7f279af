// The live parity meter, where a slide flips both sides and a lifted swap only one, and the overlays that go with it.
import { Fragment } from "preact";
import type { Meter, Meters } from "../../../engine/instance.js";
import { setParams } from "../../../state/params.js";
import { latestOf } from "../../../state/question.js";
import { AnswerView } from "../../../ui/AnswerView.js";
import { Fold } from "../../../ui/Fold.js";
import { lazy } from "../../../ui/lazy.js";
import { useInView } from "../../../ui/Reply.js";
import { Segmented } from "../../../ui/Segmented.js";
import { counted } from "../../../ui/words.js";
import { RoomChip } from "../RoomChip.js";
import { OVERLAYS, type OverlayName, overlay, whyStep } from "./choices.js";
import { CheckerboardOverlay, CyclesOverlay, InversionsOverlay } from "./ParityOverlays.js";
import { meters } from "./questions.js";
import { Textbook } from "./Textbook.js";
import "./why.css";

const Permutations = lazy(async () => (await import("../algebra/Permutations.js")).Permutations);

const VIEWS = {
  rooms: () => null,
  inversions: InversionsOverlay,
  cycles: CyclesOverlay,
  checkerboard: CheckerboardOverlay,
};

export function Parity() {
  const isExplaining = whyStep.value !== undefined;
  const View = VIEWS[overlay.value];
  const choose = (name: OverlayName) => {
    whyStep.value = undefined;
    setParams({ show: name === "rooms" ? undefined : name });
  };
  return (
    <>
      <AnswerView question={meters}>{(found) => <MeterList found={found} />}</AnswerView>
      <Legend />
      <Segmented label="Show" choices={OVERLAYS} chosen={isExplaining ? undefined : overlay.value} onChoose={choose} />
      <div ref={useInView<HTMLDivElement>(overlay.value !== "rooms" && overlay.value)} class="overlay-caption">
        {!isExplaining && <View />}
      </div>
      {overlay.value === "inversions" && <Textbook />}
      <Fold
        title="Permutations"
        value={<span class="note">cycle notation, sequences</span>}
        linkedBy={["permutations"]}
      >
        <Permutations />
      </Fold>
    </>
  );
}

function Legend() {
  const { rooms = [] } = latestOf(meters) ?? {};
  if (!rooms.some((room) => room.reading)) return null;
  return (
    <p class="note">
      A slide swaps a tile with the empty cell, and so flips both sides. A lifted swap flips one. At the goal they
      match.
      {rooms.length > 1 && " Each room counts the empty cell's steps inside it only."}
    </p>
  );
}

function MeterList({ found: { rooms, moreRooms } }: { found: Meters }) {
  if (rooms.length === 0) return <p class="note">Parity does not come into it: no tile here can pass another.</p>;
  const hasNames = rooms.length > 1;
  const read = rooms.filter((room) => room.reading);
  const excuses = [...new Set(rooms.filter((room) => !room.reading).map((room) => room.text))];
  return (
    <>
      {read.length > 0 && (
        <ul class="meters">
          {read.map((meter) => (
            <MeterLine key={meter.number} meter={meter} hasName={hasNames} />
          ))}
        </ul>
      )}
      {excuses.map((text) => (
        <p key={text} class="note excuse">
          {rooms
            .filter((room) => hasNames && room.text === text)
            .map((room) => (
              <Fragment key={room.number}>
                <RoomChip room={room.number}>{room.name}</RoomChip>{" "}
              </Fragment>
            ))}
          {text}
        </p>
      ))}
      {moreRooms > 0 && <p class="note">Not shown: {counted(moreRooms, "more room")}.</p>}
    </>
  );
}

function MeterLine({ meter: { number, name, reading, text }, hasName }: { meter: Meter; hasName: boolean }) {
  if (!reading) return null;
  const { swaps, steps, agree } = reading;
  return (
    <li>
      <span class="visually-hidden">{hasName ? `Room ${name}. ${text}` : text}</span>
      <div class="meter" aria-hidden="true" title={text}>
        {hasName && <RoomChip room={number}>{name}</RoomChip>}
        <Gauge subject="Order" count={swaps} noun="swap" rest="as it stands" />
        <strong class={agree ? "good" : "bad"}>{agree ? "=" : "≠"}</strong>
        <Gauge subject="Empty cell" count={steps} noun="step" rest="from home" />
      </div>
      {steps > 0 && (
        <p class="note">
          Each step home is one more swap, so with the empty cell home the count is {agree ? "even" : "odd"}, like{" "}
          {swaps} + {steps} = {swaps + steps}.
        </p>
      )}
    </li>
  );
}

function Gauge({ subject, count, noun, rest }: { subject: string; count: number; noun: string; rest: string }) {
  const parity = count % 2 ? "odd" : "even";
  return (
    <div class="gauge">
      <span>
        {subject}{" "}
        <b key={parity} class={`parity ${parity}`}>
          {parity}
        </b>
      </span>
      <span class="gauge-count">
        {counted(count, noun)} {rest}
      </span>
    </div>
  );
}
