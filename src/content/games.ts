// The list of games, and the lookups that are derived from it.
import type { ActorContent, GameContent, ItemContent, SettingContent } from "./game-content.ts";
import { BLACK_SWAN } from "./games/black-swan.ts";
import { BLACK_WHITE } from "./games/black-white.ts";
import { MANIFEST } from "./games/manifest.ts";

const DECLARED = [BLACK_WHITE, BLACK_SWAN, MANIFEST] as const;

export type GameId = (typeof DECLARED)[number]["id"];

export const GAME_CONTENTS: readonly (GameContent & { readonly id: GameId })[] = DECLARED;
export const GAMES: readonly GameId[] = GAME_CONTENTS.map(({ id }) => id);
export const FIRST_GAME: GameId = DECLARED[0].id;

/** The types of item that belong to no one game. */
export const SHARED_ITEMS: Readonly<Record<string, ItemContent>> = {
  skill: { icon: "slate/bullseye" },
  gear: { icon: "slate/knapsack" },
};

/** Joins one table from each game that has it. */
export function mergedTable<Value>(
  tableOf: (game: GameContent) => Readonly<Record<string, Value>> | undefined,
): Readonly<Record<string, Value>> {
  return Object.fromEntries(GAME_CONTENTS.flatMap((game) => Object.entries(tableOf(game) ?? {})));
}

export const ACTOR_TYPES: Readonly<Record<string, ActorContent>> = mergedTable(({ actors }) => actors);
export const ITEM_TYPES: Readonly<Record<string, ItemContent>> = {
  ...SHARED_ITEMS,
  ...mergedTable(({ items }) => items),
};

export const SETTING_TYPES: Readonly<Record<string, SettingContent>> = mergedTable(({ settings }) => settings);

/** The types of item that each type of actor may hold. */
export const HOLDS: Readonly<Record<string, readonly string[]>> = Object.fromEntries(
  Object.entries(ACTOR_TYPES).map(([type, { holds }]) => [type, holds]),
);

/** The game that declares a type of actor or item. A shared item has none. */
export function gameDeclaring(type: string): (typeof GAME_CONTENTS)[number] | null {
  return GAME_CONTENTS.find(({ actors, items }) => Object.hasOwn(actors, type) || Object.hasOwn(items, type)) ?? null;
}

export function gameOfActor(type: string): GameId | null {
  return GAME_CONTENTS.find(({ actors }) => Object.hasOwn(actors, type))?.id ?? null;
}

/** The games in which some actor may hold this type of item. */
export function gamesOfItem(type: string): GameId[] {
  const isHeld = ({ actors }: GameContent): boolean => Object.values(actors).some(({ holds }) => holds.includes(type));
  return GAME_CONTENTS.filter(isHeld).map(({ id }) => id);
}
