// Puts an import's pictures into the world's own folder.
import crc32c from "crc-32/crc32c.js";
import { ContentError } from "../../../../content/faults.ts";
import { message } from "../../../../content/message.ts";
import { idFromTitle } from "../../../../content/module/details.ts";
import { SYSTEM } from "../../../../content/paths.ts";
import type { Picture } from "../../../../content/pictures.ts";
import { serverPictures } from "../server-pictures.ts";

const folderOf = (address: string): string => address.slice(0, address.lastIndexOf("/"));

/**
 * Where each picture goes, by its key. The name has a checksum, so that a new version of a picture is a change that the
 * GM can see and refuse, and no browser shows the old one from its cache.
 */
export function uploadAddresses(moduleId: string, pictures: readonly Picture[]): Map<string, string> {
  const addressOf = ({ key, bytes }: Picture): string => {
    const [, stem = "", extension = ""] = /([^/]*?)(?:-[\da-f]{8})?\.(\w+)$/.exec(key) ?? [];
    const checksum = (crc32c.buf(bytes) >>> 0).toString(16).padStart(8, "0");
    return `worlds/${game.world.id}/${SYSTEM}/${moduleId}/${idFromTitle(stem)}-${checksum}.${extension.toLowerCase()}`;
  };
  return new Map(pictures.map((picture) => [picture.key, addressOf(picture)]));
}

/** Those of the pictures that the server does not have yet. Throws a ContentError if this user may not upload them. */
export async function picturesToUpload(pictures: ReadonlyMap<string, Uint8Array>): Promise<Map<string, Uint8Array>> {
  const server = serverPictures("", null);
  const lookups = await Promise.all([...pictures.keys()].map(async (address) => server.find(address, "")));
  const missing = new Map([...pictures].filter((_, index) => lookups[index] === "missing"));
  const [first] = missing.keys();
  if (first && !game.user.can("FILES_UPLOAD"))
    throw ContentError.of(folderOf(first), message("mayNotUpload", { count: missing.size }));
  return missing;
}

/**
 * Resolves to the addresses that the server gave them, by those that were asked for, since a host may keep them
 * elsewhere. Throws a ContentError at the first that fails.
 */
export async function upload(pictures: ReadonlyMap<string, Uint8Array>): Promise<Map<string, string>> {
  const picker = foundry.applications.apps.FilePicker.implementation;
  const [first] = pictures.keys();
  const folder = folderOf(first ?? "");
  // Foundry makes one folder at a time, and refuses one that exists. If one is still missing, the upload says so.
  for (const path of first ? [folderOf(folder), folder] : [])
    await picker.createDirectory("data", path).catch(() => null);

  const types: Readonly<Record<string, string>> = CONST.UPLOADABLE_FILE_EXTENSIONS;
  const stored = new Map<string, string>();
  for (const [address, bytes] of pictures) {
    const name = address.slice(folder.length + 1);
    const file = new File([bytes.slice()], name, { type: types[name.replace(/.*\./, "")] ?? "" });
    const result = await picker.upload("data", folder, file, {}, { notify: false });
    if (!result || !("path" in result) || !result.path) throw ContentError.of(address, message("notUploaded"));
    stored.set(address, result.path);
  }
  return stored;
}
