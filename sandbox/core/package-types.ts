import type { Data } from "../data/plain.ts";

/** The part of system.json or module.json that the sandbox reads. */
export interface PackageManifest {
  id: string;
  title: string;
  version: string;
  compatibility?: { minimum?: string; maximum?: string };
  esmodules?: string[];
  styles?: (string | { src: string })[];
  languages?: { lang: string; name: string; path: string }[];
  documentTypes?: Record<string, Record<string, { htmlFields?: string[] }>>;
  packs?: PackEntry[];
  flags?: Data;
  primaryTokenAttribute?: string;
  secondaryTokenAttribute?: string;
}

export interface PackEntry {
  name: string;
  label: string;
  type: string;
  path?: string;
  system?: string;
  ownership?: Record<string, string>;
}

export interface PackContents {
  documents: Data[];
  folders: Data[];
}

/** A system or a module, as the server describes it to the page. */
export interface Package {
  manifest: PackageManifest;
  /** Each pack's contents, by the pack's name. */
  packs: Record<string, PackContents>;
}

/** All that the page gets from the server before it starts. */
export interface ServedRelease {
  system: Package;
  modules: Package[];
  /** Precompiled templates: the sandbox's own by name, and those in the zips by path. Each is built on first use. */
  templates: Record<"own" | "shipped", Record<string, () => object>>;
}
