import type { GameId } from "../../../content/games.ts";
import { addDirectoryButton, toGMsOf } from "../shortcuts/directory-button.ts";
import type { LabLoader } from "./bench.ts";

/** Adds the Lab's button, and returns what opens it, at a game's bench if one is named. */
export function registerLab(loaders: ReadonlyMap<GameId, LabLoader>): (game?: unknown) => Promise<void> {
  // Only a GM may, since it shows the numbers of both sides.
  const open = async (wanted?: unknown): Promise<void> => {
    if (game.user.isGM) await (await import("./window.ts")).showLab([...loaders.values()], wanted);
  };
  addDirectoryButton("renderActorDirectory", "Lab.title", open, toGMsOf(...loaders.keys()));
  return open;
}
