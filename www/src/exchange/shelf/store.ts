// The shelf, in IndexedDB. Each board has a key of its own, so two tabs never overwrite each other's boards and
// one damaged value spoils no other. What the browser will not store is held in this tab, and marked so.
import { batch, computed, signal } from "@preact/signals";
import { createStore, del, entries, setMany } from "idb-keyval";
import { type SavedBoard, salvage } from "./format.js";

export interface Entry extends SavedBoard {
  key: string;
  /** `unstored`: refused by the browser. `deleted`: can be brought back. Both last only as long as this tab. */
  state: "stored" | "unstored" | "deleted";
}

const DATABASE = "slidelab-shelf";
const database = createStore(DATABASE, "boards");
const otherTabs = listenToOtherTabs();

const stored = signal<Entry[] | undefined>(undefined);
const inTab = signal<Entry[]>([]);

export const isForbidden = signal(false);

/** Newest first; nothing until the storage has been read. */
export const shelf = computed(() => {
  if (!stored.value) return undefined;
  const byKey = new Map([...stored.value, ...inTab.value].map((entry) => [entry.key, entry]));
  return [...byKey.values()].sort((a, b) => Number(a.saved < b.saved) - Number(a.saved > b.saved));
});

export const boards = computed(() => shelf.value?.filter(({ state }) => state !== "deleted") ?? []);

/** Whether the storage did as it was asked. A forbidden one may throw rather than reject. */
async function succeeds(use: () => Promise<unknown>): Promise<boolean> {
  try {
    await use();
    return true;
  } catch {
    return false;
  }
}

/** Reads the storage again, and makes `change` in the same step, so that no row is missing for a moment. */
async function reread(change: () => void): Promise<void> {
  let all: Entry[] | undefined;
  await succeeds(async () => {
    const pairs = await entries<string, unknown>(database);
    all = pairs.map(([key, value]) => ({ ...salvage(value), key, state: "stored" }));
  });
  batch(() => {
    isForbidden.value = !all;
    stored.value = all ?? stored.value ?? [];
    change();
  });
}

export function refresh(): Promise<void> {
  return reread(() => {});
}

/** A browser that forbids storage may forbid this too. */
function listenToOtherTabs(): BroadcastChannel | undefined {
  try {
    return Object.assign(new BroadcastChannel(DATABASE), { onmessage: refresh });
  } catch {
    return undefined;
  }
}

async function settle(changed: readonly Pick<Entry, "key">[], held: Entry[]): Promise<void> {
  otherTabs?.postMessage("changed");
  const keys = new Set(changed.map(({ key }) => key));
  await reread(() => {
    inTab.value = [...inTab.value.filter(({ key }) => !keys.has(key)), ...held];
  });
  // The browser asks before it closes a tab whose boards would be lost.
  const isAtRisk = inTab.value.some(({ state }) => state === "unstored");
  window.onbeforeunload = isAtRisk ? (event) => event.preventDefault() : null;
}

/** Stores boards under their keys, and gives whether the browser took them. */
export async function put(changed: readonly Omit<Entry, "state">[]): Promise<boolean> {
  const pairs = changed.map((entry): [string, SavedBoard] => [entry.key, salvage(entry)]);
  const isStored = await succeeds(() => setMany(pairs, database));
  await settle(changed, isStored ? [] : changed.map((entry) => ({ ...entry, state: "unstored" })));
  return isStored;
}

/** Adds the boards that are not there yet. None is ever replaced, even one of the same name. */
export async function add(offered: readonly SavedBoard[]): Promise<{ added: number; isStored: boolean }> {
  await refresh();
  const identity = ({ name, link }: SavedBoard) => `${name}\n${link}`;
  const fresh = new Map(offered.map((board) => [identity(board), { ...board, key: freshKey() }]));
  for (const board of boards.value) {
    const again = fresh.get(identity(board));
    // One that was refused gets another try.
    if (again && board.state === "unstored") again.key = board.key;
    else fresh.delete(identity(board));
  }
  return { added: fresh.size, isStored: fresh.size === 0 || (await put([...fresh.values()])) };
}

/** Not `randomUUID`, which a page served without HTTPS lacks. */
const freshKey = () => crypto.getRandomValues(new Uint32Array(3)).join("-");

export async function remove(entry: Entry): Promise<void> {
  const isGone = (await succeeds(() => del(entry.key, database))) || entry.state === "unstored";
  if (!isGone) throw new Error("The browser did not allow deleting this board.");
  await settle([entry], [{ ...entry, state: "deleted" }]);
}
