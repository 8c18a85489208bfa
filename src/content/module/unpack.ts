// Turns a module's packs back into entries.
import { assertCount, assertSize, ContentError, type Faults, LIMITS } from "../faults.ts";
import { type Fields, groupsIn } from "../fields.ts";
import { COLLECTIONS, disarm, type ExportedDocument, placeAmong } from "../foundry-documents.ts";
import { message } from "../message.ts";
import { insidePath } from "../pictures.ts";
import type { Archive } from "./archive.ts";

/** Gives the documents in a folder of the archive. It tells `onRead` the size of each part, which may throw. */
export type PackReader = (folder: string, onRead: (bytes: number) => void) => Fields[] | Promise<Fields[]>;

const isFolder = ({ _key }: Fields): boolean => String(_key).startsWith("!folders!");

/** The documents of the packs that are shared, with their folders. Any other pack, and any script, is named in a warning. */
export async function documentsOf(archive: Archive, readPack: PackReader, faults: Faults): Promise<ExportedDocument[]> {
  const { label, id, manifest, files } = archive;
  if ([manifest.esmodules ?? [], manifest.scripts ?? []].flat().length > 0) faults.warn(label, message("scriptsLeft"));
  const all: ExportedDocument[] = [];
  let size = 0;
  for (const pack of groupsIn(manifest.packs)) {
    const [name = "", type = "", path = `packs/${name}`] = [pack.name, pack.type, pack.path].map((text) =>
      typeof text === "string" ? text : undefined,
    );
    if (!Object.hasOwn(COLLECTIONS, type)) {
      faults.warn(label, message("packLeft", { name }));
      continue;
    }
    // Only a name that the zip itself has is used as a path.
    const folder = insidePath(path)?.replace(/\.db$/, "") ?? "";
    let documents: Fields[];
    try {
      if (!files.has(`${folder}/CURRENT`)) throw new Error("It has no database.");
      documents = await readPack(folder, (bytes) => assertSize(label, (size += bytes), LIMITS.moduleBytes));
      for (const document of documents) disarm(document);
    } catch (error) {
      throw error instanceof ContentError ? error : ContentError.of(label, message("damagedPack", { name }));
    }
    const folders = new Map(documents.filter(isFolder).map((one) => [one._id, one]));
    for (const source of documents) {
      const uuid = ["Compendium", id, name, isFolder(source) ? "Folder" : type, source._id].join(".");
      all.push({ source, uuid, ...placeAmong(folders, source) });
    }
    assertCount(label, all.length - folders.size);
  }
  return all;
}
