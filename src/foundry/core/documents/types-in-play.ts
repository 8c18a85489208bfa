import { gameOfActor, gamesOfItem } from "../../../content/games.ts";
import { isGameInPlay } from "../games-in-play.ts";

/** Limits the options of Foundry's Create dialog to the types of the games in play, and those that modules add. */
export function withTypesInPlay<Options>(
  documentName: "Actor" | "Item",
  all: readonly string[],
  options: Options,
): Options & { types: string[] } {
  const types = all.filter((type) => {
    const games = documentName === "Item" ? gamesOfItem(type) : [gameOfActor(type) ?? []].flat();
    return games.length > 0 ? games.some(isGameInPlay) : type !== "base";
  });
  return { types, ...options };
}
