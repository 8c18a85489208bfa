// Reads the files that Foundry's Export Data and its command's `unpack` write.
import { valueAt } from "../rules/changes.ts";
import { Faults, placeOf, type Row } from "./faults.ts";
import { type Fields, isFields } from "./fields.ts";
import { disarm, placeAmong, typeOfSource } from "./foundry-documents.ts";
import { isId, stableId } from "./ids.ts";
import { idIn } from "./links.ts";
import { documentNameOf, ENTRY_TYPES, hasModel } from "./models.ts";
import { writeEntries } from "./write.ts";

type FoundryRow = Row & { readonly data: Fields };

/** Our own types of entry are never one of Foundry's, except for those of actors and items. */
function isFromFoundry(row: Row): row is FoundryRow {
  const { data } = row;
  if (!isFields(data) || !(isFields(data._stats) || /^!\w+!/.test(typeof data._key === "string" ? data._key : "")))
    return false;
  return typeof data.type !== "string" || hasModel(data.type) || !ENTRY_TYPES.includes(data.type);
}

/** Export Data takes the id out, and notes the uuid that the document had. */
function idOf(data: Fields): string | null {
  const id = data._id ?? valueAt(data, "_stats.exportSource.uuid");
  return typeof id === "string" && isId(idIn(id)) ? idIn(id) : null;
}

/** The same rows, with each of Foundry's documents as an entry, and each Adventure's contents after it. */
export function withFoundryFilesRead(rows: readonly Row[], faults: Faults): Row[] {
  const own = rows.filter(isFromFoundry);
  for (const { data } of own) disarm(data);
  const folders = new Map(own.flatMap(({ data }) => (typeOfSource(data) === "folder" ? [[data._id, data]] : [])));
  const taken = new Set(own.map(({ data }) => idOf(data)));

  return rows.flatMap((row): Row[] => {
    if (!isFromFoundry(row)) return [row];
    const [type, id, place] = [typeOfSource(row.data), idOf(row.data), placeAmong(folders, row.data)];
    // The reader takes an actor or an item as it is, and so can name the line of each fault.
    if (type && hasModel(type)) {
      const { folder, isSorted } = place;
      return [{ ...row, data: { ...row.data, _id: id, folder, sort: isSorted ? row.data.sort : null } }];
    }
    const source = { ...row.data, _id: id ?? stableId(String(type), JSON.stringify(row.data.name)) };
    const leftOut = new Faults();
    const uuid = `${documentNameOf(type ?? "")}.${source._id}`;
    const entries = writeEntries([{ uuid, source, ...place }], { faults: leftOut });
    for (const warning of leftOut.warnings) faults.warn(`${placeOf(row, [])}: ${warning.place}`, warning.message);
    // What an Adventure holds may have a file of its own too.
    const isNew = ({ id: one }: Fields, index: number): boolean =>
      index === 0 || typeof one !== "string" || taken.size < taken.add(one).size;
    return entries.filter(isNew).map((data) => ({ file: row.file, data, lineOf: () => null }));
  });
}
