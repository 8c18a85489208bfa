// What a GM has chosen to publish. The world remembers it for each module, for the next version.
import { type Fields, groupsIn } from "../../../../content/fields.ts";
import {
  idFromTitle,
  isModuleId,
  isWebAddress,
  type ModuleDetails,
  nextVersion,
} from "../../../../content/module/details.ts";
import { tabulate } from "../../../../rules/numbers.ts";
import { Refusal } from "../../../../rules/refusal.ts";

export const DETAIL_KEYS = ["title", "author", "version", "description", "id", "manifest", "download"] as const;
/** Among the picks, this stands for gathering all the others into an Adventure. */
export const AS_ADVENTURE = "adventure";

export interface Draft {
  /** The id of the published module that this is the next version of. */
  readonly follows: string | null;
  /** As they were typed. */
  readonly details: Readonly<Record<(typeof DETAIL_KEYS)[number], string>>;
  /** The uuids of folders and documents, `Counter.<id>` for a counter, and `Setting.<type>` for a game's rules. */
  readonly picks: ReadonlySet<string>;
}

/** The latest first. */
export function publishedModules(): Fields[] {
  return groupsIn(game.settings.get("triptych", "published").modules);
}

/** The next version of a published module, or else a new one. */
export function draftFor(id: unknown): Draft {
  const all = publishedModules();
  const last = all.find((one) => one.id === id);
  const known = last ?? { author: all[0]?.author, picks: [AS_ADVENTURE] };
  const details = tabulate(DETAIL_KEYS, (key) => (typeof known[key] === "string" ? known[key] : ""));
  const version = last ? nextVersion(details.version) : "1.0.0";
  // An address for one version often has its number in it.
  const download = last ? details.download.replaceAll(details.version, () => version) : "";
  return {
    follows: last ? details.id : null,
    details: { ...details, version, download },
    picks: new Set([known.picks ?? []].flat().map(String)),
  };
}

/** Throws a Refusal for details that cannot go into a module. */
export function detailsOf({ follows, details }: Draft): ModuleDetails {
  const typed = tabulate(DETAIL_KEYS, (key) => details[key].trim());
  const id = follows ?? (typed.id || idFromTitle(typed.title));
  if (!typed.title) throw new Refusal("publish.title");
  if (!/^\w[\w.+-]*$/.test(typed.version)) throw new Refusal("publish.version");
  if (!isModuleId(id)) throw new Refusal("publish.id");
  if (!follows && publishedModules().some((one) => one.id === id)) throw new Refusal("publish.idTaken", { id });
  if (![typed.manifest, typed.download].every((address) => !address || isWebAddress(address)))
    throw new Refusal("publish.address");
  return { ...typed, id };
}

export function remember(details: ModuleDetails, { picks }: Draft): Promise<unknown> {
  const others = publishedModules().filter(({ id }) => id !== details.id);
  return game.settings.set("triptych", "published", { modules: [{ ...details, picks: [...picks] }, ...others] });
}
