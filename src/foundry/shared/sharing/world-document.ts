// The world's documents of every kind that is shared, behind the one interface that sharing needs.
import { type Fields, isFields } from "../../../content/fields.ts";
import type { DocumentName } from "../../../content/models.ts";

/** In the order in which an import writes them, so that a scene's tokens find their actors. */
export const SHARED_KINDS = ["Item", "JournalEntry", "RollTable", "Actor", "Scene"] as const;
export type SharedKind = (typeof SHARED_KINDS)[number];

export interface SharedDocument {
  readonly id: string;
  readonly uuid: string;
  readonly name: string;
  readonly documentName: string;
  readonly folder: Folder.Implementation | null;
  update(data: Fields): Promise<unknown>;
  createEmbeddedDocuments(name: string, data: readonly Fields[], options: { keepId: boolean }): Promise<unknown>;
  updateEmbeddedDocuments(name: string, data: readonly Fields[]): Promise<unknown>;
  deleteEmbeddedDocuments(name: string, ids: readonly string[]): Promise<unknown>;
}

interface SharedCollection extends Iterable<SharedDocument> {
  get(id: string): SharedDocument | undefined;
}

export function isSharedKind(name: unknown): name is SharedKind {
  return SHARED_KINDS.some((kind) => kind === name);
}

export function isSharedDocument(document: unknown): document is SharedDocument {
  return [Item, JournalEntry, RollTable, Actor, Scene].some((kind) => document instanceof kind);
}

export function worldCollection(kind: SharedKind): SharedCollection {
  const { items: Item, journal: JournalEntry, tables: RollTable, actors: Actor, scenes: Scene } = game;
  const collection: unknown = { Item, JournalEntry, RollTable, Actor, Scene }[kind];
  // Each kind has these methods, with types of its own that a file's data cannot be checked against here.
  return collection as SharedCollection;
}

export function worldDocument(kind: DocumentName, id: string): SharedDocument | null {
  return (isSharedKind(kind) && worldCollection(kind).get(id)) || null;
}

export function createInWorld(kind: SharedKind, data: readonly Fields[]): Promise<unknown> {
  const documentClass: unknown = { Item, JournalEntry, RollTable, Actor, Scene }[kind].implementation;
  // The data was made for this kind of document, which the types cannot follow.
  const documents = documentClass as { createDocuments(data: readonly Fields[], options: Fields): Promise<unknown> };
  return documents.createDocuments(data, { keepId: true });
}

/** What a document stores, as plain data. */
export function sourceOf(document: unknown): Fields {
  const source: unknown = JSON.parse(JSON.stringify(document));
  return isFields(source) ? source : {};
}

/** The folders around a document, outermost first. */
export function foldersAbove({ folder }: Pick<SharedDocument, "folder">): Folder.Implementation[] {
  return folder ? [...foldersAbove(folder), folder] : [];
}
