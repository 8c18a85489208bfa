import { readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { unzipSync, zipSync } from "fflate";
import { ContentError } from "../content/faults.ts";
import { type Fields, isFields } from "../content/fields.ts";
import { assertCount, assertSize } from "../content/read.ts";
import { WINDOWS_DEVICE_NAME } from "../content/write.ts";
import { filesIn, write } from "./files.ts";

/** The contents of the zip of a system or a module. */
export interface Archive {
  readonly kind: "system" | "module";
  readonly id: string;
  readonly manifest: Fields;
  readonly files: ReadonlyMap<string, Uint8Array>;
}

/** Whether Foundry allows this as a package's id, and every platform as the name of its folder. */
export function isPackageId(id: unknown): id is string {
  return typeof id === "string" && /^[a-z\d][\w-]{0,99}$/i.test(id) && !WINDOWS_DEVICE_NAME.test(id);
}

export function zipFolder(folder: string, level: 1 | 6 = 6): Uint8Array {
  return zipSync(Object.fromEntries(filesIn(folder).map((file) => [file, readFileSync(join(folder, file))])), {
    level,
  });
}

function unzip(path: string): Map<string, Uint8Array> {
  const label = basename(path);
  assertSize(label, statSync(path).size);
  const bytes = readFileSync(path);
  let [size, count] = [0, 0];
  try {
    // The first pass reads only the list of files, so that nothing is inflated before all of it is known to be safe.
    unzipSync(bytes, {
      filter: ({ name, originalSize }) => {
        assertSize(`${label}, unzipped`, (size += originalSize));
        assertCount(label, ++count);
        if (/^[\\/]|:|(^|[\\/])\.\.([\\/]|$)/.test(name))
          throw new ContentError([`${label}: The file name "${name}" leads out of its folder.`]);
        return false;
      },
    });
    const files = Object.entries(unzipSync(bytes)).map(
      ([name, content]) => [name.replaceAll("\\", "/"), content] as const,
    );
    return new Map(files.filter(([name]) => !name.endsWith("/")));
  } catch (error) {
    throw error instanceof ContentError
      ? error
      : new ContentError([`${label}: It is not a zip file, or it is damaged.`]);
  }
}

function parseManifest(bytes: Uint8Array | undefined): unknown {
  try {
    return JSON.parse(new TextDecoder().decode(bytes));
  } catch {
    return null;
  }
}

export function readArchive(path: string): Archive {
  const all = unzip(path);
  // Zipping a folder by hand puts everything one level down.
  const [found = "", folder = "", kind] =
    [...all.keys()]
      .map((name) => /^([^/]+\/)?(system|module)\.json$/.exec(name))
      .filter((match) => match !== null)
      .toSorted((one, other) => one[0].length - other[0].length)[0] ?? [];
  const manifest = parseManifest(all.get(found));
  if (!isFields(manifest) || !isPackageId(manifest.id))
    throw new ContentError([`${basename(path)}: It has no module.json or system.json with a legal id.`]);
  const files = new Map(
    [...all].filter(([name]) => name.startsWith(folder)).map(([name, bytes]) => [name.slice(folder.length), bytes]),
  );
  return { kind: kind === "system" ? "system" : "module", id: manifest.id, manifest, files };
}

export function extract({ files }: Archive, folder: string): void {
  for (const [name, bytes] of files) write(join(folder, name), bytes);
}
