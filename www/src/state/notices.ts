// Short messages: shown for a while, or only spoken by a screen reader.
import { signal } from "@preact/signals";

export interface Notice {
  text: string;
  isError: boolean;
}

export const messageOf = (thrown: unknown): string => (thrown instanceof Error ? thrown.message : String(thrown));

export const notice = signal<Notice | undefined>(undefined);
export const announcement = signal("");

export function notify(text: string): void {
  notice.value = { text, isError: false };
}

export function complain(thrown: unknown): void {
  notice.value = { text: messageOf(thrown), isError: true };
}

export function announce(text: string): void {
  announcement.value = text;
}

/** Runs an action; a refusal becomes a message, and the board stays as it is. */
export function attempt<T>(action: () => T): T | undefined {
  try {
    return action();
  } catch (thrown) {
    complain(thrown);
    return undefined;
  }
}
