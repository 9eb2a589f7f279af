// All that the page needs to know of a kind of puzzle.
import type { FunctionComponent } from "preact";
import type { BoardKind } from "../board/kind.js";
import type { PlainId } from "../engine/words.js";

export interface Kind extends BoardKind {
  name: string;
  /** As a link, which the starter engine can read. */
  firstBoard: string;
  /** The verdict in a few words. With `isResult` it stands alone, and so has its reason and is marked for programs. */
  Line: FunctionComponent<{ isResult?: boolean }>;
  /** Stands above the first board, in place of the `Line`. */
  Invitation?: FunctionComponent;
  /** Follows the slides, right under the laboratory's board. */
  Gauge?: FunctionComponent;
  /** Talks the reader through the board, if the link has `coach`. */
  Coach?: FunctionComponent;
  /** The next steps, under the board. */
  Actions: FunctionComponent;
  /** The settings of the rarer way to mix the board, and its name in the menu. */
  mixing: { title: PlainId; Form: FunctionComponent<{ close(): void }> };
  /** What it adds to the More menu: at the top, for beginners, and at the end. */
  FirstItems?: FunctionComponent;
  LastItems?: FunctionComponent;
  /** What building offers beyond the tools and the size. */
  Building: FunctionComponent;
  /** The verdict with its reason. */
  Verdict: FunctionComponent;
  /** What a frame has in place of `Verdict`: only those of its parts that the link asks for. */
  FramedVerdict?: FunctionComponent;
  /** Further questions, each in a `Fold`. */
  Folds: FunctionComponent;
}
