// Finds the pictures that entries want, and points the entries at their copies.
import { fromBase64 } from "@exodus/bytes/base64.js";
import { utf8fromString } from "@exodus/bytes/utf8.js";
import { type Entry, pathTo, withItems } from "./entry.ts";
import { assertSize, type Faults, LIMITS } from "./faults.ts";
import { isSafeSvg } from "./files/svg.ts";
import { message, type Path } from "./message.ts";
import { fileName, quote } from "./names.ts";
import { MEDIA_PATH } from "./paths.ts";
import { replacePictures } from "./texts.ts";

/** How many pictures are read at once. */
const BATCH = 8;
/** The folders of Foundry's own pictures, and of packages. Every Foundry that has the package has them. */
const LINKED_FOLDERS = /^\/?(icons|ui|cards|nue|sounds|systems|modules)\//;
const ON_THE_WEB = /^(https?:)?\/\//i;

/** A picture that has been found and not yet read. */
export interface Found {
  /** Its path, from the source's top. Two addresses with one key are one picture. */
  readonly key: string;
  /** Zero if it is not known before it is read. */
  readonly size: number;
  read(): Promise<Uint8Array | null>;
}

/** `outside` is a path that leads out of the source, and `link` one that is to stay as it is. */
export type Lookup = Found | "missing" | "outside" | "link";

export interface PictureSource {
  /** What it is called in a refusal. */
  readonly name: string;
  /** `file` is the source file that has the address. It is never asked about a picture on the web. */
  find(address: string, file: string): Lookup | Promise<Lookup>;
}

export interface Picture {
  readonly key: string;
  readonly bytes: Uint8Array;
}

/** Whether an address leads into Foundry itself or an installed package. */
export function isInstalled(address: string): boolean {
  return LINKED_FOLDERS.test(address);
}

/** The path in an address, without its query and its percent signs. */
export function pathIn(address: string): string {
  const path = address.replace(/\?.*/, "").replaceAll("\\", "/");
  try {
    return decodeURIComponent(path).normalize("NFC");
  } catch {
    return path.normalize("NFC");
  }
}

/** A path with its `.` and `..` worked out, or null if it is absolute or climbs out of its top folder. */
export function insidePath(path: string): string | null {
  if (/^\/|^\w+:/.test(path)) return null;
  const steps: string[] = [];
  for (const step of path.split("/")) {
    if (step === ".." && steps.pop() === undefined) return null;
    if (!["", ".", ".."].includes(step)) steps.push(step);
  }
  return steps.join("/");
}

/** Foundry may save a picture that is written into its address as a file, so that must be safe too. */
function isUnsafeData(address: string): boolean {
  const [, kind = "", data = ""] = /^data:([^,]*),([^]*)/i.exec(address) ?? [];
  if (!/svg|xml|html/i.test(kind)) return false;
  try {
    return !isSafeSvg(kind.endsWith("base64") ? fromBase64(data) : utf8fromString(decodeURIComponent(data)));
  } catch {
    return true;
  }
}

const fileOf = ({ row, path: own }: Entry, path: Path): string => row.fileOf?.([...own, ...path]) ?? row.file;

type Outcome = Picture | Exclude<Lookup, Found> | "unsafe";

async function readAll(found: readonly Found[], label: string): Promise<Map<string, Outcome>> {
  const unique = [...new Map(found.map((one) => [one.key, one])).values()];
  assertSize(
    label,
    unique.reduce((sum, { size }) => sum + size, 0),
    LIMITS.moduleBytes,
  );
  const outcomes = new Map<string, Outcome>();
  let total = 0;
  const read = async (one: Found): Promise<void> => {
    const [{ key }, bytes] = [one, await one.read()];
    assertSize(label, (total += bytes?.length ?? 0), LIMITS.moduleBytes);
    outcomes.set(key, !bytes ? "missing" : /\.svg$/i.test(key) && !isSafeSvg(bytes) ? "unsafe" : { key, bytes });
  };
  for (let start = 0; start < unique.length; start += BATCH)
    await Promise.all(unique.slice(start, start + BATCH).map(read));
  return outcomes;
}

/**
 * Reads the pictures that the entries want, and gives each the address that `place` makes for it. One that cannot be
 * had is named in a warning. Its address stays, unless it leads out of the source or to a script.
 */
