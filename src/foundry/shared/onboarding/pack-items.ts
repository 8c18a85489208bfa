// Reads the system's packs for guided creation, and makes a new actor's items from them.
import type { Fields } from "../../../content/fields.ts";
import { SYSTEM } from "../../../content/paths.ts";
import { Refusal } from "../../../rules/refusal.ts";

/** The data from which an item is created. */
export type ItemData = Readonly<Fields>;

/** The documents of one type in one of the system's packs, sorted by name. */
export async function loadPack<Loaded extends Actor.Implementation | Item.Implementation>(
  pack: string,
  kind: abstract new (...args: never) => Loaded,
  type: string,
): Promise<Loaded[]> {
  const documents: unknown[] = (await game.packs.get(`${SYSTEM}.${pack}`)?.getDocuments()) ?? [];
  return documents
    .filter((one): one is Loaded => one instanceof kind && one.type === type)
    .toSorted((one, other) => one.name.localeCompare(other.name));
}

/** A list of the one copy of an item in a pack or the world, or an empty list for no item. */
export function copyFromPack(item: Item.Implementation | null): ItemData[] {
  if (!item) return [];
  return [item.pack ? game.items.fromCompendium(item) : { ...item.toObject(), _id: null }];
}

export function assertDistinctSkills(skills: readonly string[]): void {
  const repeated = skills.find(
    (name, place) => name && skills.findIndex((other) => other.toLowerCase() === name.toLowerCase()) < place,
  );
  if (repeated) throw new Refusal("skillTwice", { name: repeated });
}

/** A skill with any name, or none for a blank one. If a `known` skill has the name, its picture and text are copied. */
export function skillNamed(name: string, system: Fields, known: readonly Item.Implementation[]): ItemData[] {
  const shipped = known.find((skill) => skill.name.toLowerCase() === name.toLowerCase()) ?? null;
  const [base = { name, type: "skill" }] = copyFromPack(shipped);
  return name ? [foundry.utils.mergeObject(base, { system }, { inplace: false })] : [];
}
