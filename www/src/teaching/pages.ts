import type { FunctionComponent } from "preact";

export const PAGES = new Map<string | undefined, FunctionComponent>();
