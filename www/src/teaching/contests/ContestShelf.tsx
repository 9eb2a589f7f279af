// The three contests in the gallery.
import { useMemo } from "preact/hooks";
import { CONTESTS } from "../../exchange/in/contests.js";
import { linkTo, setupOf } from "../links.js";
import { Shelf } from "../Page.js";
import { Portrait } from "../Portrait.js";
import { type ContestProblem, PROBLEMS } from "./contests.js";

export function ContestShelf() {
  return (
    <Shelf title="Three contest problems">
      {PROBLEMS.map((problem) => (
        <Entry key={problem.id} problem={problem} />
      ))}
    </Shelf>
  );
}

function Entry({ problem: { id, mode, question, samples } }: { problem: ContestProblem }) {
  const setup = useMemo(() => setupOf(samples[0], mode), [samples, mode]);
  return (
    <li class="card entry exhibit stack">
      <Portrait setup={setup} width={220} height={150} />
      <h4>
        <a href={linkTo({ method: id }, setup)}>{CONTESTS[id]?.title}</a>
      </h4>
      <p>{question}</p>
      <p class="note">{CONTESTS[id]?.host}, worked step by step.</p>
    </li>
  );
}
