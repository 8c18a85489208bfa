import type { Battle, Team } from "../../../rules/manifest/state.ts";
import type { Fighter, Targets } from "./battle-view.ts";
import type { HealCount } from "./heal-count.ts";

/** All that the sensible bot reads as it weighs a team's next action. */
export interface Situation extends Targets {
  readonly battle: Battle;
  readonly team: Team;
  /** The team's own, greatest threat first. */
  readonly members: readonly Fighter[];
  readonly heals: HealCount;
}
