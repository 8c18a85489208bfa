// The parts of a world's settings that travel in an Adventure, such as a game's house rules.
import type { Fields } from "../../../content/fields.ts";

/** How a game reads and writes one of its types of entry that a world keeps in settings. */
export interface SharedSetting {
  /** What it is called, in this user's language. */
  readonly label: string;
  /** The world's, with the keys of an entry. */
  current(): Fields;
  /** The part of it without which these documents could not be played. Null if they need none. */
  neededBy(sources: readonly Fields[]): Fields | null;
  save(fields: Fields): Promise<void>;
  labelOf(key: string): string;
}

export type SharedSettingLoader = () => Promise<SharedSetting>;

/** By their types. Each game's declaration fills it. */
export const sharedSettingLoaders = new Map<string, SharedSettingLoader>();

export async function loadSharedSettings(): Promise<ReadonlyMap<string, SharedSetting>> {
  return new Map(
    await Promise.all([...sharedSettingLoaders].map(async ([type, load]) => [type, await load()] as const)),
  );
}
