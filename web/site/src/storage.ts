import { openDB, type DBSchema, type IDBPDatabase } from "idb";
import type { Api } from "../../src/api/types";
import { useStatus } from "./status";

/** harmonies/standalone/library.py says what else a match holds. */
export interface StoredMatch {
  id: string;
  revision: number;
  keys: string[];
  summary: Api<"GameSummary">;
  /** The release that made the summary. Any other makes it again. */
  release: string;
}

/** Every later release must open this: add to it freely, but a change needs a new version and an upgrade. */
interface Shelves extends DBSchema {
  matches: { key: string; value: StoredMatch };
  results: { key: string; value: unknown };
}

async function open(): Promise<IDBPDatabase<Shelves> | undefined> {
  try {
    return await openDB<Shelves>("harmonies", 1, {
      upgrade(database) {
        database.createObjectStore("matches", { keyPath: "id" });
        database.createObjectStore("results");
      },
      // Safari drops the connection of a page that has been in the background.
      terminated: () => void (database = open()),
    });
  } catch {
    useStatus.setState({ storage: "blocked" });
  }
}

let database = open();
/** With storage blocked, games last until the page is closed. A result that doesn't fit is kept here too. */
const inMemory = { matches: new Map<string, StoredMatch>(), results: new Map<string, unknown>() };

const changes = new EventTarget();
const otherTabs = new BroadcastChannel("harmonies");
const announce = (id: string) => changes.dispatchEvent(new MessageEvent("change", { data: id }));
otherTabs.onmessage = ({ data }) => announce(data);

/** Hear the id of each match that this tab or another has saved. */
export function onSaved(listener: (id: string) => void, signal?: AbortSignal) {
  changes.addEventListener("change", (event) => listener((event as MessageEvent<string>).data), { signal });
}

export const allMatches = async () => (await (await database)?.getAll("matches")) ?? [...inMemory.matches.values()];

export const read = async (shelf: "matches" | "results", key: string) =>
  (await (await database)?.get(shelf, key)) ?? inMemory[shelf].get(key);

export async function saveResult(key: string, result: unknown) {
  inMemory.results.set(key, result);
  await (await database)?.put("results", result, key).catch(() => useStatus.setState({ storage: "full" }));
}

async function replace(match: StoredMatch, revision: number): Promise<boolean> {
  const writing = (await database)?.transaction("matches", "readwrite", { durability: "strict" });
  const write = async () => {
    const stored = writing ? await writing.store.get(match.id) : inMemory.matches.get(match.id);
    if ((stored?.revision ?? 0) !== revision) return false;
    await (writing ? writing.store.put(match) : inMemory.matches.set(match.id, match));
    return true;
  };
  const [written] = await Promise.all([write(), writing?.done]);
  return written;
}

/** Store a match, if the stored one is still at this revision. */
export async function saveMatch(match: Omit<StoredMatch, "release">, revision: number) {
  try {
    if (!(await replace({ ...match, release: RELEASE }, revision))) return "outdated";
  } catch {
    useStatus.setState({ storage: "full" });
    return "failed";
  }
  if (useStatus.getState().storage === "full") useStatus.setState({ storage: "fine" });
  if (revision === 0) void noteLasting(navigator.storage?.persist?.());
  announce(match.id);
  otherTabs.postMessage(match.id);
  return "saved";
}

async function noteLasting(answer?: Promise<boolean>) {
  useStatus.setState({ lasting: (await answer?.catch(() => false)) ?? false });
}

void noteLasting(navigator.storage?.persisted?.());
