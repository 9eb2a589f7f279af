// Everything that the command writes passes through here, so that no label or file name can steer a terminal.
import { type Progress, printable, say } from "slidelab";
import { fail } from "./failure.js";

/** Milliseconds of work before progress is worth showing. */
const PATIENCE = 300;
const CLEAR_LINE = "\r\x1b[K";

let isProgressShown = false;
let isReaderGone = false;

// Without a listener a failed write ends the process with code 1, which here means "impossible".
for (const stream of [process.stdout, process.stderr]) stream.on("error", () => {});

function write(
  stream: NodeJS.WriteStream,
  text: string | Uint8Array,
): Promise<NodeJS.ErrnoException | null | undefined> {
  if (isProgressShown) process.stderr.write(CLEAR_LINE);
  isProgressShown = false;
  return new Promise((done) => stream.write(typeof text === "string" ? `${printable(text)}\n` : text, done));
}

/**
 * An answer. JSON stays valid, since hidden characters are spelt as its own escapes. Bytes are a file that the
 * core has made safe.
 */
export async function print(text: string | Uint8Array): Promise<void> {
  const error = isReaderGone ? undefined : await write(process.stdout, text);
  // A reader that has had enough, as `head` has, is no failure.
  if (error?.code === "EPIPE") isReaderGone = true;
  else if (error) fail("system", "answers-not-written", { detail: error.message });
}

export const isAnyoneReading = (): boolean => !isReaderGone;

/** A remark. Nothing depends on its being heard. */
export const warn = (text: string): void => void write(process.stderr, text);

/** A name that cannot pass for a line of its own. */
export const oneLine = (name: string): string => name.replaceAll("\n", "\\n");

/** A listener that keeps one line up to date; none unless a person is watching. */
export function progressLine(prefix: string): ((progress: Progress) => void) | undefined {
  if (!process.stderr.isTTY || process.env.TERM === "dumb") return undefined;
  // Made safe beforehand, since the listener runs in the middle of the engine's work.
  const [safePrefix, began] = [printable(prefix), performance.now()];
  return ({ stage, done }) => {
    if (performance.now() - began < PATIENCE) return;
    const line = safePrefix + say("command-progress", { stage, percent: Math.floor(100 * done) });
    process.stderr.write(CLEAR_LINE + line.slice(1 - (process.stderr.columns || 80)));
    isProgressShown = true;
  };
}
