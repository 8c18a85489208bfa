// Handles a write on every client: reloads the documents, then runs their lifecycle methods and hooks.
import { Hooks } from "../core/hooks.ts";
import { notifySettingChanged } from "../core/settings.ts";
import { reportFault, runOrReportFault } from "../core/strict.ts";
import { asDataList, asText, type Data } from "../data/plain.ts";
import { deepClone } from "../data/utils.ts";
import { parseUuid, storageListKey } from "../database/layout.ts";
import type { Operation } from "../database/log.ts";
import { subscribe, syncFromLog } from "../database/server.ts";
import { applyOperation, findStored, stored } from "../database/store.ts";
import { ClientDocument } from "./client-document.ts";
import { loadInto } from "./load.ts";
import { loadPacks, packs } from "./packs.ts";
import { collectionIn, findDocument, resolveUuid, scenes, worldCollections } from "./world.ts";

/**
 * Tells the page's panels when to redraw. Fires "change" after every write but a chat message's, "directories" after
 * one that may change a row in the sidebar, and "packs" after one to a pack.
 */
export const writeEvents = new EventTarget();

const DIRECTORY_DOCUMENTS = ["Actor", "Folder", "Item", "JournalEntry", "RollTable", "Scene"];

/** The fields that a row in the sidebar shows, or is placed by. */
const DIRECTORY_FIELDS = ["name", "img", "folder", "sort", "ownership", "active"];

/** The ids of documents that were invalid when the world opened. Invalid data in any other is a fault. */
const invalidAtLoad = new Set<unknown>();

/** Makes this tab's document or pack match the stored one. */
function reload(documentName: string, id: string): void {
  if (documentName === "Compendium") return packs.get(id)?._refresh();
  const collection = collectionIn(null, documentName);
  const source = findStored(stored.world, documentName, id);
  const error = source ? loadInto(collection, documentName, source) : collection.delete(id);
  if (error && !invalidAtLoad.has(id)) reportFault(error);
  if (documentName !== "Actor") return;
  for (const token of scenes.contents.flatMap(({ tokens }) => tokens.filter(({ actorId }) => actorId === id))) {
    token.reset();
    if (!token.actorLink) token.actor?.render();
  }
}

/** After a write to an unlinked token's actor, reloads that token alone. Returns whether `parentUuid` led to one. */
function reloadToken(parentUuid: string): boolean {
  const [scene, inner] = parseUuid(parentUuid);
  if (scene?.[0] !== "Scene" || inner?.[0] !== "Token") return false;
  const source = findStored(findStored(stored.world, ...scene) ?? {}, ...inner);
  if (source) runOrReportFault(() => scenes.get(scene[1])?.tokens.get(inner[1])?._load(deepClone(source)));
  return true;
}

/** Reloads the world documents, or the pack, that a stored operation has changed. */
function reloadChanged({ documentName, parent, data }: Operation): void {
  const [root] = parseUuid(parent ?? "");
  if (!root) for (const { _id } of data) reload(documentName, asText(_id));
  else if (!reloadToken(parent ?? "")) reload(...root);
  // Activating one scene deactivates the rest.
  if (documentName === "Scene") for (const { id } of scenes.contents) reload("Scene", asText(id));
}

function changesDirectories({ documentName, action, parent, data }: Operation): boolean {
  if (parent || !DIRECTORY_DOCUMENTS.includes(documentName)) return false;
  return action !== "update" || data.some((changes) => DIRECTORY_FIELDS.some((field) => field in changes));
}

function runLifecycleHooks(document: ClientDocument, { action, userId }: Operation, data: Data, options: Data): void {
  const hook = action + document.documentName;
  if (action === "create") runOrReportFault(() => document._onCreate(data, options, userId));
  else if (action === "update") runOrReportFault(() => document._onUpdate(data, options, userId));
  else runOrReportFault(() => document._onDelete(options, userId));
  Hooks.callAll(hook, document, ...(action === "update" ? [data] : []), options, userId);
}

function receiveDocuments(operation: Operation): void {
  const { documentName, action, data } = operation;
  const holder = resolveUuid(operation.parent);
  const parent = holder instanceof ClientDocument ? holder : null;
  const find = (): (ClientDocument | undefined)[] =>
    data.map(({ _id }) => findDocument(holder, documentName, asText(_id)));
  const before = find();
  applyOperation(operation);
  reloadChanged(operation);
  const options = { ...operation.options, parent };
  for (const [index, document] of (action === "delete" ? before : find()).entries()) {
    if (document) runLifecycleHooks(document, operation, data[index] ?? {}, options);
  }
  runOrReportFault(() => parent?._onChildrenChanged(action + storageListKey(documentName), options));
}

function receive(operation: Operation): void {
  if (operation.documentName === "Setting") {
    applyOperation(operation);
    for (const { key } of operation.data) notifySettingChanged(asText(key));
  } else if (["Compendium", "World"].includes(operation.documentName)) {
    applyOperation(operation);
    loadPacks();
  } else {
    receiveDocuments(operation);
  }
  if (changesDirectories(operation)) writeEvents.dispatchEvent(new Event("directories"));
  if (operation.documentName !== "ChatMessage") writeEvents.dispatchEvent(new Event("change"));
  if ((operation.parent ?? operation.documentName).startsWith("Compendium"))
    writeEvents.dispatchEvent(new Event("packs"));
}

/** Builds the documents of the stored world, with no hooks, and follows every write from then on. */
export async function loadWorldDocuments(): Promise<void> {
  await syncFromLog();
  loadPacks();
  for (const collection of worldCollections) {
    for (const source of asDataList(stored.world[storageListKey(collection.documentName)])) {
      const error = loadInto(collection, collection.documentName, source);
      if (!error) continue;
      invalidAtLoad.add(source._id);
      console.warn(error);
    }
  }
  subscribe(receive);
}
