// The ways in which a text can be read, each with its picture.

import type { Choice, ReadOptions } from "../engine/instance.js";
import { say } from "../engine/words.js";
import { SetupPicture } from "./SetupPicture.js";
import "./choices.css";

interface Props {
  legend: string;
  choices: Choice[];
  onChoose(options: ReadOptions): void;
  /** The text is in doubt, so the first is marked as the likeliest. */
  isDoubt?: boolean;
}

export function ChoiceButtons({ legend, choices, onChoose, isDoubt }: Props) {
  if (choices.length === 0) return null;
  const [width, height] = isDoubt ? [120, 96] : [88, 64];
  const isAboutGoal = new Set(choices.map(({ options }) => options.goal)).size > 1;
  return (
    <fieldset class={isDoubt ? "choices doubt row" : "choices row"}>
      <legend class="note">{legend}</legend>
      {choices.map(({ label, options, setup }) => (
        <button key={label} type="button" aria-label={label} onClick={() => onChoose(options)}>
          {setup && (
            <SetupPicture
              setup={setup}
              label={say("its-board")}
              width={width}
              height={height}
              showsAnyGoal={isAboutGoal}
            />
          )}
          {label}
        </button>
      ))}
    </fieldset>
  );
}
