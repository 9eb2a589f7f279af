import type { Layout } from "../engine/instance.js";
import { say } from "../engine/words.js";

export const sizeOf = ({ rows, cols }: Layout): string => say("size", { rows, columns: cols });
