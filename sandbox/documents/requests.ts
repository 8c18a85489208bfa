// Handles a write on the client that makes it: runs the `_pre` methods and hooks, validates, and sends it.
import { trackWork } from "../core/activity.ts";
import { OWNERSHIP } from "../core/constants.ts";
import { Hooks } from "../core/hooks.ts";
import { notifications } from "../core/notifications.ts";
import { CORE_VERSION, pageOptions } from "../core/page-options.ts";
import { manifest } from "../core/release.ts";
import { reportFault, throwFault } from "../core/strict.ts";
import { currentUser } from "../core/users.ts";
import { ForcedReplacement } from "../data/changes.ts";
import { DataModel } from "../data/data-model.ts";
import { lostChanges } from "../data/inspect.ts";
import { asData, asDataList, asText, type Data, jsonClone } from "../data/plain.ts";
import { escapeHTML, expandObject, randomID } from "../data/utils.ts";
import type { WriteAction } from "../database/log.ts";
import { sanitize } from "../database/sanitize.ts";
import { submitWrite } from "../database/server.ts";
import type { ClientDocument } from "./client-document.ts";
import { packs } from "./packs.ts";
import { findDocument, type Holder, resolveUuid } from "./world.ts";

export interface WriteOptions extends Data {
  parent?: ClientDocument | null;
  pack?: string | null;
}

type DocumentClass = typeof ClientDocument;

interface PendingWrite {
  document: ClientDocument;
  data: Data;
}

/** Runs `work`, and shows an error as a notification instead of throwing, as Foundry does for invalid data. */
function runOrShowValidationError<Result>(work: () => Result): Result | undefined {
  try {
    return work();
  } catch (error) {
    notifications.error(escapeHTML(error instanceof Error ? error.message : error));
    reportFault(error);
    return undefined;
  }
}

function holderOf({ parent, pack }: Pick<WriteOptions, "parent" | "pack">): Holder {
  return parent ?? packs.get(pack ?? "") ?? null;
}

function requireDocument(documentName: string, id: unknown, options: WriteOptions): ClientDocument {
  const document = findDocument(holderOf(options), documentName, asText(id));
  if (!document) throw new Error(`${documentName} "${asText(id)}" does not exist!`);
  return document;
}

/** Reports as faults the keys of an update that Foundry would silently drop or corrupt. */
function auditChanges({ system }: ClientDocument, changes: Data): void {
  if (!(system instanceof DataModel)) return;
  for (const loss of lostChanges(system.schema, changes.system, system._source)) reportFault(`In an update, ${loss}.`);
}

/** What the server notes in a new document's `_stats`. */
function creationStats(): Data {
  const [now, lastModifiedBy] = [Date.now(), currentUser().id];
  const versions = { coreVersion: CORE_VERSION, systemId: manifest.id, systemVersion: manifest.version };
  return { ...versions, createdTime: now, modifiedTime: now, lastModifiedBy };
}

async function prepareCreate(
  documentClass: DocumentClass,
  given: object,
  options: WriteOptions,
): Promise<PendingWrite | undefined> {
  const data = given instanceof DataModel ? given.toObject() : expandObject({ ...given });
  if (!options.keepId) delete data._id;
  const document = runOrShowValidationError(
    () => new documentClass(expandObject(data), { parent: options.parent ?? null, pack: options.pack ?? null }),
  );
  if (!document || (await document._preCreate(data, options, currentUser())) === false) return undefined;
  if (!Hooks.call(`preCreate${document.documentName}`, document, data, options, currentUser().id)) return undefined;
  const source: Data = { ...document.toObject(), _id: document.id ?? randomID() };
  if (source.ownership && !options.parent) asData(source.ownership)[currentUser().id] ??= OWNERSHIP.OWNER;
  if (source._stats) Object.assign(source._stats, creationStats());
  return { document, data: source };
}

