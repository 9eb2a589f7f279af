// Asking the browser not to clear what the page stores. Safari otherwise does so after a week without a visit.
import { signal } from "@preact/signals";

/** Whether the browser has promised; nothing until it has been asked. */
export const isPersistent = signal<boolean | undefined>(undefined);

/** Call it once there is something to keep: Firefox puts the question to the user, who may never answer. */
export async function keepStorage(): Promise<void> {
  if (isPersistent.peek() !== undefined) return;
  isPersistent.value = false;
  // A page served without HTTPS has no `storage`.
  isPersistent.value = (await navigator.storage?.persist().catch(() => false)) ?? false;
}
