// Reading the board on screen, which in a lesson or an assignment is not the one in the address.
import { solve } from "slidelab";
import { expect } from "./lab.js";

/** Tables of tiles, in canonical form. */
export const boardsIn = (tables) =>
  tables.evaluateAll((all) => {
    const labelIn = (text) => ({ empty: ".", wall: "#" })[text] ?? text.replace(/^tile /i, "");
    // After a colon comes what is marked on the cell.
    const textOf = ({ textContent }) => labelIn(textContent.split(": ")[0]);
    return all.map(({ rows }) => [...rows].map(({ cells }) => [...cells].map(textOf).join(" ")).join("/"));
  });

export const shownOn = async (page) => (await boardsIn(page.locator(".board-view table")))[0];

export const expectShown = (page, board) => expect.poll(() => shownOn(page)).toBe(board);

/** The boards of a printed sheet whose names match, in canonical form. */
export const printedOn = (sheet, name = /^Board/) =>
  sheet.getByRole("img", { name }).evaluateAll((all) => all.map(({ ariaLabel }) => ariaLabel.split(": ")[1]));

export const link = (page, name) => page.getByRole("link", { name, exact: true });
export const fragmentOf = (address) => address.slice(address.indexOf("#"));

export async function signIn(lab, address, name) {
  await lab.visit(fragmentOf(address));
  await lab.page.getByLabel("Your full name").fill(name);
  await lab.press("Start");
  await expect(lab.button("Sign out")).toBeVisible();
}

/** Solves the 3×3 on screen in the fewest moves. */
export async function slideHome(lab) {
  const { moves } = solve(await shownOn(lab.page), { shortest: true });
  for (const cell of moves.filter((_, index) => index % 2 === 0)) await lab.click([Math.floor(cell / 3), cell % 3]);
}

export async function giveUp(lab) {
  await lab.press("Give up");
  await lab.page.getByRole("dialog").getByRole("button", { name: "Give up" }).click();
}
