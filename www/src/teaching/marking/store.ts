// All marking, in IndexedDB. Each hand-in and each ruling has a key of its own, so tabs that write at once never undo
// one another. What the browser will not store is held in this tab.
import { batch, computed, signal } from "@preact/signals";
import { createStore, promisifyRequest, values } from "idb-keyval";
import type { Stray } from "../../engine/instance.js";
import { keepStorage } from "../../state/persistence.js";
import { partsOf } from "../../state/stored.js";

/** What each kind of entry holds. tests/fixtures/marking-v1.json has one of each. */
interface Values {
  /** Its code. */
  assignment: string;
  classList: string;
  handIn: { name: string; link: string };
  stray: Stray;
  points: number;
  worth: number;
  pupil: string;
  counted: true;
  /** Its key is a pupil's name. */
  paper: true;
}

export type Kind = keyof Values;

export interface Place<K extends Kind = Kind> {
  /** The assignment's id, or `ANY_PILE`. */
  pile: string;
  kind: K;
  key: string;
}

/** `time` orders the entries, in milliseconds. */
export type Entry<K extends Kind = Kind> = { [Each in K]: Place<Each> & { value: Values[Each]; time: number } }[K];

/** Holds the latest class list, and the strays that came with no assignment. */
export const ANY_PILE = "";

const VERSION = 1;
const DATABASE = "slidelab-marking";
const database = createStore(DATABASE, "entries");
let otherTabs: BroadcastChannel | undefined;

export const idOf = ({ pile, kind, key }: Place): string => `${pile}/${kind}/${key}`;

interface Change {
  /** Nothing for one that is removed. */
  entry?: Entry;
  isRefused?: boolean;
}

const stored = signal<Entry[] | undefined>(undefined);
/** The changes that are on their way to the storage, or that it refused. */
const inTab = signal(new Map<string, Change>());

export const isLoaded = computed(() => stored.value !== undefined);

/** Whether a reload would lose something. */
export const isUnsaved = computed(() => [...inTab.value.values()].some(({ isRefused }) => isRefused));

/** The oldest first. */
export const entries = computed(() => {
  const kept = stored.value?.filter((entry) => !inTab.value.has(idOf(entry))) ?? [];
  return [...kept, ...[...inTab.value.values()].flatMap(({ entry }) => entry ?? [])].sort((a, b) => a.time - b.time);
});

export const entriesOf = <K extends Kind>(pile: string, kind: K): Entry<K>[] =>
  entries.value.filter((entry) => entry.pile === pile && entry.kind === kind) as Entry<K>[];

async function read(): Promise<Entry[]> {
  const all = await values<Entry>(database);
  otherTabs ??= Object.assign(new BroadcastChannel(DATABASE), { onmessage: refresh });
  return all.filter((entry) => partsOf(entry).version === VERSION);
}

/** Reads the storage, and follows other tabs from then on. */
export async function refresh(): Promise<void> {
  stored.value = await read().catch(() => stored.value ?? []);
}

/** Shows the changes at once, and stores them together with any that were refused before. */
async function change(changed: [string, Change][]): Promise<void> {
  const changes = new Map([...[...inTab.value].filter(([, { isRefused }]) => isRefused), ...changed]);
  inTab.value = new Map([...inTab.value, ...changes]);
  const write = async () => {
    await database("readwrite", (store) => {
      for (const [id, { entry }] of changes) entry ? store.put({ ...entry, version: VERSION }, id) : store.delete(id);
      return promisifyRequest(store.transaction);
    });
    void keepStorage();
    return read();
  };
  const written = await write().catch(() => undefined);
  otherTabs?.postMessage("changed");
  batch(() => {
    const left = new Map(inTab.value);
    for (const [id, made] of changes) {
      if (left.get(id) !== made) continue;
      if (written) left.delete(id);
      else left.set(id, { ...made, isRefused: true });
    }
    inTab.value = left;
    stored.value = written ?? stored.value;
  });
}

export const put = (added: Entry[]): Promise<void> => change(added.map((entry) => [idOf(entry), { entry }]));

export const remove = (places: Place[]): Promise<void> => change(places.map((place) => [idOf(place), {}]));

/** Later than every entry, even if the clock has been put back. */
export const now = (): number => Math.max(Date.now(), (entries.peek().at(-1)?.time ?? 0) + 1);
