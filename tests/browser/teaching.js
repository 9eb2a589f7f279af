// Reading the board on screen, which in a lesson or an assignment is not the one in the address.
import { expect } from "./lab.js";

/** Tables of tiles, in canonical form. */
export const boardsIn = (tables) =>
  tables.evaluateAll((all) => {
    const textOf = ({ textContent: text }) => ({ empty: ".", wall: "#" })[text] ?? text.replace(/^tile /i, "");
    return all.map(({ rows }) => [...rows].map(({ cells }) => [...cells].map(textOf).join(" ")).join("/"));
  });

export const shownOn = async (page) => (await boardsIn(page.locator(".board-view table")))[0];

export const expectShown = (page, board) => expect.poll(() => shownOn(page)).toBe(board);
