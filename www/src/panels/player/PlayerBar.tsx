import { countMoves } from "../../state/document.js";
import { metric } from "../../state/metric.js";
import "./player.css";
import { useEffect, useMemo } from "preact/hooks";
import { boardKind } from "../../board/kind.js";
import { focusBoard } from "../../board/ReaderGrid.js";
import { type Layout, withCore } from "../../engine/instance.js";
import { isGraph } from "../../engine/layout.js";
import { say } from "../../engine/words.js";
import { IconButton } from "../../ui/Icon.js";
import { Menu } from "../../ui/Menu.js";
import { useInView } from "../../ui/Reply.js";
import { rich } from "../../ui/rich.js";
import {
  closePlayer,
  isPlaying,
  lengthOf,
  type Playback,
  pause,
  play,
  SPEEDS,
  seek,
  sought,
  speed,
  takeOffer,
} from "./playback.js";
import { ExportButtons, LettersSwitch, letters } from "./written.js";

/** How many coming moves are written out: more than their line can show. */
const MOVES_AHEAD = 120;
/** Steps a second up to which the coming moves can be read. */
const FASTEST_READABLE = 20;

/** Steps past which a list is counted in steps alone. */
const MOST_GROUPED = 100_000;

/** How many steps have been made at the end of each move; nothing where each step is one. */
function endsOf({ from, moves, countsSteps }: Playback): Uint32Array | undefined {
  if (countsSteps || moves.length > 2 * MOST_GROUPED) return undefined;
  const ends = withCore((core) => core.moveEnds(from.setup, moves, metric.value));
  return 2 * ends.length < moves.length ? ends : undefined;
}

export function PlayerBar({ shown }: { shown: Playback }) {
  const { made, from, moves, offer, stretches = [] } = shown;
  const stretch = stretches.find(({ steps: [before, end] }) => before <= made && made <= end);
  const length = lengthOf(shown);
  const ends = useMemo(() => endsOf(shown), [moves, metric.value]);
  const done = ends ? ends.findLastIndex((end) => end <= made) + 1 : made;
  // A push that is under way counts, as it does above the board.
  const begun = ends && made > (ends[done - 1] ?? 0) ? done + 1 : done;
  const place = say("player-place", { done: begun, total: ends?.length ?? length });
  const [previous, next] = ends
    ? [ends.findLast((end) => end < made) ?? 0, ends[done] ?? length]
    : [made - 1, made + 1];
  const bar = useInView(from);
  // The button that opened it is hidden now.
  useEffect(() => void (document.hasFocus() && bar.current?.focus({ preventScroll: true })), [from]);
  // Nothing should go on playing behind another page.
  useEffect(() => pause, []);
  const close = () => {
    closePlayer();
    focusBoard();
  };
  const chooseSpeed = (choice: string) => {
    speed.value = Number(choice);
  };
  return (
    <section ref={bar} class="activity player stack" aria-label={say("player-title")} tabIndex={-1}>
      <div class="activity-head">
        <div class="player-caption">
          {shown.caption}{" "}
          {offer && (
            <button type="button" class="link" onClick={takeOffer}>
              {say("player-better", { count: countMoves(offer.moves) })}
            </button>
          )}
        </div>
        <Menu button={say("player-copy")} label={say("player-copy-title")}>
          {(close) => (
            <>
              <LettersSwitch />
              <ExportButtons start={from.setup} moves={() => moves} onDone={close} />
            </>
          )}
        </Menu>
        <IconButton icon="close" label={say("player-close")} onClick={close} />
      </div>
      <div class="row">
        <div class="player-buttons">
          <IconButton icon="first" label={say("player-first")} onClick={() => seek(0)} />
          <IconButton icon="previous" label={say("player-previous")} onClick={() => seek(previous)} />
          <IconButton
            icon={isPlaying.value ? "pause" : "play"}
            label={isPlaying.value ? say("pause") : say("player-play")}
            onClick={isPlaying.value ? pause : play}
          />
          <IconButton icon="next" label={say("player-next")} onClick={() => seek(next)} />
          <IconButton icon="last" label={say("player-last")} onClick={() => seek(length)} />
        </div>
        <select
          aria-label={say("player-speed")}
          value={speed.value}
          onChange={(event) => chooseSpeed(event.currentTarget.value)}
        >
          {SPEEDS.filter((rate) => rate <= Math.max(FASTEST_READABLE, length, speed.value)).map((rate) => (
            <option key={rate} value={rate}>
              {say("player-rate", { rate })}
            </option>
          ))}
        </select>
        <div class="player-track">
          <input
            type="range"
            aria-label={say("player-slider")}
            aria-valuetext={place}
            max={length}
            value={sought.value ?? made}
            onInput={(event) => seek(event.currentTarget.valueAsNumber, from)}
          />
          {stretches.length > 0 && (
            <div class="player-stretches" aria-hidden="true">
              {stretches.map(({ steps: [before, end], label }) => (
                <span
                  key={before}
                  title={label}
                  style={{ left: `${(100 * before) / length}%`, width: `${(100 * (end - before)) / length}%` }}
                />
              ))}
            </div>
          )}
        </div>
      </div>
      <div class="player-foot note">
        <Ahead shown={shown} />
        {stretch && <strong class="bad">{stretch.label}</strong>}
        <span>{place}</span>
      </div>
      {!isGraph(from.setup.board) && <Key board={from.setup.board} />}
    </section>
  );
}

/** The coming moves as letters, for someone who follows them by hand. */
function Ahead({ shown: { moves, made, reached, isAstray } }: { shown: Playback }) {
  if (isAstray) {
    return (
      <button type="button" class="link" onClick={() => seek(made)}>
        {say("player-astray")}
      </button>
    );
  }
  const ahead = moves.subarray(2 * made, 2 * (made + MOVES_AHEAD));
  const isBlur = sought.value !== undefined || (isPlaying.value && speed.value > FASTEST_READABLE);
  if (isBlur || ahead.length === 0) return <span />;
  const written = withCore((core) => core.writeMoves(reached, ahead, letters.value));
  return <span class="player-ahead">{rich("player-ahead", { moves: written })}</span>;
}

/** What the letters mean. They are English initials in every language. */
function Key({ board }: { board: Layout }) {
  const namesPieces = boardKind(board).notation !== undefined;
  const key = `U=↑ D=↓ L=← R=→ ${namesPieces ? "AR2=A→→" : "R2=→→"}`;
  return <p class="player-key note">{rich("player-key", { letters: namesPieces ? "tile" : letters.value, key })}</p>;
}
