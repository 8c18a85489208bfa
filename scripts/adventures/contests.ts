import type { GameId } from "../../src/content/games.ts";
import { blackSwanContests } from "./black-swan.ts";
import { blackWhiteContests } from "./black-white.ts";
import type { Contest } from "./chances.ts";
import { manifestContests } from "./manifest.ts";
import type { AdventureSources } from "./sources.ts";

/** All that is measured of each game's Adventure. */
export const CONTESTS: Readonly<Record<GameId, (adventure: AdventureSources) => Contest[]>> = {
  "black-white": blackWhiteContests,
  "black-swan": blackSwanContests,
  manifest: manifestContests,
};
