// Goes over all the texts, links or pictures of an entry, wherever its type keeps them.
import type { Entry } from "./entry.ts";
import type { Fields } from "./fields.ts";
import { mapSources } from "./html.ts";
import { mapLinks, mapUuid } from "./links.ts";
import type { Path } from "./message.ts";
import { PROTOTYPE_TOKEN, schemaOfType } from "./records/schemas.ts";
import { mapFormat } from "./records/shapes.ts";

/** `path` leads to the value from the entry's keys. */
type Replace = (text: string, path: Path) => string;

export function replaceTexts(entry: Entry, replace: Replace): void {
  entry.fields = mapFormat(schemaOfType(entry.type), entry.fields, "html", replace);
}

/** The fields of an entry, with the document replaced that each of its links leads to or into. */
export function withLinks({ type, fields }: Pick<Entry, "type" | "fields">, replace: Replace): Fields {
  const schema = schemaOfType(type);
  const inTexts = mapFormat(schema, fields, "html", (html, path) => mapLinks(html, (uuid) => replace(uuid, path)));
  return mapFormat(schema, inTexts, "link", (link, path) => mapUuid(link, (uuid) => replace(uuid, path)));
}

/** Null takes a picture away. */
export function replacePictures(entry: Entry, replace: (address: string, path: Path) => string | null): void {
  if (entry.img) entry.img = replace(entry.img, ["img"]) ?? "";
  if (entry.token)
    entry.token = mapFormat(PROTOTYPE_TOKEN, entry.token, "picture", (src, path) =>
      replace(src, ["prototypetoken", ...path]),
    );
  entry.fields = mapFormat(schemaOfType(entry.type), entry.fields, "picture", replace);
  replaceTexts(entry, (html, path) => mapSources(html, (src) => replace(src, path)));
}
