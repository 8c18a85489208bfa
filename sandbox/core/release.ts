import type { ServedRelease } from "./package-types.ts";

// The sandbox's own server writes this script, from the zips.
export const { system, modules, templates } = (await import(
  /* @vite-ignore */ new URL("release.js", location.href).href
)) as ServedRelease;
export const { manifest } = system;

export function systemPath(path: string): string {
  return `systems/${manifest.id}/${path}`;
}

/** The sub-types that the manifest declares. No other can be created. */
export function declaredTypes(documentName: string): string[] {
  return Object.keys(manifest.documentTypes?.[documentName] ?? {});
}
