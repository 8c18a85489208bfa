// What an author says of a module, apart from its contents.
import type { Fields } from "../fields.ts";
import { stableId } from "../ids.ts";
import { WINDOWS_DEVICE_NAME } from "../names.ts";
import { SYSTEM } from "../paths.ts";
import { escapeHtml } from "../rich-text.ts";

export interface ModuleDetails {
  /** Links into the module depend on it, so it never changes. */
  readonly id: string;
  readonly title: string;
  readonly version: string;
  readonly author?: string;
  readonly description?: string;
  /** Where the newest `module.json` is always found, so that Foundry can offer updates. */
  readonly manifest?: string;
  /** Where this version's zip is found. */
  readonly download?: string;
}

/** Whether Foundry allows this as a package's id, and every platform as the name of its folder. */
export function isPackageId(id: unknown): id is string {
  return typeof id === "string" && /^[a-z\d][\w-]{0,99}$/i.test(id) && !WINDOWS_DEVICE_NAME.test(id);
}

/** A module may not take the name of the system, or the one that a world's own packs go by. */
export function isModuleId(id: string): boolean {
  return isPackageId(id) && ![SYSTEM, "world"].includes(id.toLowerCase());
}

export function isWebAddress(text: string): boolean {
  return /^https?:\/\/[^\s/]+\S*$/i.test(text);
}

/** An id made from a title. Foundry allows only plain letters in one, so a title with none gets a hash. */
export function idFromTitle(title: string): string {
  const words =
    title
      .normalize("NFKD")
      .replaceAll(/\p{M}/gu, "")
      .toLowerCase()
      .match(/[a-z\d]+/g) ?? [];
  const id = words.join("-").slice(0, 60);
  return isModuleId(id) ? id : `module-${stableId(title).slice(0, 8).toLowerCase()}`;
}

/** The entry of the Adventure that holds all of a module. Its id lasts through a change of title. */
export function adventureFor({ id, title, description = "" }: ModuleDetails): Fields {
  const html = description && `<p>${escapeHtml(description).replaceAll("@", "&#64;")}</p>`;
  return { name: title, type: "adventure", id: `${id} adventure`, description: html };
}

/** Raises a version's last number. */
export function nextVersion(version: string): string {
  return /\d/.test(version) ? version.replace(/\d+(?=\D*$)/, (number) => String(Number(number) + 1)) : `${version}.1`;
}
