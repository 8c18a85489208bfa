// Puts a module together from entries. The command and Foundry differ only in where pictures come from, and in how a
// pack's documents become a database.
import { strToU8, zipSync } from "fflate";
import { compatibility } from "../../../system.json";
import { keysOf } from "../../rules/numbers.ts";
import { isAdventure, isSetting, withAdventuresFilled } from "../adventure.ts";
import type { Destination } from "../documents.ts";
import { type Entry, pathTo, withItems } from "../entry.ts";
import { assertSize, type Faults, LIMITS } from "../faults.ts";
import type { Fields } from "../fields.ts";
import { COLLECTIONS } from "../foundry-documents.ts";
import { idIn } from "../links.ts";
import { message } from "../message.ts";
import { warnOfMisfits } from "../misfits.ts";
import { documentNameOf, isDocument } from "../models.ts";
import { type PackDocument, packDocuments, type PackType } from "../pack.ts";
import { MEDIA_PATH, SYSTEM } from "../paths.ts";
import { type Picture, type PictureSource, pathsInModule, takePictures } from "../pictures.ts";
import { catalogueOf } from "../read.ts";
import { escapeHtml } from "../rich-text.ts";
import { withLinks } from "../texts.ts";
import { adventureFor, type ModuleDetails } from "./details.ts";

const PACK_LABELS: Readonly<Record<PackType, string>> = {
  Adventure: "Adventure",
  Actor: "Actors",
  Item: "Items",
  JournalEntry: "Journal",
  Scene: "Scenes",
  RollTable: "Tables",
};

export interface Module {
  readonly entries: readonly Entry[];
  /** The text of `module.json`. */
  readonly manifest: string;
  /** The documents of each pack, by its folder. */
  readonly packs: ReadonlyMap<string, readonly PackDocument[]>;
  /** By their paths in the module. */
  readonly pictures: ReadonlyMap<string, Uint8Array>;
}

/** Only an Adventure can carry a setting, or bring a scene into a world with its tokens' actors. */
function withAdventure(entries: readonly Entry[], details: ModuleDetails, faults: Faults): Entry[] {
  if (entries.some(isAdventure) || !entries.some((entry) => isSetting(entry) || entry.type === "scene"))
    return [...entries];
  const row = { file: details.title, data: adventureFor(details), lineOf: () => null };
  return withAdventuresFilled([...entries, ...catalogueOf([row], faults).entries]);
}

/** A link into the author's own world leads nowhere in any other. */
function warnOfLostLinks(entries: readonly Entry[], faults: Faults): void {
  const ids = new Set(entries.map(({ id }) => id));
  for (const entry of withItems(entries))
    withLinks(entry, (uuid, path) => {
      if (!/^Compendium\.(?!world\.)/.test(uuid) && !ids.has(idIn(uuid)))
        faults.warnAt(entry.row, pathTo(entry, path), message("lostLink", { name: entry.name, uuid }));
      return uuid;
    });
}

function manifestOf(details: ModuleDetails, types: readonly PackType[]): Fields {
  const { id, title, version, author, description, manifest, download } = details;
  // An Adventure's other packs have its secrets too.
  const hidden = types.includes("Adventure") && { ownership: { PLAYER: "NONE", ASSISTANT: "OWNER" } };
  const packs = types.map((type) => {
    const name = COLLECTIONS[type];
    return { name, label: `${title}: ${PACK_LABELS[type]}`, type, path: `packs/${name}`, system: SYSTEM, ...hidden };
  });
  return {
    id,
    title,
    ...(description && { description: escapeHtml(description) }),
    ...(author && { authors: [{ name: author }] }),
    version,
    compatibility,
    ...(manifest && { manifest }),
    ...(download && { download }),
    packs,
    relationships: { systems: [{ id: SYSTEM, type: "system" }] },
  };
}

/** What is missing is named in `faults.warnings`. */
export async function buildModule(
  given: readonly Entry[],
  details: ModuleDetails,
  source: PictureSource,
  faults: Faults,
): Promise<Module> {
  const entries = withAdventure(given, details, faults);
  const folder = `modules/${details.id}/`;
  let paths = new Map<string, string>();
  const place = (found: readonly Picture[]): Map<string, string> => {
    paths = pathsInModule(found);
    return new Map([...paths].map(([key, path]) => [key, folder + encodeURI(path)]));
  };
  const pictures = await takePictures(entries, source, place, faults);
  warnOfLostLinks(entries, faults);
  for (const entry of entries) warnOfMisfits(entry, faults);

  const typeById = new Map(
    entries.filter(({ type }) => isDocument(type)).map(({ id, type }) => [id, documentNameOf(type)]),
  );
  const present = new Set<string>(typeById.values());
  const types = keysOf(COLLECTIONS).filter((type) => present.has(type));
  const destination: Destination = {
    packageId: details.id,
    iconPath: (icon) => `${folder}icons/${icon}.svg`,
    uuidOf(id) {
      const type = types.find((one) => one === typeById.get(id));
      return type && `Compendium.${details.id}.${COLLECTIONS[type]}.${type}.${id}`;
    },
  };
  return {
    entries,
    manifest: `${JSON.stringify(manifestOf(details, types), null, 2)}\n`,
    packs: new Map(types.map((type) => [`packs/${COLLECTIONS[type]}`, packDocuments(type, entries, destination)])),
    pictures: new Map(pictures.map(({ key, bytes }) => [paths.get(key) ?? key, bytes])),
  };
}

/** The module's zip. `more` are its other files by their paths, such as those of its packs' databases. */
export function zipModule(label: string, module: Module, more: ReadonlyMap<string, Uint8Array>): Uint8Array {
  const files: [string, Uint8Array][] = [["module.json", strToU8(module.manifest)], ...more, ...module.pictures];
  assertSize(
    label,
    files.reduce((size, [, { length }]) => size + length, 0),
    LIMITS.moduleBytes,
  );
  // Most pictures, and LevelDB's tables, are compressed already.
  const isCompressed = (path: string): boolean =>
    path.endsWith(".ldb") || (MEDIA_PATH.test(path) && !path.endsWith(".svg"));
  return zipSync(
    Object.fromEntries(files.map(([path, bytes]) => [path, [bytes, { level: isCompressed(path) ? 0 : 1 }]])),
  );
}
