// How a link travels, beside what the other person will see. Every way is given the whole link.
import type { ComponentChildren } from "preact";
import { useEffect, useMemo, useRef, useState } from "preact/hooks";
import type { RunOptions } from "../../engine/lanes.js";
import { type Fields, type Link, purposeOf } from "../../engine/link.js";
import { say } from "../../engine/words.js";
import { frameSize } from "../../exchange/frame.js";
import { FigurePane } from "../../exchange/out/FigurePane.js";
import { FramePane } from "../../exchange/out/FramePane.js";
import { LinkPane } from "../../exchange/out/LinkPane.js";
import { Preview } from "../../exchange/out/Preview.js";
import { TextPane } from "../../exchange/out/TextPane.js";
import { SaveForm } from "../../exchange/shelf/SaveForm.js";
import { overlaysOf } from "../../figure/scene.js";
import { view } from "../../state/fields.js";
import { addressOf, fragmentOf, isSmall, LONGEST_LINK, linkTo } from "../../state/links.js";
import { follow } from "../../state/query.js";
import { AnswerView } from "../../ui/AnswerView.js";
import { Select, Tick } from "../../ui/inputs.js";
import { Segmented } from "../../ui/Segmented.js";
import { keep } from "../assignment/library.js";
import { withoutPhotos } from "../assignment/photos.js";
import { countOf, linkOf, type Parcel } from "./parcel.js";
import "../../exchange/out/out.css";

const WAYS = ["link", "frame", "paper", "figure", "text", "shelf"] as const;
export type Way = (typeof WAYS)[number];

const PHONE = { width: 390, height: 660 };

interface Props {
  /** What is sent: the dialog's choices, or else a link as it is. */
  parcel?: Parcel;
  link?: Link;
  ways?: Way[];
  /** Whether photos are sent, for whoever keeps that choice with its own. */
  photos?: [areSent: boolean, choose: (areSent: boolean) => void];
  /** The choices, which stand above the ways. */
  children?: ComponentChildren;
}

/** A figure and a text show one board, and a text says nothing else. */
function waysFor(parcel: Parcel): Way[] {
  const isOne = countOf(parcel) === 1 && parcel.purpose !== "handIn";
  return WAYS.filter((way) =>
    way === "figure" ? isOne : way === "text" ? isOne && parcel.purpose === "explore" : true,
  );
}

export function Travel({
  parcel,
  link: given = {},
  ways = parcel ? waysFor(parcel) : ["link"],
  photos,
  children,
}: Props) {
  const ownChoice = useState(true);
  const [sendsPhotos, setSendsPhotos] = photos ?? ownChoice;
  const [wanted, setWanted] = useState<Way>("link");
  const way = ways.includes(wanted) ? wanted : "link";
  const [parts, setParts] = useState<Fields>({});
  const isExploring = parcel?.purpose === "explore";

  const sent = useMemo(() => {
    async function write(_: [], options: RunOptions) {
      const whole = parcel ? await linkOf(parcel, options) : given;
      const bare = withoutPhotos(whole);
      const plain = sendsPhotos ? whole : bare;
      const link: Link = way === "frame" ? { ...plain, ...(isExploring && parts), view: "embed" } : plain;
      const paper: Fields = way === "paper" ? { view: "worksheet", explore: isExploring || undefined } : {};
      return { link, fragment: await fragmentOf({ ...link, ...paper }), way, hasPhoto: bare !== whole };
    }
    return follow((): [] => [], write);
  }, [parcel ?? given, way, parts, sendsPhotos]);

  // The last result stays in view while the next is written, so that the dialog does not jump at each key.
  const last = useRef(sent.result.value);
  last.current = sent.answer.value.status === "failed" ? undefined : (sent.result.value ?? last.current);
  const shown = last.current;
  const keepHomework = () => {
    const link = last.current?.link;
    if (parcel && link?.set && purposeOf(link) === "handIn") keep(link.set);
  };
  const onClose = useRef(keepHomework);
  onClose.current = keepHomework;
  // Its QR code may have been scanned without any press here.
  useEffect(() => () => onClose.current(), []);

  const isPreviewed =
    children &&
    shown &&
    !["figure", "text"].includes(shown.way) &&
    isSmall(shown.link) &&
    shown.fragment.length <= LONGEST_LINK;
  return (
    <div class={children ? "sending" : undefined}>
      <div class="stack">
        {children}
        {shown?.hasPhoto && <Tick label={say("send-photo")} value={sendsPhotos} onChange={setSendsPhotos} />}
        {children && <h3>{say("send-way")}</h3>}
        <Segmented<Way>
          label={say("send-way")}
          choices={ways.map((way) => [way, say("send-way-name", { way })] as const)}
          chosen={way}
          onChoose={setWanted}
        />
        {way === "frame" && isExploring && shown && (
          <Parts link={{ ...shown.link, ...parts }} onChange={(change) => setParts({ ...parts, ...change })} />
        )}
        {!sent.result.value && <AnswerView query={sent}>{() => null}</AnswerView>}
        {shown?.way === way && (
          <div class={sent.result.value ? "pane" : "pane outdated"} onClickCapture={keepHomework}>
            <Pane {...shown} />
            {parcel?.purpose === "handIn" && <Homework code={shown.link.set} />}
          </div>
        )}
      </div>
      {isPreviewed && (
        <Preview fragment={shown.fragment} size={shown.way === "frame" ? frameSize(shown.link) : PHONE} />
      )}
    </div>
  );
}

function Pane({ way, link, fragment }: { way: Way; link: Link; fragment: string }) {
  const pictured = useMemo(() => link.setup && { ...link, setup: link.setup }, [link]);
  switch (way) {
    case "link":
      return <LinkPane link={link} fragment={fragment} />;
    case "frame":
      return <FramePane link={link} fragment={fragment} />;
    case "figure":
      return pictured && <FigurePane link={pictured} />;
    case "text":
      return pictured && <TextPane setup={pictured.setup} />;
    case "shelf":
      return <SaveForm link={link} />;
    case "paper":
      return (
        <p>
          <a href={addressOf(fragment)} target="_blank" rel="noopener">
            {say("send-open-sheet")}
          </a>
        </p>
      );
  }
}

/** What a frame shows beside its board. */
function Parts({ link, onChange }: { link: Link; onChange(change: Fields): void }) {
  const overlays = link.setup ? overlaysOf(link.setup) : [];
  const isTiles = link.setup?.mode === "tiles";
  const tick = (part: "verdict" | "meter" | "swap" | "map", usual = false) => (
    <Tick
      label={say("send-part", { part })}
      value={Boolean(link[part] ?? usual)}
      onChange={(isOn) => onChange({ [part]: isOn === usual ? undefined : isOn })}
    />
  );
  return (
    <div class="row frame-parts">
      {tick("verdict", true)}
      {isTiles && tick("meter")}
      {isTiles && tick("swap")}
      {tick("map")}
      {overlays.length > 0 && (
        <Select
          label={say("overlay-choice")}
          choices={(["none", ...overlays] as const).map((show) => [show, say("send-overlay", { show })])}
          value={link.show ?? "none"}
          onChange={(show) => onChange({ show })}
        />
      )}
    </div>
  );
}

function Homework({ code }: { code: string | undefined }) {
  return (
    <p class="row note homework-links">
      {say("set-keep-link")}
      {view.value !== "set" && <a href={linkTo({ view: "set", set: code })}>{say("send-edit-questions")}</a>}
      <a href={linkTo({ view: "mark", set: code })}>{say("set-mark-hand-ins")}</a>
    </p>
  );
}
