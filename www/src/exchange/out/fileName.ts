import type { Layout } from "../../engine/instance.js";

/** `part` tells apart files of one board and one extension, as in `slidelab-3x3-goal.png`. */
export const fileName = ({ rows, cols }: Layout, extension: string, part?: string): string =>
  `slidelab-${rows}x${cols}${part ? `-${part}` : ""}.${extension}`;
