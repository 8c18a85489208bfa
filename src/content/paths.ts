export const SYSTEM = "triptych";

/** The address of a file of the installed system. There is no leading slash, since a server may use a route prefix. */
export function systemPath(path: string): string {
  return `systems/${SYSTEM}/${path}`;
}
