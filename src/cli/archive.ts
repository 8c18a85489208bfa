import { readFileSync, statSync } from "node:fs";
import { basename, join } from "node:path";
import { zipSync } from "fflate";
import { assertSize, ContentError, LIMITS } from "../content/faults.ts";
import { message } from "../content/message.ts";
import { type Archive, archiveOf, type Files, unzipFiles } from "../content/module/archive.ts";
import { filesIn, write } from "./files.ts";

export function zipFolder(folder: string): Uint8Array {
  return zipSync(Object.fromEntries(readFolder(folder)));
}

export function readFolder(folder: string): Files {
  return new Map(filesIn(folder).map((file) => [file, readFileSync(join(folder, file))]));
}

export async function readArchive(path: string): Promise<Archive> {
  const label = basename(path);
  assertSize(label, statSync(path).size, LIMITS.moduleBytes);
  const archive = archiveOf(label, await unzipFiles(label, readFileSync(path)));
  if (!archive) throw ContentError.of(label, message("noManifest"));
  return archive;
}

export function extract(files: Files, folder: string): void {
  for (const [name, bytes] of files) write(join(folder, name), bytes);
}
