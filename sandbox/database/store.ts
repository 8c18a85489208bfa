// The world as a server holds it: plain JSON, changed by operations, with no knowledge of the system's code.
import { DEFAULT_LEVEL } from "../core/constants.ts";
import { applyUpdate } from "../data/changes.ts";
import { asData, asDataList, asList, asText, type Data, replaceContents } from "../data/plain.ts";
import { deepClone } from "../data/utils.ts";
import { applyDelta, storeLists } from "./delta.ts";
import { embeddedListsIn, parseUuid, storageListKey } from "./layout.ts";
import type { Operation } from "./log.ts";
import { preserveCurrentTurn } from "./turn-order.ts";

const world: Data = {
  scenes: [
    { _id: "sandboxScene0000", name: "Sandbox", active: true, tokenVision: false, levels: [{ ...DEFAULT_LEVEL }] },
  ],
};

export const stored = { world, settings: new Map<string, string>() };

/** Each stored list's entries by id. Only `appendTo` changes a list in place; every other change replaces the list. */
const indexes = new WeakMap<unknown[], Map<unknown, Data>>();

function indexById(list: unknown[]): Map<unknown, Data> {
  const index = indexes.get(list) ?? new Map(asDataList(list).map((entry) => [entry._id, entry]));
  indexes.set(list, index);
  return index;
}

function appendTo(list: unknown[], entries: Data[]): unknown[] {
  for (const entry of entries) {
    indexById(list).set(entry._id, entry);
    list.push(entry);
  }
  return list;
}

export function findStored(holder: Data, documentName: string, id: unknown): Data | undefined {
  return indexById(asList(holder[storageListKey(documentName)])).get(id);
}

export function applyOperation(operation: Operation): void {
  if (operation.documentName === "World") restore(asData(operation.data[0]));
  else if (operation.documentName !== "Setting") applyAtPath(world, parseUuid(operation.parent ?? ""), operation);
  else for (const { key, value } of operation.data) stored.settings.set(asText(key), asText(value));
}

/** The whole world: a list for each kind of document, and `settings` by key. */
export function snapshot(): Data {
  const settings = [...stored.settings].map(([key, json]): [string, unknown] => [key, JSON.parse(json)]);
  return { ...deepClone(world), settings: Object.fromEntries(settings) };
}

function restore({ settings, ...lists }: Data): void {
  replaceContents(world, { scenes: world.scenes, ...lists });
  stored.settings.clear();
  for (const [key, value] of Object.entries(asData(settings))) stored.settings.set(key, JSON.stringify(value));
}

/** Follows a parsed uuid to the parent of the written documents, and applies the operation there. */
function applyAtPath(holder: Data, [step, ...rest]: [string, string][], operation: Operation): void {
  if (!step) return applyToList(holder, operation);
  const [documentName, id] = step;
  const next = findStored(holder, documentName, id) ?? {};
  if (documentName === "Token") applyToTokenDelta(next, rest, operation);
  else if (documentName === "Combat") preserveCurrentTurn(next, () => applyToList(next, operation));
  else applyAtPath(next, rest, operation);
}

function applyToList(holder: Data, { documentName, action, data, options }: Operation): void {
  const key = storageListKey(documentName);
  const list = asList(holder[key]);
  if (action === "create") holder[key] = appendTo(list, deepClone(data));
  else if (action === "delete")
    holder[key] = asDataList(list).filter((entry) => !data.some(({ _id }) => _id === entry._id));
  else
    for (const update of data)
      applyUpdate(findStored(holder, documentName, update._id) ?? {}, update, embeddedListsIn(key), options);
  if (documentName === "Scene" && holder === world) keepOneSceneActive(data);
}

function keepOneSceneActive(written: Data[]): void {
  const chosen = written.findLast(({ active }) => active);
  if (chosen) for (const scene of asDataList(world.scenes)) scene.active = scene._id === chosen._id;
}

/** Applies an operation to an unlinked token's synthetic actor, and stores the result in the token's delta. */
function applyToTokenDelta(token: Data, steps: [string, string][], operation: Operation): void {
  const base = findStored(world, "Actor", token.actorId) ?? {};
  const delta = asData(token.delta);
  const actor = applyDelta(base, delta);
  applyAtPath({ actors: [actor] }, steps, operation);
  if (steps.length === 0)
    for (const { _id, ...update } of operation.data)
      applyUpdate(delta, update, embeddedListsIn("actors"), operation.options);
  storeLists(delta, base, actor);
  token.delta = delta;
}
