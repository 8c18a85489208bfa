// Reads the zip of a system or a module: its files, manifest and packs.
import { mkdtemp, readFile, rm, writeFile } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join, posix } from "node:path";
import { ClassicLevel } from "classic-level";
import { unzipSync } from "fflate";
import type { Package, PackageManifest, PackContents } from "../core/package-types.ts";
import { asList, asText, type Data } from "../data/plain.ts";
import { embeddedListsIn } from "../database/layout.ts";

export interface Release extends Package {
  archive: Uint8Array;
  files: Map<string, Uint8Array>;
}

export async function readRelease(zip: string, kind: "system" | "module"): Promise<Release> {
  const archive = await readFile(zip);
  const files = new Map(Object.entries(unzipSync(archive)).filter(([path]) => !path.endsWith("/")));
  const json = files.get(`${kind}.json`);
  if (!json) throw new Error(`${zip} has no ${kind}.json at its root.`);
  // A manifest of the wrong shape fails on the page, as it would in Foundry.
  const manifest = JSON.parse(new TextDecoder().decode(json)) as PackageManifest;
  const packs: Release["packs"] = {};
  for (const { name, path } of manifest.packs ?? []) packs[name] = await readPack(files, path ?? `packs/${name}`);
  return { archive, files, manifest, packs };
}

/** Reads a pack. LevelDB opens only a real folder, so the pack is copied to a temporary one. */
async function readPack(files: Release["files"], path: string): Promise<PackContents> {
  const contents = [...files].filter(([file]) => posix.dirname(file) === path);
  if (contents.length === 0) throw new Error(`The manifest lists the pack ${path}, which is not in the zip.`);
  const folder = await mkdtemp(join(tmpdir(), "sandbox-pack-"));
  try {
    for (const [file, bytes] of contents) await writeFile(join(folder, posix.basename(file)), bytes);
    const database = new ClassicLevel<string, Data>(folder, { valueEncoding: "json", createIfMissing: false });
    const records = new Map(await database.iterator().all());
    await database.close();
    const read = (keys: RegExp): Data[] =>
      [...records.keys()].filter((key) => keys.test(key)).map((key) => assemble(records, key));
    return { documents: read(/^!(?!folders!)\w+!/), folders: read(/^!folders!/) };
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
}

/** Builds a whole document from a pack's records, in which each embedded document has a key of its own. */
function assemble(records: Map<string, Data>, key: string): Data {
  const [, collection = "", id] = key.split("!");
  const record = records.get(key);
  if (!record) throw new Error(`A pack lacks the entry ${key}.`);
  for (const list of embeddedListsIn(collection).filter((name) => name in record && collection !== "adventures")) {
    record[list] = asList(record[list]).map((inner) =>
      assemble(records, `!${collection}.${list}!${id}.${asText(inner)}`),
    );
  }
  if (typeof record.delta === "string") record.delta = assemble(records, `!${collection}.delta!${id}.${record.delta}`);
  return record;
}
