// The pages that stand in for the laboratory. Each is fetched when it is first shown.
import { computed } from "@preact/signals";
import type { FunctionComponent } from "preact";
import { fields, view } from "../state/fields.js";
import { lazy } from "../ui/lazy.js";

/** By the link's `view`. */
const PAGES = new Map<string | undefined, FunctionComponent>([
  ["lessons", lazy(async () => (await import("./LessonsPage.js")).LessonsPage)],
  ["gallery", lazy(async () => (await import("./gallery/GalleryPage.js")).GalleryPage)],
  ["worksheet", lazy(async () => (await import("./worksheet/WorksheetPage.js")).WorksheetPage)],
  ["set", lazy(async () => (await import("./setting/SetPage.js")).SetPage)],
  ["mark", lazy(async () => (await import("./marking/MarkPage.js")).MarkPage)],
]);

/** The page that the link asks for, if any. A student's hand-in opens the marking. */
export const currentPage = computed(() => PAGES.get(fields.value.handin !== undefined ? "mark" : view.value));
