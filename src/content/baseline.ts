// A baseline notes what an import wrote, as a checksum for each field. A later import compares the world's document with
// it, to tell the GM's own edits from what the new version changes.
import crc32c from "crc-32/crc32c.js";
import { COUNTER_DEFAULTS } from "./counters.ts";
import { type Fields, groupsIn, inKeyOrder, isFields } from "./fields.ts";
import { SETTING_TYPES } from "./games.ts";
import { cleanHtml } from "./html.ts";
import { defaultsOf, hasModel, RICH_TEXT_FIELDS, TRANSIENT_FIELDS } from "./models.ts";
import { type EmbeddedList, isEmbeddedList } from "./records/embedded.ts";
import { PROTOTYPE_TOKEN, RECORD_SCHEMAS, schemaInList } from "./records/schemas.ts";
import { defaultsIn } from "./records/shapes.ts";
import { asHtml } from "./rich-text.ts";

/** The flag that holds a document's baseline. It is JSON in a string, so that an update replaces it whole. */
export const BASELINE_FLAG = "baseline";

/** The flag that holds the id of the module that a document came from. */
export const MODULE_FLAG = "module";
/** The flag of a folder that an import made. It holds the names that lead to it, as JSON, since a GM may change those. */
export const PATH_FLAG = "path";

/** Checksums by path. A field that was at its default has none. */
export type Baseline = Record<string, string>;

/** One field of a document. */
export interface Leaf {
  readonly value: unknown;
  /** Its default. */
  readonly blank: unknown;
}

/** By their paths, whose steps are joined with slashes. */
export type Leaves = Map<string, Leaf>;

export interface Child {
  readonly list: EmbeddedList;
  readonly document: Fields;
  readonly leaves: Leaves;
}

/** A document taken apart into its own fields and the documents inside it, which go by "list/id". */
export interface Flat {
  readonly leaves: Leaves;
  readonly children: Map<string, Child>;
}

const BOOKKEEPING = new Set(["_id", "_key", "_stats", "flags", "ownership", "effects", "folder", ...TRANSIENT_FIELDS]);
/** Lists whose elements come and go one by one. */
export const KEYED_LISTS = new Set(["team", "counters", "conditions"]);
const HTML_KEYS = new Set([...RICH_TEXT_FIELDS, "content"]);

/** The step of a path that stands for an element of a list. */
export function keyOf(element: unknown): string {
  const key = isFields(element) ? (element._id ?? element.id ?? element.name) : element;
  return encodeURIComponent(String(key).replaceAll(/\p{Cs}/gu, ""));
}

function blankOf(type: string): Fields {
  if (hasModel(type)) return { system: defaultsOf(type), prototypeToken: defaultsIn(PROTOTYPE_TOKEN) };
  return type === "counter" ? COUNTER_DEFAULTS : (SETTING_TYPES[type]?.defaults ?? defaultsIn(RECORD_SCHEMAS[type]));
}

function leavesOf(
  data: Fields,
  blank: unknown,
  skips: (key: string) => boolean,
  above = "",
  leaves: Leaves = new Map(),
): Leaves {
  for (const [key, value] of Object.entries(data)) {
    if (value === undefined || BOOKKEEPING.has(key) || skips(key)) continue;
    const own = isFields(blank) ? blank[key] : undefined;
    // v14 stores null for the whole of a linked token's delta.
    if (value === null && isFields(own)) continue;
    if (isFields(value)) leavesOf(value, own, () => false, `${above}${key}/`, leaves);
    else if (!Array.isArray(value) || !KEYED_LISTS.has(key)) leaves.set(above + key, { value, blank: own });
    else
      for (const element of value) leaves.set(`${above}${key}/${keyOf(element)}`, { value: element, blank: undefined });
  }
  return leaves;
}

/** `folder` has the names of the folders above it. An item's or a page's place in its list is left out. */
export function flatten(type: string, document: Fields, folder: readonly string[]): Flat {
  const lists = Object.keys(document).filter(
    (key): key is EmbeddedList => isEmbeddedList(key) && Array.isArray(document[key]),
  );
  const leaves = leavesOf(
    document,
    blankOf(type),
    (key) => key === "sort" || key === "type" || lists.some((list) => list === key),
  );
  if (folder.length > 0) leaves.set("folder", { value: folder, blank: undefined });
  const children = lists.flatMap((list) =>
    groupsIn(document[list]).map((child): [string, Child] => {
      const blank = list === "items" ? blankOf(String(child.type)) : defaultsIn(schemaInList(type, list));
      const skips = (key: string): boolean => key === "sort" && (list === "items" || list === "pages");
      return [`${list}/${keyOf(child)}`, { list, document: child, leaves: leavesOf(child, blank, skips) }];
    }),
  );
  return { leaves, children: new Map(children) };
}

function withoutStyleSpaces(html: string): string {
  return html.replaceAll(/ style="[^"]*"/g, (style) => style.replaceAll(/\s|;\s*(?="$)/g, ""));
}

/** Equal for two values that Foundry would store alike, though it may spell HTML and a missing value in its own way. */
export function checksumOf(path: string, value: unknown): string {
  const isHtml = typeof value === "string" && HTML_KEYS.has(path.slice(path.lastIndexOf("/") + 1));
  const plain = isHtml ? withoutStyleSpaces(cleanHtml(asHtml(value))?.html ?? value) : (value ?? "");
  return (crc32c.str(JSON.stringify(plain, inKeyOrder)) >>> 0).toString(36);
}

/** Notes some leaves in a baseline. `above` is the start of their paths. */
export function note(baseline: Baseline, leaves: Leaves, above = ""): void {
  for (const [path, { value, blank }] of leaves) {
    const checksum = value === blank ? null : checksumOf(path, value);
    if (checksum === null || checksum === checksumOf(path, blank)) delete baseline[above + path];
    else baseline[above + path] = checksum;
  }
}

/** Notes that an import made a child, with these fields. */
export function noteChild(baseline: Baseline, key: string, leaves: Leaves): void {
  baseline[key] = "";
  note(baseline, leaves, `${key}/`);
}

/** The baseline of a document that is about to be made. */
export function baselineOf(type: string, document: Fields, folder: readonly string[]): string {
  const { leaves, children } = flatten(type, document, folder);
  const baseline: Baseline = {};
  note(baseline, leaves);
  for (const [key, child] of children) noteChild(baseline, key, child.leaves);
  return JSON.stringify(baseline);
}

/** Null for a document that no import has made, or whose flag has been tampered with. */
export function readBaseline(stored: unknown): Baseline | null {
  try {
    const parsed: unknown = JSON.parse(String(stored));
    return isFields(parsed)
      ? Object.fromEntries(Object.entries(parsed).map(([path, sum]) => [path, String(sum)]))
      : null;
  } catch {
    return null;
  }
}