export async function takePictures(
  entries: readonly Entry[],
  source: PictureSource,
  place: (pictures: readonly Picture[]) => ReadonlyMap<string, string>,
  faults: Faults,
): Promise<Picture[]> {
  const pictured = new Set<Entry>();
  const asked = new Map<string, Lookup | Promise<Lookup>>();
  const isLink = (address: string): boolean => ON_THE_WEB.test(address) || address.startsWith("data:");
  for (const entry of withItems(entries))
    replacePictures(entry, (address, path) => {
      pictured.add(entry);
      const question = `${fileOf(entry, path)}\n${address}`;
      if (!isLink(address) && !asked.has(question))
        asked.set(
          question,
          MEDIA_PATH.test(address) || isInstalled(address) ? source.find(address, fileOf(entry, path)) : "missing",
        );
      return address;
    });
  const lookups = new Map(
    await Promise.all([...asked].map(async ([question, lookup]) => [question, await lookup] as const)),
  );
  const outcomes = await readAll(
    [...lookups.values()].filter((lookup) => typeof lookup !== "string"),
    source.name,
  );
  const pictures = [...outcomes.values()]
    .filter((one) => typeof one !== "string")
    .toSorted((one, other) => (one.key < other.key ? -1 : 1));
  const addresses = place(pictures);

  for (const entry of pictured)
    replacePictures(entry, (address, path) => {
      const lookup = lookups.get(`${fileOf(entry, path)}\n${address}`) ?? (isUnsafeData(address) ? "unsafe" : "link");
      const outcome = typeof lookup === "string" ? lookup : (outcomes.get(lookup.key) ?? "missing");
      if (typeof outcome !== "string") return addresses.get(outcome.key) ?? address;
      const values = { name: entry.name, picture: address.startsWith("data:") ? quote(address) : address };
      if (outcome !== "link") faults.warnAt(entry.row, pathTo(entry, path), message(`picture.${outcome}`, values));
      return outcome === "link" || outcome === "missing" ? address : null;
    });
  return pictures;
}

/** Where a module keeps each picture, by its key: under `pictures`, in the folders that it had. */
export function pathsInModule(pictures: readonly Picture[]): Map<string, string> {
  const takenByFolder = new Map<string, Set<string>>();
  const pathOf = (key: string): string => {
    const [, stem = "", extension = ""] =
      /^(?:(?:worlds|modules)\/[^/]+\/)?(?:pictures\/)?(.*)\.(\w+)$/s.exec(key) ?? [];
    const steps = stem.split("/");
    const folder = ["pictures", ...steps.slice(0, -1).map((step) => fileName(step))].join("/");
    const group = `${folder} ${extension.toLowerCase()}`;
    const taken = takenByFolder.get(group) ?? new Set<string>();
    takenByFolder.set(group, taken);
    return `${folder}/${fileName(steps.at(-1) ?? "", taken)}.${extension.toLowerCase()}`;
  };
  return new Map(pictures.map(({ key }) => [key, pathOf(key)]));
}

/**
 * The paths, from a source's top folder, at which a picture may lie: beside the file that names it, or from the top.
 * `file` is that file's own path from there, and `moduleId` names the module whose pictures the source has.
 */
export function placesToLook(address: string, file: string, moduleId: string | null): string[] {
  const path = pathIn(address);
  const ownFolder = `modules/${moduleId}/`;
  const beside = /^\/|^\w+:/.test(path) ? path : file.replace(/[^/]*$/, "") + path;
  const paths = path.startsWith(ownFolder) ? [path.slice(ownFolder.length)] : [beside, path];
  const places = paths.flatMap((one) => insidePath(one) ?? []);
  // A file that was saved from the web may have the percent signs in its own name.
  const asWritten = address.replaceAll(/%(?!25)/g, "%25");
  return places.length > 0 && pathIn(asWritten) !== path
    ? [...places, ...placesToLook(asWritten, file, moduleId)]
    : places;
}

/** Why a picture was not at any of the places where it was looked for. */
export function notFound(address: string, places: readonly string[], moduleId: string | null): Exclude<Lookup, Found> {
  if (
    isInstalled(address) &&
    !address.startsWith(`modules/${moduleId}/`) &&
    insidePath(pathIn(address).replace(/^\//, ""))
  )
    return "link";
  return places.length > 0 ? "missing" : "outside";
}
