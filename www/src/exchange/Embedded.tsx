import { signal } from "@preact/signals";

export const isEmbedded = signal(false);
export const Embedded = () => null;
