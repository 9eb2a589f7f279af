import type { Layout } from "../../engine/instance.js";

export const fileName = ({ rows, cols }: Layout, extension: string): string => `slidelab-${rows}x${cols}.${extension}`;
