// Where an assignment's boards come from: dealt, picked, or pasted.
import { useEffect, useMemo, useState } from "preact/hooks";
import type { Deal, Setup, Task } from "../../engine/instance.js";
import type { Args } from "../../engine/lanes.js";
import { say } from "../../engine/words.js";
import { shownName } from "../../exchange/shelf/format.js";
import { boards, refresh } from "../../exchange/shelf/store.js";
import { freshSeed } from "../../state/actions.js";
import { laboratory } from "../../state/document.js";
import { useAsk } from "../../state/query.js";
import { AnswerView } from "../../ui/AnswerView.js";
import { Select, Whole, Words } from "../../ui/inputs.js";
import { Segmented } from "../../ui/Segmented.js";
import { PlanFields, templateOf } from "../dealing.js";
import { EXHIBITS } from "../gallery/exhibits.js";
import { setupIn, setupOf, taskOf } from "../links.js";
import { Portrait } from "../Portrait.js";

interface Props {
  onAdd(tasks: Task[]): void;
}

const SOURCES = {
  deal: { name: "adding-deal", Shown: Dealing },
  mine: { name: "adding-mine", Shown: Mine },
  gallery: { name: "page-gallery", Shown: Gallery },
  paste: { name: "adding-paste", Shown: Pasting },
} as const;
type Source = keyof typeof SOURCES;

export function AddBoards({ onAdd }: Props) {
  const [source, setSource] = useState<Source>("deal");
  const { Shown } = SOURCES[source];
  const choices = (Object.keys(SOURCES) as Source[]).map((key) => [key, say(SOURCES[key].name)] as const);
  return (
    <section class="card stack add-boards" aria-label={say("adding-title")}>
      <div class="row spread">
        <h3>{say("adding-title")}</h3>
        <Segmented<Source> label={say("adding-from")} choices={choices} chosen={source} onChoose={setSource} />
      </div>
      <Shown onAdd={onAdd} />
    </section>
  );
}

const deals = () =>
  [
    ["mixed", say("adding-mixed")],
    ["deep", say("adding-deep")],
  ] as const;

function Dealing({ onAdd }: Props) {
  const [plan, setPlan] = useState({ shape: "3x3", aim: "rows", how: "mixed", moves: 8, count: 6 });
  const { shape, aim, how, moves, count } = plan;
  const [order, setOrder] = useState<Args<"deal">>();
  const dealt = useAsk("solve", "deal", order);
  const tasks = dealt.result.value;
  useEffect(() => tasks && onAdd(tasks), [tasks]);
  const deal: Deal = how === "deep" ? { deep: moves } : "mixed";
  return (
    <>
      <div class="row fields">
        <PlanFields {...plan} onChange={(change) => setPlan({ ...plan, ...change })} />
        <Select
          label={say("adding-deal")}
          choices={deals()}
          value={how}
          onChange={(how) => setPlan({ ...plan, how })}
        />
        {how === "deep" && (
          <Whole
            label={say("label-moves")}
            most={999}
            value={moves}
            onChange={(moves) => setPlan({ ...plan, moves })}
          />
        )}
        <button type="button" onClick={() => setOrder([templateOf(shape, aim), deal, count, freshSeed()])}>
          {say("adding-deal-now")}
        </button>
      </div>
      <AnswerView query={dealt}>{() => null}</AnswerView>
    </>
  );
}

function Picking({ offers, onAdd }: Props & { offers: { name: string; setup: Setup }[] }) {
  return (
    <div class="offers">
      {offers.map(({ name, setup }, index) => (
        <button
          key={index}
          type="button"
          aria-label={say("adding-named", { name })}
          onClick={() => onAdd([taskOf(setup)])}
        >
          <Portrait setup={setup} width={88} height={72} />
          {name}
        </button>
      ))}
    </div>
  );
}

/** Boards of the shelf that are offered, the newest first. */
const MOST_OFFERED = 100;

/** Nothing for a board that cannot be read: the shelf itself says what is wrong with it. */
function readable({ name, link }: { name: string; link: string }) {
  try {
    return [{ name: shownName({ name }), setup: setupIn({ board: link }) }];
  } catch {
    return [];
  }
}

function Mine({ onAdd }: Props) {
  useEffect(() => void refresh(), []);
  const shelf = useMemo(() => boards.value.slice(0, MOST_OFFERED).flatMap(readable), [boards.value]);
  return (
    <>
      <Picking offers={[{ name: say("adding-laboratory"), setup: laboratory.value }, ...shelf]} onAdd={onAdd} />
      <p class="note">{say("adding-mine-note")}</p>
    </>
  );
}

function Gallery({ onAdd }: Props) {
  const offers = useMemo(() => EXHIBITS.map((one) => ({ name: say(one.title), setup: setupOf(one, one.mode) })), []);
  return <Picking offers={offers} onAdd={onAdd} />;
}

function Pasting({ onAdd }: Props) {
  const [text, setText] = useState("");
  const read = useAsk("quick", "preview", text.trim() ? [text, {}] : undefined, [text]);
  const add = (setups: Setup[]) => {
    onAdd(setups.map(taskOf));
    setText("");
  };
  return (
    <>
      <Words
        label={say("adding-paste-field")}
        rows={4}
        placeholder={"1. 1 2 3/4 5 6/8 7 .\n2. 4 1 3/7 2 6/8 5 ."}
        value={text}
        onChange={setText}
      />
      <AnswerView query={read}>
        {({ boards: found, refusal }) => {
          const setups = found.flatMap(({ reading }) => reading?.setup ?? []);
          const remarks = found.flatMap(({ line, refusal, reading }) =>
            refusal
              ? [say("adding-line-left-out", { line, reason: refusal })]
              : [...(reading?.assumptions ?? []), ...(reading?.warnings ?? [])],
          );
          return (
            <>
              {[...new Set(refusal ? [refusal] : remarks)].slice(0, 10).map((remark, index) => (
                <p key={index} class="note">
                  {remark}
                </p>
              ))}
              <div class="row">
                <button type="button" disabled={setups.length === 0} onClick={() => add(setups)}>
                  {say("adding-pasted", { count: setups.length })}
                </button>
              </div>
            </>
          );
        }}
      </AnswerView>
    </>
  );
}
