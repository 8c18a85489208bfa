// How the script is cut into files. What is loaded at the start is decided by the imports alone.
import type { Rolldown } from "vite";
import { GAMES } from "../../src/content/games.ts";

/** What a game has besides play. Each is left to the bundler, and fetched by its own first use. */
const BESIDE_PLAY =
  /\/foundry\/(?!shared)[\w-]+\/(lab|balance|maker|program|rules)\/|\/setting\/(save|dialog)\.ts$|\/(guide|printout|upgrade|self-checks?)\.ts$/;

function groupOf(name: string, folders: RegExp): Rolldown.CodeSplittingGroup {
  const test = (path: string): boolean => folders.test(path) && !BESIDE_PLAY.test(path);
  return { name, test: (id) => test(id.replaceAll("\\", "/")) };
}

/** A file belongs to the first group that takes it, and brings its imports with it. */
export const CHUNK_GROUPS: Rolldown.CodeSplittingGroup[] = [
  // If a later chunk imported the entry, a host that adds a query to the entry's address would run it twice.
  { name: "system", tags: ["$initial"], test: (id) => !id.endsWith("main.ts") },
  // Left to itself the bundler makes a hundred small files, and a first sheet then waits for five round trips.
  groupOf("play", /\/src\/(foundry\/(core|shared\/(sheets|counters|program))\/|(rules|odds)\/[\w-]+\.ts$)/),
  ...GAMES.map((game) => groupOf(game, new RegExp(`/src/(foundry|odds|rules)/${game}/`))),
];
