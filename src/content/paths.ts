export const SYSTEM = "triptych";

/** The address of a file of the installed system. There is no leading slash, since a server may use a route prefix. */
export function systemPath(path: string): string {
  return `systems/${SYSTEM}/${path}`;
}

const STILLS = "apng|avif|bmp|gif|jpe?g|png|svg|tiff|webp";

/** What Foundry takes for a portrait. */
export const STILL_PATH = new RegExp(String.raw`\.(${STILLS})(\?|$)|^data:image/`, "i");
/** What it takes for a map, a tile or a token, which may be a film. */
export const MEDIA_PATH = new RegExp(String.raw`\.(${STILLS}|m4v|mp4|ogv|webm)(\?|$)|^data:image/`, "i");
