import { renameSync } from "node:fs";
import { join } from "node:path";
import { Command, InvalidArgumentError } from "commander";
import system from "../../system.json";
import type { Entry } from "../content/entry.ts";
import { Faults, quote } from "../content/faults.ts";
import { documentNameOf } from "../content/models.ts";
import { COLLECTIONS, packDocuments } from "../content/pack.ts";
import { SYSTEM } from "../content/paths.ts";
import { readEntries } from "../content/read.ts";
import { isPackageId, zipFolder } from "./archive.ts";
import { readPackageFile, resolveUserPath, write } from "./files.ts";
import { iconFault, drawPicture } from "./icons.ts";
import { inTemporaryFolder, writePack } from "./leveldb.ts";
import { readSources, systemLibrary } from "./sources.ts";

export interface ModuleOptions {
  readonly id: string;
  readonly out: string;
  readonly title?: string;
  readonly moduleVersion?: string;
}

const PACK_LABELS = { Actor: "Actors", Item: "Items", JournalEntry: "Journal" };

function withItems(entries: readonly Entry[]): Entry[] {
  return entries.flatMap((entry) => [entry, ...entry.items]);
}

/** Reads and checks a module's sources, with the names of their icons. */
export function readModule(sources: readonly string[]): Entry[] {
  const entries = readEntries(readSources(sources), systemLibrary);
  const faults = new Faults();
  for (const { icon, row, path } of withItems(entries)) {
    const fault = icon && iconFault(icon);
    if (fault) faults.at(row, [...path, "icon"], fault);
  }
  faults.throwIfAny();
  return entries;
}

/** Writes `out/id.zip`, whole or not at all, and resolves to its path. */
export function writeModule(
  entries: readonly Entry[],
  { id, out, title = id, moduleVersion: version = "1.0.0" }: ModuleOptions,
): Promise<string> {
  const documentNames = new Map(entries.map((entry) => [entry.id, documentNameOf(entry.type)]));
  const destination = {
    iconPath: (icon: string) => `modules/${id}/icons/${icon}.svg`,
    uuidOf: (entry: string) => {
      const documentName = documentNames.get(entry);
      return documentName && `Compendium.${id}.${COLLECTIONS[documentName]}.${documentName}.${entry}`;
    },
  };
  const packs = [...new Set(documentNames.values())].toSorted().map((type) => {
    const name = COLLECTIONS[type];
    return { name, label: `${title}: ${PACK_LABELS[type]}`, type, path: `packs/${name}`, system: SYSTEM };
  });
  const manifest = {
    id,
    title,
    version,
    compatibility: system.compatibility,
    packs,
    relationships: { systems: [{ id: SYSTEM, type: "system" }] },
  };

  return inTemporaryFolder(async (folder) => {
    write(join(folder, "module.json"), `${JSON.stringify(manifest, null, 2)}\n`);
    const icons = new Set(withItems(entries).flatMap(({ icon }) => icon || []));
    for (const icon of icons) write(join(folder, `icons/${icon}.svg`), drawPicture(icon));
    if (icons.size > 0) write(join(folder, "CREDITS.md"), readPackageFile("assets/ICON-CREDITS.md"));
    for (const { type, path } of packs) {
      await writePack(
        packDocuments(
          entries.filter((entry) => documentNames.get(entry.id) === type),
          destination,
        ),
        join(folder, path),
      );
    }
    const zip = join(resolveUserPath(out), `${id}.zip`);
    // LevelDB has compressed the packs already.
    write(`${zip}.part`, zipFolder(folder, 1));
    renameSync(`${zip}.part`, zip);
    return zip;
  });
}

/** The line that `--check` prints for an entry. */
function describe(entry: Entry): string {
  const { type, name, fields, team } = entry;
  const held = entry.items.map((item) => item.name);
  // Sorted, so that the order of a spreadsheet's columns makes no difference.
  const inOrder = (_key: string, value: unknown): unknown =>
    value instanceof Object && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).toSorted(([one], [other]) => (one < other ? -1 : 1)))
      : value;
  return `${type} ${quote(name)} ${JSON.stringify({ ...fields, ...(held.length > 0 && { items: held }), team }, inOrder)}`;
}

function parseModuleId(typed: string): string {
  if (!isPackageId(typed) || typed === SYSTEM)
    throw new InvalidArgumentError("Use a name of your own in letters, digits and hyphens, such as my-bestiary.");
  return typed;
}

export function packCommand(): Command {
  return new Command("pack")
    .description("turn YAML, JSON or CSV, or a file exported from Foundry, into a content module")
    .argument("<source...>", "files, or folders of them")
    .option("--id <id>", "the module's id, which its links depend on", parseModuleId)
    .option("--out <dir>", "where to write ID.zip", ".")
    .option("--title <title>", "the name that Foundry shows (default: the id)")
    .option("--module-version <version>", "the module's version", "1.0.0")
    .option("--check", "only validate, and print what was read")
    .action(
      async (
        sources: string[],
        { id, check, ...options }: Omit<ModuleOptions, "id"> & { id?: string; check?: boolean },
      ) => {
        if (!check && !id) throw new Error("Give the module an id, as in --id my-bestiary.");
        const entries = readModule(sources);
        const count = `${entries.length} ${entries.length === 1 ? "entry" : "entries"}`;
        if (check || !id) return console.log([...entries.map(describe), `Read ${count}, with no faults.`].join("\n"));
        console.log(`Packed ${count} into ${await writeModule(entries, { ...options, id })}`);
      },
    );
}
