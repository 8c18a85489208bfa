// Makes a module from what a GM has picked in the world.
import { withItems } from "../../../../content/entry.ts";
import { Faults, type Problem } from "../../../../content/faults.ts";
import type { Fields } from "../../../../content/fields.ts";
import { SETTING_TYPES } from "../../../../content/games.ts";
import { buildModule, type Module, zipModule } from "../../../../content/module/build.ts";
import { databaseOf } from "../../../../content/module/database.ts";
import { adventureFor, type ModuleDetails } from "../../../../content/module/details.ts";
import { SYSTEM } from "../../../../content/paths.ts";
import { readDocuments } from "../../../../content/read.ts";
import { WORLD } from "../../../core/documents/world.ts";
import { listedCounters } from "../../counters/store.ts";
import { allItNeeds, collectDocuments, foldersOf } from "../collect.ts";
import { serverPictures } from "../server-pictures.ts";
import type { SharedSetting } from "../shared-settings.ts";
import { AS_ADVENTURE } from "./draft.ts";
import { pickedDocuments } from "./picker.ts";

export interface Publication {
  readonly module: Module;
  readonly zip: Uint8Array;
  /** What was not picked and comes along, with the name of what needs it. A setting is needed by no one thing. */
  readonly broughtAlong: readonly { readonly name: string; readonly neededBy: string | null }[];
  readonly warnings: readonly Problem[];
  /** The ids of the modules that its pictures and links lead into. */
  readonly otherModules: readonly string[];
}

function modulesUsed({ entries }: Module, ownId: string): string[] {
  const json = JSON.stringify(withItems(entries).map(({ img, token, fields }) => [img, token, fields]));
  const ids = new Set(json.match(/(?<="modules\/|\bCompendium\.)[\w-]+/g));
  return [...ids].filter((id) => ![ownId, SYSTEM, "world"].includes(id));
}

/** Throws a ContentError. */
export async function buildPublication(
  picks: ReadonlySet<string>,
  details: ModuleDetails,
  settings: ReadonlyMap<string, SharedSetting>,
): Promise<Publication> {
  const documents = await collectDocuments(pickedDocuments(picks), allItNeeds);
  const broughtAlong = documents.flatMap(({ document: { name }, neededBy }): Publication["broughtAlong"] =>
    neededBy ? [{ name, neededBy }] : [],
  );
  const more: Fields[] = listedCounters(WORLD)
    .filter(({ id }) => picks.has("Counter") || picks.has(`Counter.${id}`))
    .map((counter) => ({ type: "counter", ...counter }));
  for (const [type, setting] of settings) {
    const isPicked = picks.has(`Setting.${type}`);
    const fields = isPicked ? setting.current() : setting.neededBy(documents.map(({ source }) => source));
    if (fields) more.push({ ...fields, name: SETTING_TYPES[type]?.name, type, id: `${details.id} ${type}` });
    if (fields && !isPicked) broughtAlong.push({ name: setting.label, neededBy: null });
  }
  if (picks.has(AS_ADVENTURE)) more.push(adventureFor(details));

  const faults = new Faults();
  const entries = readDocuments(details.title, [...documents, ...foldersOf(documents)], more, faults);
  const module = await buildModule(entries, details, serverPictures(details.title, details.id), faults);
  const databases = [...module.packs].flatMap(([folder, own]) =>
    [...databaseOf(own)].map(([name, bytes]) => [`${folder}/${name}`, bytes] as const),
  );
  return {
    module,
    zip: zipModule(details.title, module, new Map(databases)),
    broughtAlong,
    warnings: faults.warnings,
    otherModules: modulesUsed(module, details.id),
  };
}
