// Where a student's answers are kept.
import { withCore } from "../../engine/instance.js";
import { listOf, Stored, textOf } from "../../state/stored.js";
import { NO_RESPONSE, reviveResponse } from "../task/response.js";

/**
 * Homework is kept under its student's name, and a pack under none, for every tab. One board is kept for this tab.
 * `more` holds the further boards that a quiz has dealt.
 */
export const workOf = (key: string, name: string, isLasting: boolean) =>
  new Stored(
    isLasting ? "localStorage" : "sessionStorage",
    `slidelab-work/${key}/${withCore((core) => core.foldedName(name))}`,
    ({ responses, more, signed }) => ({
      responses: listOf(responses).map(reviveResponse),
      more: listOf(more).map(textOf),
      signed: textOf(signed),
    }),
  );

export type Work = ReturnType<typeof workOf>;

export const hasAnswers = ({ value }: Work): boolean =>
  value.responses.some(({ given, words, gaveUp, best }) => given || words || gaveUp || best);

export const wipe = (work: Work): void => work.update({ responses: [], more: [], signed: "" });

/** Removing homework's answers does not take back giving up, which showed the key. */
export const removeAnswers = (work: Work): void =>
  work.update({ responses: work.value.responses.map(({ gaveUp }) => ({ ...NO_RESPONSE, gaveUp })) });
