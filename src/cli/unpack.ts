import { existsSync, readdirSync } from "node:fs";
import { basename, join, posix } from "node:path";
import { Command } from "commander";
import yaml from "js-yaml";
import { ContentError } from "../content/faults.ts";
import { type Fields, groupsIn, isFields } from "../content/fields.ts";
import { documentNameOf } from "../content/models.ts";
import { COLLECTIONS } from "../content/pack.ts";
import { assertCount, assertSize } from "../content/read.ts";
import { writeSpreadsheet } from "../content/spreadsheet.ts";
import { type ExportedDocument, fileName, writeEntries } from "../content/write.ts";
import { type Archive, extract, readArchive } from "./archive.ts";
import { resolveUserPath, write } from "./files.ts";
import { inTemporaryFolder, readPack } from "./leveldb.ts";

/** The names of the folders around a document, outermost first. `seen` guards against a folder inside itself. */
function foldersAbove(document: Fields, folders: ReadonlyMap<unknown, Fields>, seen = new Set<unknown>()): string[] {
  const folder = seen.has(document.folder) ? undefined : folders.get(document.folder);
  return folder ? [...foldersAbove(folder, folders, seen.add(document.folder)), String(folder.name)] : [];
}

async function readDocuments(archive: Archive, label: string, folder: string): Promise<ExportedDocument[]> {
  extract(archive, folder);
  const exported: ExportedDocument[][] = [];
  let [size, count] = [0, 0];
  for (const { name, type, path = `packs/${String(name)}` } of groupsIn(archive.manifest.packs)) {
    if (!Object.hasOwn(COLLECTIONS, String(type))) {
      console.error(`The pack ${String(name)} is left out, as only actors, items and journal entries are unpacked.`);
      continue;
    }
    const fault = new ContentError([`${label}: The pack ${String(name)} is missing or damaged.`]);
    // Only a name that the zip itself has is used as a path.
    const inside = posix.normalize(String(path)).replace(/\.db$/, "");
    if (!archive.files.has(`${inside}/CURRENT`)) throw fault;
    const documents: Fields[] = [];
    await readPack(join(folder, inside), (document) => {
      assertCount(label, ++count);
      assertSize(`${label}, unpacked`, (size += JSON.stringify(document).length / 4));
      documents.push(document);
    }).catch((error: unknown) => {
      throw error instanceof ContentError ? error : fault;
    });
    const isFolder = ({ _key }: Fields): boolean => String(_key).startsWith("!folders!");
    const folders = new Map(documents.filter(isFolder).map((one) => [one._id, one]));
    const uuidOf = ({ _id }: Fields): string => ["Compendium", archive.id, name, type, _id].join(".");
    exported.push(
      documents
        .filter((one) => !isFolder(one))
        .map((source) => ({ source, uuid: uuidOf(source), folder: foldersAbove(source, folders) })),
    );
  }
  return exported.flat();
}

/** Replaces the `img` of each picture that `pack` drew with the name of its `icon`. */
function withIcons({ img, items, ...entry }: Fields, module: string): Fields {
  const [, owner, icon] = /^modules\/([\w-]+)\/icons\/([\w-]+\/[\w-]+)\.svg$/.exec(String(img)) ?? [];
  const picture = owner === module ? { icon } : { img };
  return {
    name: entry.name,
    type: entry.type,
    ...picture,
    ...entry,
    items: Array.isArray(items) ? items.filter(isFields).map((item) => withIcons(item, module)) : undefined,
  };
}

async function unpack(zip: string, out: string, { csv = false } = {}): Promise<string> {
  const target = resolveUserPath(out);
  if (existsSync(target) && readdirSync(target).length > 0)
    throw new Error(`${out} is not empty. Give a new folder, so that nothing is overwritten.`);
  if (!existsSync(resolveUserPath(zip))) throw new Error(`${zip}: There is no such file.`);
  const archive = readArchive(resolveUserPath(zip));
  const documents = await inTemporaryFolder((folder) => readDocuments(archive, basename(zip), folder));
  const entries = writeEntries(documents, { tidy: true })
    .map((entry) => withIcons(entry, archive.id))
    .toSorted((one, other) => String(one.name).localeCompare(String(other.name), "en"));

  const taken = new Set<string>();
  const inSheet = ({ type }: Fields): boolean => csv && documentNameOf(String(type)) !== "JournalEntry";
  if (entries.some(inSheet)) write(join(target, `${archive.id}.csv`), writeSpreadsheet(entries.filter(inSheet)));
  for (const entry of entries.filter((one) => !inSheet(one))) {
    const file = join(
      target,
      COLLECTIONS[documentNameOf(String(entry.type))],
      `${fileName(String(entry.name), taken)}.yaml`,
    );
    write(file, yaml.dump(entry, { lineWidth: 120, noRefs: true, skipInvalid: true }));
  }
  return `Unpacked ${entries.length} ${entries.length === 1 ? "entry" : "entries"} of ${archive.id} into ${target}`;
}

export function unpackCommand(): Command {
  return new Command("unpack")
    .description("turn a content module back into tidy YAML")
    .argument("<zip>", "the module")
    .requiredOption("--out <dir>", "a new or empty folder")
    .option("--csv", "write the actors and items as one spreadsheet")
    .action(async (zip: string, { out, csv }: { out: string; csv?: boolean }) =>
      console.log(await unpack(zip, out, { csv })),
    );
}
