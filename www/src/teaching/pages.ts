// The pages that stand in for the laboratory. Each is fetched when it is first shown.
import type { FunctionComponent } from "preact";
import { lazy } from "../ui/lazy.js";

/** By the link's `view`. */
export const PAGES = new Map<string | undefined, FunctionComponent>([
  ["lessons", lazy(async () => (await import("./LessonsPage.js")).LessonsPage)],
  ["gallery", lazy(async () => (await import("./gallery/GalleryPage.js")).GalleryPage)],
  ["worksheet", lazy(async () => (await import("./worksheet/WorksheetPage.js")).WorksheetPage)],
]);

/** Takes a lesson, an exhibit or a worksheet out of the link. */
export const NO_GUIDE = Object.fromEntries(
  ["lesson", "step", "exhibit", "shape", "aim", "count", "seed", "sheet"].map((key) => [key, undefined]),
);
