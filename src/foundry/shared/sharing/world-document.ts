import type { Fields } from "../../../content/fields.ts";
import type { DocumentName } from "../../../content/models.ts";

/** The methods that an import calls on an actor, an item or a journal entry. */
interface WorldDocument {
  readonly type?: string;
  toObject(): unknown;
  update(data: Fields): Promise<unknown>;
  createEmbeddedDocuments(name: string, data: readonly Fields[], options: { keepId: boolean }): Promise<unknown>;
  updateEmbeddedDocuments(name: string, data: readonly Fields[]): Promise<unknown>;
}

export function worldDocument(documentName: DocumentName, id: string): WorldDocument | null {
  const found: unknown = { Actor: game.actors, Item: game.items, JournalEntry: game.journal }[documentName].get(id);
  // Each kind has these methods, with types of its own that a file's data cannot be checked against here.
  return (found ?? null) as WorldDocument | null;
}
