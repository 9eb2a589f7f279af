import { computed } from "@preact/signals";
import type { Mode } from "../engine/instance.js";
import { mode } from "../state/document.js";
import { blocks } from "./blocks/index.js";
import { dominoes } from "./dominoes/index.js";
import type { Kind } from "./kind.js";
import { tiles } from "./tiles/index.js";

export const KINDS: Record<Mode, Kind> = { tiles, dominoes, blocks };

/** Of the board on screen. */
export const kind = computed(() => KINDS[mode.value]);
