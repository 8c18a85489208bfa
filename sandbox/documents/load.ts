// Turns stored data into documents. Whatever is invalid is left out, and stays in storage.
import type { DocumentCollection } from "../core/collection.ts";
import { configFor } from "../core/config.ts";
import { asDataList, asText, type Data } from "../data/plain.ts";
import { deepClone } from "../data/utils.ts";
import { migrateRecord } from "../database/core-migration.ts";
import type { ClientDocument } from "./client-document.ts";
import { EmbeddedField } from "./embedded-field.ts";

function isValid(documentClass: typeof ClientDocument, source: Data): boolean {
  try {
    return !documentClass._failure(documentClass.cleanData(documentClass._migrate(deepClone(source))));
  } catch {
    return false;
  }
}

/** Builds a document without its invalid embedded documents. Returns false if the document itself is invalid. */
function loadWithoutInvalidChildren(
  documentClass: typeof ClientDocument,
  source: Data,
  build: (source: Data) => ClientDocument,
): boolean {
  const kept = { ...source };
  const dropped: [EmbeddedField, string][] = [];
  for (const [name, field] of Object.entries(documentClass.schema.fields)) {
    if (!(field instanceof EmbeddedField)) continue;
    const invalid = asDataList(source[name]).filter((inner) => !isValid(field.documentClass, inner));
    kept[name] = asDataList(source[name]).filter((inner) => !invalid.includes(inner));
    for (const { _id } of invalid) dropped.push([field, asText(_id)]);
  }
  if (!isValid(documentClass, kept)) return false;
  const document = build(kept);
  for (const [field, id] of dropped) field.collectionOf(document).invalidDocumentIds.add(id);
  return true;
}

/** Adds a stored document to a collection, or reloads the existing instance. Returns the validation error, if any. */
export function loadInto(
  collection: DocumentCollection<ClientDocument>,
  documentName: string,
  stored: Data,
  pack: string | null = null,
): unknown {
  const { documentClass } = configFor(documentName);
  const id = asText(stored._id);
  const migrated = migrateRecord(documentName, stored);
  const build = (source: Data): ClientDocument => {
    const known = collection.get(id);
    known?._load(deepClone(source));
    const document = known ?? new documentClass(deepClone(source), { pack });
    collection.set(id, document);
    return document;
  };
  try {
    build(migrated);
    return undefined;
  } catch (error) {
    if (!loadWithoutInvalidChildren(documentClass, migrated, build)) collection.invalidDocumentIds.add(id);
    return error;
  }
}
