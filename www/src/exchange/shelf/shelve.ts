import { counted, grouped } from "../../ui/words.js";
import { MOST_BOARDS, type SavedBoard } from "./format.js";
import { add } from "./store.js";

/** Adds boards to the shelf, and says what became of them and of the `unread` ones that came with them. */
export async function shelve(boards: readonly SavedBoard[], unread: number): Promise<string> {
  const { added, known, leftOut, isStored } = await add(boards);
  const sentences = [
    `Added ${counted(added, "board")}.`,
    known && `${counted(known, "was", "were")} on the shelf already.`,
    unread && `Left out ${counted(unread, "board")} that could not be read.`,
    leftOut && `Left out the last ${grouped(leftOut)}, because the shelf holds ${grouped(MOST_BOARDS)}.`,
    !isStored && "The browser would not store them, so export the shelf before you leave.",
  ];
  return sentences.filter(Boolean).join(" ");
}
