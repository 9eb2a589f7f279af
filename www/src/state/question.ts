// A question to the engine that follows the document: asked again when what it depends on changes, and
// only while something shows it. An answer to an older question is never given as the current one.
import { computed, effect, type ReadonlySignal, signal } from "@preact/signals";
import { useMemo } from "preact/hooks";
import { isRefusal, type Progress, type Refusal } from "../engine/instance.js";
import { type Args, type Call, type LaneName, type Result, type RunOptions, run } from "../engine/lanes.js";
import { isLarge } from "./document.js";
import { messageOf } from "./notices.js";

/** Why there is no answer. Only a refusal has an `id` and `values`. */
export type Failure = Pick<Refusal, "message" | "code"> & Partial<Pick<Refusal, "id" | "values">>;

function failureOf(thrown: unknown): Failure {
  if (!isRefusal(thrown)) return { message: messageOf(thrown), code: "internal" };
  const { message, code, id, values } = thrown;
  return { message, code, id, values };
}

export type Answer<T> =
  | { status: "unasked" }
  | { status: "working"; progress?: Progress /** For an older question: show it only as that. */; outdated?: T }
  | { status: "done"; value: T }
  | ({ status: "failed" } & Failure)
  | { status: "cancelled" };

export interface Question<T> {
  answer: ReadonlySignal<Answer<T>>;
  /** The finished answer to the current question. */
  result: ReadonlySignal<T | undefined>;
  cancel(): void;
  retry(): void;
}

/** MiB for one search or count, once the user has raised the standard limit. */
export const memoryLimit = signal<number | undefined>(undefined);

/** Milliseconds that a large board must rest before it is sent off, so that a stroke is not analysed cell by cell. */
const SETTLING = 120;

/** `pose` reads signals and gives the call's arguments, or nothing while there is nothing to ask. */
export function ask<C extends Call>(lane: LaneName, call: C, pose: () => Args<C> | undefined): Question<Result<C>> {
  return follow(pose, (args, options) => run(lane, call, args, options));
}

/** `ask` for a component: asked again when an argument changes or, where `inputs` are given, when one of those does. */
export const useAsk = <C extends Call>(lane: LaneName, call: C, args: Args<C> | undefined, inputs?: unknown[]) =>
  useMemo(() => ask(lane, call, () => args), inputs ?? args ?? []);

/** `ask` for work of several calls, each of which is to be given the options. */
export function follow<Asked extends unknown[], Value>(
  pose: () => Asked | undefined,
  work: (args: Asked, options: RunOptions) => Promise<Value>,
): Question<Value> {
  const asked = stable(pose);
  let controller: AbortController | undefined;
  let latest: Value | undefined;
  let stopFollowing: (() => void) | undefined;

  const heard = signal<{ to: Asked; answer: Answer<Value> } | undefined>(undefined, {
    watched() {
      stopFollowing = effect(() => {
        const args = asked.value;
        if (args && (heard.peek()?.to !== args || heard.peek()?.answer.status === "working")) start(args);
        return () => controller?.abort();
      });
    },
    unwatched: () => stopFollowing?.(),
  });

  function start(args: Asked): void {
    controller?.abort();
    controller = new AbortController();
    const { signal: abort } = controller;
    const hear = (answer: Answer<Value>) => {
      if (abort.aborted) return;
      if (answer.status !== "working") latest = answer.status === "done" ? answer.value : undefined;
      heard.value = { to: args, answer };
    };
    const onProgress = (progress: Progress) => hear({ status: "working", progress, outdated: latest });
    const send = () =>
      work(args, { signal: abort, memory: memoryLimit.peek(), onProgress }).then(
        (value) => hear({ status: "done", value }),
        (thrown) => hear({ status: "failed", ...failureOf(thrown) }),
      );
    if (isLarge.peek()) setTimeout(send, SETTLING);
    else send();
  }

  const answer = computed((): Answer<Value> => {
    const reply = heard.value;
    if (!asked.value) return { status: "unasked" };
    return reply?.to === asked.value ? reply.answer : { status: "working", outdated: latest };
  });

  return {
    answer,
    result: computed(() => (answer.value.status === "done" ? answer.value.value : undefined)),
    cancel() {
      controller?.abort();
      heard.value = asked.value && { to: asked.value, answer: { status: "cancelled" } };
    },
    retry() {
      heard.value = undefined;
      if (asked.value) start(asked.value);
    },
  };
}

/** The answer or, while that is awaited, the one before it, so that what it decides does not flicker. */
export function latestOf<T>({ answer, result }: Question<T>): T | undefined {
  return answer.value.status === "working" ? answer.value.outdated : result.value;
}

/** The same array for as long as its items are the same. */
function stable<T extends unknown[]>(compute: () => T | undefined): ReadonlySignal<T | undefined> {
  let last: T | undefined;
  return computed(() => {
    const next = compute();
    if (!next || next.length !== last?.length || next.some((item, index) => item !== last?.[index])) last = next;
    return last;
  });
}
