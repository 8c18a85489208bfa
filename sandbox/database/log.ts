// A world is the list of every write made to it, kept in IndexedDB, where all the tabs of a browser can read it.
import { pageOptions } from "../core/page-options.ts";
import type { Data } from "../data/plain.ts";

export type WriteAction = "create" | "update" | "delete";

export interface Operation {
  documentName: string;
  action: WriteAction;
  /** The uuid of the document or pack that holds the ones written, if any does. */
  parent: string | null;
  /** Whole documents to create, or else changes, each with the `_id` that it is for. */
  data: Data[];
  options: Data;
  userId: string;
}

/** The name of the world's database, and the prefix of its locks and channels. */
export const WORLD_KEY = `sandbox:${pageOptions.world}`;

function requestResult<Result>(request: IDBRequest<Result>): Promise<Result> {
  return new Promise((resolve, reject) => {
    request.addEventListener("success", () => resolve(request.result));
    request.addEventListener("error", () => reject(request.error));
  });
}

const opening = indexedDB.open(WORLD_KEY);
opening.addEventListener("upgradeneeded", () => opening.result.createObjectStore("log", { autoIncrement: true }));
const database = await requestResult(opening);

// Another tab, or this one, is erasing the world.
database.addEventListener("versionchange", () => {
  database.close();
  location.reload();
});

export async function appendOperation(operation: Operation): Promise<void> {
  await requestResult(database.transaction("log", "readwrite").objectStore("log").add(JSON.stringify(operation)));
}

export async function readOperationsAfter(count: number): Promise<Operation[]> {
  const range = IDBKeyRange.lowerBound(count, true);
  const entries = await requestResult<string[]>(database.transaction("log").objectStore("log").getAll(range));
  // Only `appendOperation` writes these entries, so each is an Operation.
  return entries.map((json) => JSON.parse(json) as Operation);
}

export function eraseWorld(): void {
  indexedDB.deleteDatabase(WORLD_KEY);
}
