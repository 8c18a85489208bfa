import { existsSync, readFileSync, realpathSync } from "node:fs";
import { basename, join } from "node:path";
import { Command, InvalidArgumentError } from "commander";
import { type Entry, pathTo, withItems } from "../content/entry.ts";
import { Faults } from "../content/faults.ts";
import { inKeyOrder } from "../content/fields.ts";
import { openWorkbooks } from "../content/files/parse.ts";
import { message } from "../content/message.ts";
import { buildModule, type Module, zipModule } from "../content/module/build.ts";
import { isModuleId, isWebAddress, type ModuleDetails } from "../content/module/details.ts";
import { quote } from "../content/names.ts";
import { readEntries } from "../content/read.ts";
import { readFolder } from "./archive.ts";
import { readPackageFile, resolveUserPath, write, writeWhole } from "./files.ts";
import { drawPicture, iconFault } from "./icons.ts";
import { inTemporaryFolder, writePack } from "./leveldb.ts";
import { countEntries, printWarnings } from "./output.ts";
import { DiskPictures } from "./pictures.ts";
import { listFiles, readListed, systemLibrary } from "./sources.ts";

interface Options extends Partial<Omit<ModuleDetails, "version">> {
  readonly out: string;
  readonly moduleVersion: string;
  readonly check?: boolean;
}

/** A module, and the names of the pictures to draw for it. */
interface ReadModule extends Module {
  readonly id: string;
  readonly icons: ReadonlySet<string>;
}

/** The keys of a `module.json` that `pack` writes. One with any other is someone's own work. */
const MANIFEST_KEYS = new Set(
  "id title description authors version compatibility manifest download packs relationships".split(" "),
);

/** Reads and checks a module's sources. What is left out or missing is named in `faults.warnings`. */
export async function readModule(
  sources: readonly string[],
  details: ModuleDetails,
  faults = new Faults(),
): Promise<ReadModule> {
  const { id } = details;
  const files = listFiles(sources);
  const entries = readEntries(await openWorkbooks(readListed(files)), systemLibrary, faults);
  for (const entry of withItems(entries)) {
    const fault = entry.icon && iconFault(entry.icon);
    if (fault) faults.at(entry.row, pathTo(entry, ["icon"]), fault);
  }
  faults.throwIfAny();

  const pictures = new DiskPictures(id, files);
  const module = await buildModule(entries, details, pictures, faults);
  const wanted = new Set(pictures.paths.values());
  for (const { name, path, isSource } of files) {
    const isOutput = ["module.json", `${id}.module.json`, `${id}.zip`].includes(basename(path));
    if (!isSource && !isOutput && !(existsSync(path) && wanted.has(realpathSync(path))))
      faults.warn(name, message("fileLeft"));
  }
  return {
    ...module,
    id,
    icons: new Set([...pictures.icons, ...withItems(entries).flatMap(({ icon }) => icon || [])]),
  };
}

function isOthersManifest(path: string): boolean {
  try {
    return (
      existsSync(path) &&
      Object.keys(JSON.parse(readFileSync(path, "utf8")) as object).some((key) => !MANIFEST_KEYS.has(key))
    );
  } catch {
    return true;
  }
}

/** Writes `out/id.zip` and `module.json` beside it, each whole or not at all, and resolves to the zip's path. */
export function writeModule(module: ReadModule, out: string): Promise<string> {
  return inTemporaryFolder(async (folder) => {
    for (const icon of module.icons) write(join(folder, `icons/${icon}.svg`), drawPicture(icon));
    if (module.icons.size > 0) write(join(folder, "CREDITS.md"), readPackageFile("assets/ICON-CREDITS.md"));
    for (const [path, documents] of module.packs) await writePack(documents, join(folder, path));
    const [zip = "", usual = "", spare = ""] = [`${module.id}.zip`, "module.json", `${module.id}.module.json`].map(
      (name) => join(resolveUserPath(out), name),
    );
    writeWhole(zip, zipModule(module.id, module, readFolder(folder)));
    const isTaken = isOthersManifest(usual);
    if (isTaken) console.error(`${usual} was not written by pack, so it is left alone. The module's own is ${spare}.`);
    writeWhole(isTaken ? spare : usual, module.manifest);
    return zip;
  });
}

/** The line that `--check` prints for an entry. */
function describe(entry: Entry): string {
  const { type, name, fields, team } = entry;
  const held = entry.items.map((item) => item.name);
  // Sorted, so that the order of a spreadsheet's columns makes no difference.
  return `${type} ${quote(name)} ${JSON.stringify({ ...fields, ...(held.length > 0 && { items: held }), team }, inKeyOrder)}`;
}

async function pack(sources: string[], { id, check, out, moduleVersion: version, ...given }: Options): Promise<void> {
  if (!check && !id) throw new Error("Give the module an id, as in --id my-bestiary.");
  const faults = new Faults();
  const module = await readModule(sources, { id: id ?? "module", title: id ?? "module", version, ...given }, faults);
  printWarnings(faults);
  const count = countEntries(module.entries);
  if (check) console.log([...module.entries.map(describe), `Read ${count}, with no faults.`].join("\n"));
  else {
    const { size } = module.pictures;
    const pictures = size === 0 ? "" : ` and ${size} ${size === 1 ? "picture" : "pictures"}`;
    console.log(`Packed ${count}${pictures} into ${await writeModule(module, out)}`);
  }
}

function parseModuleId(typed: string): string {
  if (!isModuleId(typed))
    throw new InvalidArgumentError("Use a name of your own in letters, digits and hyphens, such as my-bestiary.");
  return typed;
}

function parseAddress(typed: string): string {
  if (!isWebAddress(typed)) throw new InvalidArgumentError("Give a whole address, which starts with https://.");
  return typed;
}

export function packCommand(): Command {
  return new Command("pack")
    .description(
      "turn YAML, spreadsheets, Markdown and pictures, or files exported from Foundry, into a content module",
    )
    .argument("<source...>", "files, or folders of them")
    .option("--id <id>", "the module's id, which its links depend on", parseModuleId)
    .option("--out <dir>", "where to write ID.zip and module.json", ".")
    .option("--title <title>", "the name that Foundry shows (default: the id)")
    .option("--author <name>", "who made it")
    .option("--description <text>", "what Foundry says of it in the list of modules")
    .option("--module-version <version>", "the module's version", "1.0.0")
    .option("--manifest <url>", "where its newest module.json will be, so that Foundry offers updates", parseAddress)
    .option("--download <url>", "where this version's zip will be", parseAddress)
    .option("--check", "only validate, and print what was read")
    .action(pack);
}
