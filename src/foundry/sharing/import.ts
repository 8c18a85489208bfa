// Brings entries into the world. Each keeps its id, so links stay whole and a second import updates the first.
import { iconPath } from "../../content/appearance.ts";
import { type Destination, documentOf, givenSystem, type DocumentSource } from "../../content/documents.ts";
import type { Entry } from "../../content/entry.ts";
import { Faults } from "../../content/faults.ts";
import { type Fields, groupsIn, isFields, merge } from "../../content/fields.ts";
import { type DocumentName, documentNameOf } from "../../content/models.ts";
import { SYSTEM } from "../../content/paths.ts";
import { assertSize, catalogueOf, readEntries } from "../../content/read.ts";
import { writeEntries } from "../../content/write.ts";
import { same } from "../../rules/changes.ts";
import { gather } from "./export.ts";

interface Existing {
  readonly type?: string;
  toObject(): object;
  update(data: object): Promise<unknown>;
  createEmbeddedDocuments(name: string, data: readonly object[], options: object): Promise<unknown>;
  updateEmbeddedDocuments(name: string, data: readonly object[]): Promise<unknown>;
}

export interface Step {
  readonly entry: Entry;
  readonly action: "add" | "update" | "keep";
  /** The whole document to add, or the changes to make. */
  readonly data: Fields;
  /** Of its items or pages. */
  readonly added: readonly Fields[];
  readonly updated: readonly Fields[];
}

function existing(documentName: DocumentName, id: string): Existing | undefined {
  const found: unknown = { Actor: game.actors, Item: game.items, JournalEntry: game.journal }[documentName].get(id);
  // Each kind has these methods, with types of its own that a file's data cannot be checked against here.
  return found as Existing | undefined;
}

/** Reads a file, with the system's own packs as the library that it may name. Throws a ContentError. */
export async function readFile(file: File): Promise<Entry[]> {
  assertSize(file.name, file.size);
  const packs = game.packs.filter(
    ({ collection, documentName }) => collection.startsWith(`${SYSTEM}.`) && ["Actor", "Item"].includes(documentName),
  );
  const shipped = await gather(
    (await Promise.all(packs.map((pack): Promise<unknown[]> => pack.getDocuments()))).flat(),
  );
  const library = catalogueOf(
    writeEntries(shipped).map((data) => ({ file: SYSTEM, data, lineOf: () => 1 })),
    new Faults(),
  );
  const entries = readEntries([{ name: file.name, bytes: new Uint8Array(await file.arrayBuffer()) }], () => library);

  const faults = new Faults();
  const drawn = new Set(library.entries.map(({ img }) => img));
  for (const entry of entries) {
    // Only the command can draw a new icon.
    for (const one of [entry, ...entry.items]) if (!drawn.has(iconPath(one.icon ?? ""))) delete one.icon;
    const twin = existing(documentNameOf(entry.type), entry.id);
    if (twin?.type && twin.type !== entry.type)
      faults.at(entry.row, ["id"], `This world has a ${twin.type} with the same id.`);
  }
  faults.throwIfAny();
  return entries;
}

/** What the file gives, if that is not what is there already. An update touches nothing else. */
function differing(old: Fields, given: Fields): Fields {
  return same(merge(old, given), old) ? {} : given;
}

function givenBy(entry: Entry, whole: DocumentSource, destination: Destination): Fields {
  return {
    name: whole.name,
    ...((entry.img ?? entry.icon) && { img: whole.img }),
    ...(entry.token && { prototypeToken: entry.token }),
    ...("system" in whole && { system: givenSystem(entry, destination) }),
  };
}

/** Items and pages are added or updated, and none is removed. */
function planUpdate(
  old: Fields,
  entry: Entry,
  whole: DocumentSource,
  destination: Destination,
): Omit<Step, "entry" | "action"> {
  const list = "pages" in whole ? "pages" : "items";
  const twins = new Map(groupsIn(old[list]).map((twin) => [twin._id, twin]));
  const own = groupsIn(whole[list]);
  const updated = own.flatMap((one, index) => {
    const [twin, item] = [twins.get(one._id), entry.items[index]];
    const given = item ? givenBy(item, documentOf(item, destination), destination) : { name: one.name, text: one.text };
    return twin && Object.keys(differing(twin, given)).length > 0 ? [{ ...given, _id: one._id }] : [];
  });
  return {
    data: differing(old, givenBy(entry, whole, destination)),
    added: own.filter(({ _id }) => !twins.has(_id)),
    updated,
  };
}

export function planImport(entries: readonly Entry[]): Step[] {
  const uuids = new Map(entries.map(({ id, type }) => [id, `${documentNameOf(type)}.${id}`]));
  const members = new Set(entries.flatMap(({ team = [] }) => team));
  const destination = { uuidOf: (id: string) => uuids.get(id) };
  return entries.map((entry) => {
    const whole = documentOf(entry, destination);
    const old: unknown = existing(documentNameOf(entry.type), entry.id)?.toObject();
    const data = members.has(entry.id) ? merge(whole, { prototypeToken: { actorLink: true } }) : whole;
    if (!isFields(old)) return { entry, action: "add", data, added: [], updated: [] };
    const update = planUpdate(old, entry, whole, destination);
    const changes =
      !entry.borrowed && Object.keys(update.data).length + update.added.length + update.updated.length > 0;
    return { entry, action: changes ? "update" : "keep", ...update };
  });
}

async function update({ entry, data, added, updated }: Step): Promise<void> {
  const documentName = documentNameOf(entry.type);
  const document = existing(documentName, entry.id);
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

export async function carryOut(steps: readonly Step[]): Promise<void> {
  const classes = { Item, Actor, JournalEntry };
  for (const documentName of ["Item", "Actor", "JournalEntry"] as const) {
    const own = steps.filter(({ entry }) => documentNameOf(entry.type) === documentName);
    const fresh: object[] = [];
    for (const step of own) {
      const { entry, action, data } = step;
      if (action === "add") fresh.push({ ...data, folder: await folderFor(documentName, entry.folder) });
      if (action === "update") await update(step);
    }
    // The data was made for this kind of document, which the types cannot follow through the loop.
    const documents = classes[documentName].implementation as unknown as {
      createDocuments(data: object[], options: object): Promise<unknown>;
    };
    if (fresh.length > 0) await documents.createDocuments(fresh, { keepId: true });
  }
}