async function prepareUpdate(
  documentClass: DocumentClass,
  given: Data,
  options: WriteOptions,
): Promise<PendingWrite | undefined> {
  const document = requireDocument(documentClass.documentName, given._id, options);
  const { system } = given;
  if (system instanceof ForcedReplacement) {
    given = { ...given, system: system.value };
    options.recursive = false;
  } else if (pageOptions.generation >= 14 && options.recursive === false) {
    // On v14 such an update is compared with this tab's copy, which was migrated as it loaded.
    const isSame = Object.entries(given).every(
      ([key, value]) => JSON.stringify(value) === JSON.stringify(document._source[key]),
    );
    if (isSame) return { document, data: { _id: document.id } };
  }
  const changes = documentClass._migrate({ type: document.type, ...expandObject(given) });
  if (changes.type === document.type) delete changes.type;
  if ((await document._preUpdate(changes, options, currentUser())) === false) return undefined;
  if (!Hooks.call(`preUpdate${document.documentName}`, document, changes, options, currentUser().id)) return undefined;
  const { diff, recursive } = options;
  if (!("type" in changes)) auditChanges(document, expandObject(changes));
  else if (recursive !== false) throwFault("The type of a document can be changed only with recursive: false.");
  // Unless `diff` is false, only what differs from this tab's copy is sent, however stale that copy is.
  const changed =
    runOrShowValidationError(() => document.updateSource(changes, { dryRun: true, diff, recursive })) ?? {};
  return Object.keys(changed).length > 0 ? { document, data: { ...changed, _id: document.id } } : undefined;
}

async function prepareDelete(
  documentClass: DocumentClass,
  id: string,
  options: WriteOptions,
): Promise<PendingWrite | undefined> {
  const document = requireDocument(documentClass.documentName, id, options);
  if ((await document._preDelete(options, currentUser())) === false) return undefined;
  return Hooks.call(`preDelete${document.documentName}`, document, options, currentUser().id)
    ? { document, data: { _id: id } }
    : undefined;
}

function checkOnServer(action: WriteAction, { document, data }: PendingWrite): void {
  const { documentName, parent } = document;
  const id = asText(data._id);
  if (parent && !resolveUuid(parent.uuid)) throw new Error(`The parent ${parent.uuid} does not exist!`);
  const exists = findDocument(holderOf(document), documentName, id) !== undefined;
  if (exists === (action === "create"))
    throw new Error(`${documentName} "${id}" ${exists ? "already exists" : "does not exist"}!`);
  if (!document.canUserModify(currentUser(), action, data)) {
    throw new Error(`User ${currentUser().name} lacks permission to ${action} ${documentName} [${id}].`);
  }
}

function createRequester<Input>(
  action: WriteAction,
  prepare: (documentClass: DocumentClass, input: Input, options: WriteOptions) => Promise<PendingWrite | undefined>,
): (documentClass: DocumentClass, inputs: Input[], options: WriteOptions) => Promise<ClientDocument[]> {
  async function request(
    documentClass: DocumentClass,
    inputs: Input[],
    options: WriteOptions,
  ): Promise<ClientDocument[]> {
    const { documentName } = documentClass;
    const { parent = null } = options;
    const pack = options.pack ?? parent?.pack;
    if (pack && packs.get(pack)?.locked !== false)
      throw new Error(`You may not ${action} documents in the locked compendium "${pack}".`);
    if (pack && !parent && ![packs.get(pack)?.documentName, "Folder"].includes(documentName))
      throw new Error(`The compendium "${pack}" holds no ${documentName} documents.`);
    const entries: PendingWrite[] = [];
    for (const input of inputs) {
      const entry = await prepare(documentClass, input, options);
      if (entry) entries.push(entry);
    }
    if (entries.length === 0) return [];
    const data = asDataList(jsonClone(entries.map((entry) => sanitize(entry.document, entry.data))));
    const sent = asData(jsonClone({ ...options, parent: undefined }));
    const holder = parent?.uuid ?? (pack ? `Compendium.${pack}` : null);
    await submitWrite({ documentName, action, parent: holder, data, options: sent }, () => {
      for (const entry of entries) checkOnServer(action, entry);
    });
    if (action !== "create") return entries.map(({ document }) => document);
    return data.flatMap(({ _id }) => findDocument(holderOf(options), documentName, asText(_id)) ?? []);
  }
  return (documentClass, inputs, options) => trackWork(request(documentClass, inputs, { ...options }));
}

export const requestCreate = createRequester("create", prepareCreate);
export const requestUpdate = createRequester("update", prepareUpdate);
export const requestDelete = createRequester("delete", prepareDelete);
