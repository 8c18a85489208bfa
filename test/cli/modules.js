// Runs the sharing commands in this process, and opens what they write.
import { mkdtempSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import { vi } from "vitest";
import { write } from "../../src/cli/files.ts";
import { initCommand } from "../../src/cli/init.ts";
import { installCommand } from "../../src/cli/install.ts";
import { errorMessage } from "../../src/cli/output.ts";
import { packCommand } from "../../src/cli/pack.ts";
import { unpackCommand } from "../../src/cli/unpack.ts";
import { filesUnder } from "../../src/content/module/archive.ts";
import { documentsIn } from "../../src/content/module/database.ts";
import { scratchFolder } from "./scratch.js";

const COMMANDS = { init: initCommand, install: installCommand, pack: packCommand, unpack: unpackCommand };

/** What a command prints, and the `error` that stops it. */
export async function run(name, ...words) {
  const [out, warnings] = [[], []];
  const spies = [
    vi.spyOn(console, "log").mockImplementation((line) => out.push(line)),
    vi.spyOn(console, "error").mockImplementation((line) => warnings.push(line)),
  ];
  const error = await COMMANDS[name]()
    .exitOverride()
    .parseAsync(words, { from: "user" })
    .then(() => "", errorMessage);
  for (const spy of spies) spy.mockRestore();
  return { out: out.join("\n"), warnings, error };
}

/** A module's files, its manifest, its pictures and the documents of each pack. */
function openModule(zip) {
  const files = new Map(Object.entries(unzipSync(readFileSync(zip))));
  const manifest = JSON.parse(Buffer.from(files.get("module.json")));
  const packs = manifest.packs.map(({ name, path }) => [name, documentsIn(filesUnder(files, `${path}/`), () => {})]);
  const pictures = [...filesUnder(files, "pictures/")].map(([name, bytes]) => [name, Buffer.from(bytes).toString()]);
  return { files, manifest, packs: Object.fromEntries(packs), pictures: Object.fromEntries(pictures) };
}

export const named = (documents, name) => documents.find((one) => one.name === name);

/** Helpers that work in a folder which lasts as long as the calling file's tests. */
export function workshop() {
  const { folder: top } = scratchFolder();

  /** A new folder with these files. Data is written as JSON, which is YAML too. */
  function folderOf(files = {}) {
    const folder = mkdtempSync(join(top, "My Sources "));
    for (const [name, content] of Object.entries(files))
      write(
        join(folder, name),
        typeof content === "string" || ArrayBuffer.isView(content) ? content : JSON.stringify(content),
      );
    return folder;
  }

  /** Packs the module "mine", and opens it. Warnings name each file by its path from the first source. */
  async function pack(source, ...words) {
    const folder = folderOf();
    const { out, warnings, error } = await run("pack", source, "--id", "mine", "--out", folder, ...words);
    if (error) throw new Error(error);
    const zip = join(folder, "mine.zip");
    const short = warnings.map((line) => line.replace("warning: ", "").replace(`${source}/`, ""));
    return { out, warnings: short, folder, zip, ...openModule(zip) };
  }

  async function unpack(zip, ...words) {
    const folder = folderOf();
    const { error, ...printed } = await run("unpack", zip, "--out", folder, ...words);
    if (error) throw new Error(error);
    return { folder, ...printed };
  }

  return { folderOf, pack, unpack };
}
