// The dominoes' panels, fetched when that mode is first shown.
import { lazy } from "../../ui/lazy.js";

export const DominoBar = lazy(async () => (await import("./DominoBar.js")).DominoBar);
export const DominoOverlays = lazy(async () => (await import("./DominoOverlays.js")).DominoOverlays);
export const ShapeMenu = lazy(async () => (await import("./ShapeMenu.js")).ShapeMenu);
export const TilingsCard = lazy(async () => (await import("./TilingsCard.js")).TilingsCard);
export const TilingsLine = lazy(async () => (await import("./TilingsCard.js")).TilingsLine);
