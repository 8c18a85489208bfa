// Every client's half of a write: bring the documents up to date, then run their lifecycle methods and hooks.
import { Hooks } from "../core/hooks.ts";
import { announceSetting } from "../core/settings.ts";
import { fault, guarded } from "../core/strict.ts";
import { asDataList, asText, type Data } from "../data/plain.ts";
import { listOf, stepsOf } from "../database/layout.ts";
import type { Operation } from "../database/log.ts";
import { catchUp, subscribe } from "../database/server.ts";
import { findStored, store, stored } from "../database/store.ts";
import { ClientDocument } from "./client-document.ts";
import { loadInto } from "./load.ts";
import { loadPacks, packs } from "./packs.ts";
import { collectionIn, findDocument, resolve, scenes, worldCollections } from "./world.ts";

/** For the page's panels, which show no messages. Fires "change" after any other write, and "packs" after one to a pack. */
export const writes = new EventTarget();

/** The documents that had invalid data when the world opened. Any other that comes to have some is a fault. */
const flawed = new Set<unknown>();

/** Makes this tab's document or pack match the stored one. */
function reload(documentName: string, id: string): void {
  if (documentName === "Compendium") return packs.get(id)?._refresh();
  const collection = collectionIn(null, documentName);
  const source = findStored(stored.world, documentName, id);
  const error = source ? loadInto(collection, documentName, source) : collection.delete(id);
  if (error && !flawed.has(id)) fault(error);
  if (documentName !== "Actor") return;
  for (const token of scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorId }) => actorId === id))) {
    token.reset();
    if (!token.actorLink) token.actor?.render();
  }
}

function announce(document: ClientDocument, { action, userId }: Operation, data: Data, options: Data): void {
  const hook = action + document.documentName;
  if (action === "create") guarded(() => document._onCreate(data, options, userId));
  else if (action === "update") guarded(() => document._onUpdate(data, options, userId));
  else guarded(() => document._onDelete(options, userId));
  Hooks.callAll(hook, document, ...(action === "update" ? [data] : []), options, userId);
}

function receiveDocuments(operation: Operation): void {
  const { documentName, action, data } = operation;
  const holder = resolve(operation.parent);
  const parent = holder instanceof ClientDocument ? holder : null;
  const find = (): (ClientDocument | undefined)[] =>
    data.map(({ _id }) => findDocument(holder, documentName, asText(_id)));
  const before = find();
  store(operation);
  const [root] = stepsOf(operation.parent ?? "");
  if (root) reload(...root);
  else for (const { _id } of data) reload(documentName, asText(_id));
  // Activating one scene deactivates the rest.
  if (documentName === "Scene") for (const { id } of scenes.contents) reload("Scene", asText(id));
  const options = { ...operation.options, parent };
  for (const [index, document] of (action === "delete" ? before : find()).entries()) {
    if (document) announce(document, operation, data[index] ?? {}, options);
  }
  guarded(() => parent?._onChildrenChanged(action + listOf(documentName), options));
}

function receive(operation: Operation): void {
  if (operation.documentName === "Setting") {
    store(operation);
    for (const { key } of operation.data) announceSetting(asText(key));
  } else if (["Compendium", "World"].includes(operation.documentName)) {
    store(operation);
    loadPacks();
  } else {
    receiveDocuments(operation);
  }
  if (operation.documentName !== "ChatMessage") writes.dispatchEvent(new Event("change"));
  if ((operation.parent ?? operation.documentName).startsWith("Compendium")) writes.dispatchEvent(new Event("packs"));
}

/** Builds the documents of the stored world, with no hooks, and follows every write from then on. */
export async function loadWorld(): Promise<void> {
  await catchUp();
  loadPacks();
  for (const collection of worldCollections) {
    for (const source of asDataList(stored.world[listOf(collection.documentName)])) {
      const error = loadInto(collection, collection.documentName, source);
      if (!error) continue;
      flawed.add(source._id);
      console.warn(error);
    }
  }
  subscribe(receive);
}
