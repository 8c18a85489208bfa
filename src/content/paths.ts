export const SYSTEM = "triptych";

/** No leading slash, since a server may use a route prefix. */
export function systemPath(path: string): string {
  return `systems/${SYSTEM}/${path}`;
}
