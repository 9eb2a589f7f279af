// Photos are taken out of the finished link, so it does not matter by which way a board came into it.
import { DRAWN } from "../../board/picture/codes.js";
import { withCore } from "../../engine/instance.js";
import type { Link } from "../../engine/link.js";
import { readLink, writeLink } from "../../state/links.js";
import { opened } from "./opened.js";

function ofBoard(board: string): string {
  const link = board.includes("picture=") ? readLink(board) : {};
  const bare = withoutPhotos(link);
  return bare === link ? board : writeLink(bare);
}

function ofSet(code: string): string {
  const { assignment } = opened(code);
  const tasks = assignment?.tasks.map((task) => ({ ...task, board: ofBoard(task.board) })) ?? [];
  const isSame = tasks.every(({ board }, place) => board === assignment?.tasks[place]?.board);
  return isSame ? code : withCore((core) => core.assignmentCode({ ...assignment, tasks }));
}

/** The very same link, if neither it nor any of its tasks holds a photo. */
export function withoutPhotos(link: Link): Link {
  const set = link.set && ofSet(link.set);
  const bare = set === link.set ? link : { ...link, set };
  return link.picture && !DRAWN.has(link.picture) ? { ...bare, picture: undefined, numbers: undefined } : bare;
}
