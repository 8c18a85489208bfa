import { existsSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import yaml from "js-yaml";
import { Faults } from "../content/faults.ts";
import { type Fields, groupsIn } from "../content/fields.ts";
import { writeSpreadsheet } from "../content/files/spreadsheet.ts";
import { COLLECTIONS } from "../content/foundry-documents.ts";
import { message } from "../content/message.ts";
import { documentNameOf, hasModel } from "../content/models.ts";
import { type Archive, type Files, filesUnder } from "../content/module/archive.ts";
import { documentsOf, type PackReader } from "../content/module/unpack.ts";
import { fileName } from "../content/names.ts";
import { MEDIA_PATH } from "../content/paths.ts";
import { pathIn } from "../content/pictures.ts";
import { writeEntries } from "../content/write.ts";
import { extract, readArchive } from "./archive.ts";
import { newFolder, resolveUserPath, write } from "./files.ts";
import { inTemporaryFolder, readPack } from "./leveldb.ts";
import { countEntries, printWarnings } from "./output.ts";
import { iconAt } from "./pictures.ts";

const YAML_STYLE = { lineWidth: 120, noRefs: true, skipInvalid: true };
const FOLDERS = { ...COLLECTIONS, Folder: "folders", Setting: "settings" };

function packReader({ files }: Archive): PackReader {
  return (path, onRead) =>
    inTemporaryFolder(async (folder) => {
      extract(filesUnder(files, `${path}/`), folder);
      const documents: Fields[] = [];
      await readPack(folder, (document) => {
        onRead(JSON.stringify(document).length);
        documents.push(document);
      });
      return documents;
    });
}

/** Replaces the `img` of each picture that `pack` drew with the name of its `icon`. */
function withIcons({ img, items, ...entry }: Fields, module: string): Fields {
  const icon = iconAt(img, module);
  return {
    name: entry.name,
    type: entry.type,
    ...(icon ? { icon } : { img }),
    ...entry,
    items: items && groupsIn(items).map((item) => withIcons(item, module)),
  };
}

/** Gives each of the module's own pictures its path from the source folder, and returns those pictures too. */
function withOwnPictures(entries: readonly Fields[], { id, files }: Archive): [Fields[], Files] {
  const pictures = new Map<string, Uint8Array>();
  const json = JSON.stringify(entries).replaceAll(
    new RegExp(`(?<=")modules/${id}/([^"\\\\]+)`, "g"),
    (address, own: string) => {
      const bytes = files.get(pathIn(own));
      if (!bytes || !MEDIA_PATH.test(own) || iconAt(address, id)) return address;
      pictures.set(pathIn(own), bytes);
      return own;
    },
  );
  return [groupsIn(JSON.parse(json)), pictures];
}

async function unpack(zip: string, { out, csv = false }: { out: string; csv?: boolean }): Promise<void> {
  const target = newFolder(out);
  if (!existsSync(resolveUserPath(zip))) throw new Error(`${zip}: There is no such file.`);
  const archive = await readArchive(resolveUserPath(zip));
  const { id, label, files } = archive;
  const faults = new Faults();
  const written = writeEntries(await documentsOf(archive, packReader(archive), faults), { tidy: true, faults })
    .map((entry) => withIcons(entry, id))
    .toSorted((one, other) => String(one.name).localeCompare(String(other.name), "en"));
  const [entries, pictures] = withOwnPictures(written, archive);
  for (const name of files.keys()) {
    const isRemade = /^(packs\/|module\.json$|CREDITS\.md$)/.test(name) || iconAt(`modules/${id}/${name}`, id);
    if (archive.kind === "module" && !isRemade && !pictures.has(name))
      faults.warn(`${label}: ${name}`, message("fileLeft"));
  }

  extract(pictures, target);
  // A spreadsheet has no room for token settings.
  const inSheet = ({ type, prototypeToken }: Fields): boolean => csv && hasModel(String(type)) && !prototypeToken;
  if (entries.some(inSheet)) write(join(target, `${id}.csv`), writeSpreadsheet(entries.filter(inSheet)));
  const taken = new Set<string>();
  for (const entry of entries.filter((one) => !inSheet(one))) {
    const folder = FOLDERS[documentNameOf(String(entry.type))];
    write(join(target, folder, `${fileName(String(entry.name), taken)}.yaml`), yaml.dump(entry, YAML_STYLE));
  }
  printWarnings(faults);
  console.log(`Unpacked ${countEntries(entries)} of ${id} into ${target}`);
}

export function unpackCommand(): Command {
  return new Command("unpack")
    .description("turn a content module back into tidy YAML, with its pictures")
    .argument("<zip>", "the module")
    .requiredOption("--out <dir>", "a new or empty folder")
    .option("--csv", "write the actors and items as one spreadsheet")
    .action(unpack);
}
