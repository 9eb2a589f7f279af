// Moves that are pasted together with their own board.
import { type Letters, type Reading, type Setup, withCore } from "../../engine/instance.js";
import { messageOf } from "../../state/notices.js";

export interface Pasted {
  /** One for each board of the text. */
  names: string[];
  moves: string;
  reading?: Reading;
  refusal?: string;
}

/** The board numbered `pick` from 0, with its moves. Nothing if the text is only moves, for the board on screen. */
export function pastedIn(text: string, pick: number, onScreen: Setup, letters: Letters): Pasted | undefined {
  return withCore((core) => {
    const all = core.submissions(text, {});
    const chosen = all[pick] ?? all[0];
    if (!chosen || !all.some(({ board, moves }) => moves && board.trim())) return undefined;
    const [names, moves] = [all.map(({ name }, index) => name || `Board ${index + 1}`), chosen.moves];
    try {
      if (!core.readMoves(onScreen, text, letters).fault) return undefined;
      if (chosen.refusal) return { names, moves, refusal: chosen.refusal };
      return { names, moves, reading: core.read(chosen.board, { goal: chosen.goal }) };
    } catch (failure) {
      return { names, moves, refusal: messageOf(failure) };
    }
  });
}
