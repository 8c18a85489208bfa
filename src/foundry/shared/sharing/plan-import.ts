// Works out what an import would change. Each entry keeps its id, so a second import updates the first.
import { MEMBER_TOKEN } from "../../../content/appearance.ts";
import { mergeCounters } from "../../../content/counters.ts";
import { type Destination, documentOf, type DocumentSource, givenSystem } from "../../../content/documents.ts";
import type { Entry } from "../../../content/entry.ts";
import { type Fields, groupsIn, isFields, merge } from "../../../content/fields.ts";
import { documentNameOf } from "../../../content/models.ts";
import { same, valueAt } from "../../../rules/changes.ts";
import { worldDocument } from "./world-document.ts";

/** What importing one entry would do. */
export interface EntryPlan {
  readonly entry: Entry;
  readonly action: "add" | "update" | "keep";
  /** The whole document to add, or the changes to make. */
  readonly data: Fields;
  /** The embedded items or pages to create. */
  readonly added: readonly Fields[];
  /** The changes to those that exist. */
  readonly updated: readonly Fields[];
}

/** The given fields, or none if the document has all those values already. */
function unlessUnchanged(old: Fields, given: Fields): Fields {
  return same(merge(old, given), old) ? {} : given;
}

/** The fields that the file itself sets. An update touches no others. */
function givenFields(entry: Entry, whole: DocumentSource, destination: Destination): Fields {
  return {
    name: whole.name,
    ...((entry.img ?? entry.icon) && { img: whole.img }),
    ...(entry.token && { prototypeToken: entry.token }),
    ...("system" in whole && { system: givenSystem(entry, destination) }),
  };
}

/** Items, pages and counters are added or updated, and none is removed. */
function planUpdate(
  old: Fields,
  entry: Entry,
  whole: DocumentSource,
  destination: Destination,
): Omit<EntryPlan, "entry" | "action"> {
  const list = "pages" in whole ? "pages" : "items";
  const storedById = new Map(groupsIn(old[list]).map((stored) => [stored._id, stored]));
  const own = groupsIn(whole[list]);
  const updated = own.flatMap((one, index) => {
    const [stored, item] = [storedById.get(one._id), entry.items[index]];
    const given = item
      ? givenFields(item, documentOf(item, destination), destination)
      : { name: one.name, text: one.text };
    return stored && Object.keys(unlessUnchanged(stored, given)).length > 0 ? [{ ...given, _id: one._id }] : [];
  });
  const { counters } = entry.fields;
  const merged = counters ? { system: { counters: mergeCounters(valueAt(old, "system.counters"), counters) } } : {};
  return {
    data: unlessUnchanged(old, merge(givenFields(entry, whole, destination), merged)),
    added: own.filter(({ _id }) => !storedById.has(_id)),
    updated,
  };
}

export function planImport(entries: readonly Entry[]): EntryPlan[] {
  const uuids = new Map(entries.map(({ id, type }) => [id, `${documentNameOf(type)}.${id}`]));
  const members = new Set(entries.flatMap(({ team = [] }) => team));
  const destination = { uuidOf: (id: string) => uuids.get(id) };
  return entries.map((entry) => {
    const whole = documentOf(entry, destination);
    const old: unknown = worldDocument(documentNameOf(entry.type), entry.id)?.toObject();
    const data = members.has(entry.id) ? merge(whole, { prototypeToken: MEMBER_TOKEN }) : whole;
    if (!isFields(old)) return { entry, action: "add", data, added: [], updated: [] };
    const update = planUpdate(old, entry, whole, destination);
    const changes =
      !entry.borrowed && Object.keys(update.data).length + update.added.length + update.updated.length > 0;
    return { entry, action: changes ? "update" : "keep", ...update };
  });
}
