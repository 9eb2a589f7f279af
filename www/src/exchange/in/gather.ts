// From texts and files to the boards that they hold. The reading is done in a worker.
import type { Found, Link, Preview, ReadOptions } from "../../engine/instance.js";
import { run } from "../../engine/lanes.js";
import { messageOf } from "../../state/notices.js";
import { isShelf, readShelf } from "../shelf/format.js";
import type { Draft, Source } from "./arrival.js";

export interface Listed extends Omit<Found, "line"> {
  /** Where it stands in its text, if that holds several. */
  line?: number;
  source: Source;
  /** When it was put on the shelf that it comes from. */
  saved?: string;
}

export interface Gathered extends Pick<Preview, "refusal" | "spans" | "choices"> {
  draft: Draft;
  boards: Listed[];
  isList: boolean;
  /** A link that has no board, such as one to a lesson. */
  page?: Link;
  /** The stretches of a single text that were not used. */
  passedOver: string[];
}

type Read = Omit<Gathered, "draft" | "passedOver">;

const refused = (refusal: string | undefined): Read => ({ boards: [], refusal, spans: [], choices: [], isList: false });

export async function sourceOf(file: File): Promise<Source> {
  try {
    await run("quick", "checkLength", [file.size]);
    return { name: file.name, text: await run("quick", "decode", [new Uint8Array(await file.arrayBuffer())]) };
  } catch (failure) {
    return { name: file.name, text: "", fault: messageOf(failure) };
  }
}

/** The boards of each source. One that is refused gives a row that says why. */
async function readEach(sources: Source[], options: ReadOptions, signal?: AbortSignal): Promise<Listed[][]> {
  const lists: Listed[][] = [];
  for (const source of sources) {
    const { boards, refusal = "This link holds no board." } = await read(source, options, signal);
    lists.push(boards.length > 0 ? boards : [{ name: "", refusal, otherGoals: [], source }]);
  }
  return lists;
}

async function read(source: Source, options: ReadOptions, signal?: AbortSignal): Promise<Read> {
  const { text, name, fault } = source;
  if (fault) return refused(fault);
  if (!/\S/.test(text)) return refused(`${name ?? "The text"} is empty.`);
  try {
    if (isShelf(text)) return await readAsShelf(text, signal);
    const preview = await run("quick", "preview", [text, options], { signal });
    if (preview.refusal && /#(\S*&)?(v|view|lesson|set|handin)=/.test(text.slice(0, 2000))) {
      const page = await run("quick", "fromLink", [text], { signal });
      if (!page.setup) return { ...refused(undefined), page };
    }
    const isList = preview.boards.length > 1;
    const boards = preview.boards.map((found) => ({ ...found, line: isList ? found.line : undefined, source }));
    return { ...preview, boards, isList };
  } catch (failure) {
    signal?.throwIfAborted();
    return refused(messageOf(failure));
  }
}

async function readAsShelf(text: string, signal?: AbortSignal): Promise<Read> {
  const shelf = readShelf(text);
  if (shelf.length === 0) return refused("This is an exported shelf with no boards on it.");
  const links = shelf.map(({ link }) => ({ text: link, fault: link ? undefined : "This entry is damaged." }));
  const lists = await readEach(links, { format: "link" }, signal);
  const boards = shelf.flatMap(({ name, saved }, index) => lists[index]?.map((row) => ({ ...row, name, saved })) ?? []);
  return { boards, spans: [], choices: [], isList: true };
}

/** Every board of a text, an exported shelf or several files. It rejects only when `signal` aborts it. */
export async function gather(draft: Draft, signal?: AbortSignal): Promise<Gathered> {
  const [source, ...others] = draft.sources;
  if (!source || others.length > 0) {
    const boards = (await readEach(draft.sources, draft.options, signal)).flat().map((board) => {
      return { ...board, name: [board.source.name, board.name].filter(Boolean).join(", ") };
    });
    return { draft, boards, spans: [], choices: [], isList: true, passedOver: [] };
  }
  const found = await read(source, draft.options, signal);
  return { ...found, draft, passedOver: stretchesPassedOver(source.text, found.spans) };
}

/** Neighbouring words on one line make one stretch. */
function stretchesPassedOver(text: string, spans: Preview["spans"]): string[] {
  const stretches: string[] = [];
  for (const [index, { start, end, role }] of spans.entries()) {
    if (role !== "passed-over") continue;
    const before = spans[index - 1];
    const goesOn = before?.role === role && !/[\r\n]/.test(text.slice(before.end, start));
    stretches.push(goesOn ? stretches.pop() + text.slice(before.end, end) : text.slice(start, end));
  }
  return stretches;
}
