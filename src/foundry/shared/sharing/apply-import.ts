// Writes a planned import to the world.
import type { Fields } from "../../../content/fields.ts";
import { type DocumentName, documentNameOf } from "../../../content/models.ts";
import type { EntryPlan } from "./plan-import.ts";
import { worldDocument } from "./world-document.ts";

async function updateDocument({ entry, data, added, updated }: EntryPlan): Promise<void> {
  const documentName = documentNameOf(entry.type);
  const document = worldDocument(documentName, entry.id);
  const embedded = documentName === "Actor" ? "Item" : "JournalEntryPage";
  if (Object.keys(data).length > 0) await document?.update(data);
  if (added.length > 0) await document?.createEmbeddedDocuments(embedded, added, { keepId: true });
  if (updated.length > 0) await document?.updateEmbeddedDocuments(embedded, updated);
}

async function folderFor(type: DocumentName, names: readonly string[]): Promise<string | null> {
  let parent: string | null = null;
  for (const name of names) {
    const above: string | null = parent;
    const known: Folder.Implementation | undefined = game.folders.find(
      (one) => one.type === type && one.name === name && (one.folder?.id ?? null) === above,
    );
    parent = (known ?? (await Folder.implementation.create({ name, type, folder: above })))?.id ?? null;
  }
  return parent;
}

export async function applyImport(plans: readonly EntryPlan[]): Promise<void> {
  const classes = { Item, Actor, JournalEntry };
  for (const documentName of ["Item", "Actor", "JournalEntry"] as const) {
    const own = plans.filter(({ entry }) => documentNameOf(entry.type) === documentName);
    const toCreate: Fields[] = [];
    for (const plan of own) {
      const { entry, action, data } = plan;
      if (action === "add") toCreate.push({ ...data, folder: await folderFor(documentName, entry.folder) });
      if (action === "update") await updateDocument(plan);
    }
    // The data was made for this kind of document, which the types cannot follow through the loop.
    const documents = classes[documentName].implementation as unknown as {
      createDocuments(data: Fields[], options: { keepId: boolean }): Promise<unknown>;
    };
    if (toCreate.length > 0) await documents.createDocuments(toCreate, { keepId: true });
  }
}
