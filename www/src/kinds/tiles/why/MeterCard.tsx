// The live parity meter: a slide flips both of its sides, and a lifted swap only one.
import { useSignal, useSignalEffect } from "@preact/signals";
import { Fragment } from "preact";
import type { Meter, Meters } from "../../../engine/instance.js";
import { AnswerView } from "../../../ui/AnswerView.js";
import { Card } from "../../../ui/Card.js";
import { lazy } from "../../../ui/lazy.js";
import { counted } from "../../../ui/words.js";
import { RoomChip } from "../verdict/RoomChip.js";
import { overlay } from "./choices.js";
import { meters } from "./questions.js";
import "./why.css";

const Textbook = lazy(async () => (await import("./Textbook.js")).Textbook);

export function MeterCard() {
  const isUnfolded = useSignal(false);
  useSignalEffect(() => {
    isUnfolded.value = overlay.value === "inversions";
  });
  const follow = (event: Event) => {
    isUnfolded.value = (event.currentTarget as HTMLDetailsElement).open;
  };
  return (
    <div class="meter-card">
      <Card title="Parity meter">
        <AnswerView question={meters}>{(found) => <MeterList found={found} />}</AnswerView>
        <details class="textbook" open={isUnfolded.value} onToggle={follow}>
          <summary>How it works</summary>
          {isUnfolded.value && (
            <div class="stack">
              <Legend />
              <Textbook />
            </div>
          )}
        </details>
      </Card>
    </div>
  );
}

function Legend() {
  const answer = meters.answer.value;
  const { rooms = [] } = (answer.status === "working" ? answer.outdated : meters.result.value) ?? {};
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
  return (
    <li>
      <span class="visually-hidden">{hasName ? `Room ${name}. ${text}` : text}</span>
      <div class="meter" aria-hidden="true" title={text}>
        {hasName && <RoomChip room={number}>{name}</RoomChip>}
        <Gauge subject="Order" count={reading.swaps} noun="swap" rest="from goal" />
        <strong class={reading.agree ? "good" : "bad"}>{reading.agree ? "=" : "≠"}</strong>
        <Gauge subject="Empty cell" count={reading.steps} noun="step" rest="from home" />
      </div>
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
