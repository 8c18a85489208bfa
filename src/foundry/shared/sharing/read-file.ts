import { iconPath } from "../../../content/appearance.ts";
import type { Entry } from "../../../content/entry.ts";
import { Faults } from "../../../content/faults.ts";
import { documentNameOf } from "../../../content/models.ts";
import { SYSTEM } from "../../../content/paths.ts";
import { assertSize, catalogueOf, readEntries } from "../../../content/read.ts";
import { writeEntries } from "../../../content/write.ts";
import { collectDocuments } from "./collect.ts";
import { worldDocument } from "./world-document.ts";

/** Reads a file, with the system's own packs as the library that it may name. Throws a ContentError. */
export async function readImportFile(file: File): Promise<Entry[]> {
  assertSize(file.name, file.size);
  const packs = game.packs.filter(
    ({ collection, documentName }) => collection.startsWith(`${SYSTEM}.`) && ["Actor", "Item"].includes(documentName),
  );
  const shipped = await collectDocuments(
    (await Promise.all(packs.map((pack): Promise<unknown[]> => pack.getDocuments()))).flat(),
  );
  const library = catalogueOf(
    writeEntries(shipped).map((data) => ({ file: SYSTEM, data, lineOf: () => 1 })),
    new Faults(),
  );
  const entries = readEntries([{ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) }], () => library);

  const faults = new Faults();
  const shippedImages = new Set(library.entries.map(({ img }) => img));
  for (const entry of entries) {
    // Only the `triptych` command can draw a new icon, so one that is not shipped is dropped.
    for (const one of [entry, ...entry.items]) if (!shippedImages.has(iconPath(one.icon ?? ""))) delete one.icon;
    const stored = worldDocument(documentNameOf(entry.type), entry.id);
    if (stored?.type && stored.type !== entry.type)
      faults.at(entry.row, ["id"], `This world has a ${stored.type} with the same id.`);
  }
  faults.throwIfAny();
  return entries;
}
