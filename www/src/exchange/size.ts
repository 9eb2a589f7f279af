import type { Layout } from "../engine/instance.js";

export const sizeOf = ({ rows, cols }: Layout): string => `${rows} × ${cols}`;
