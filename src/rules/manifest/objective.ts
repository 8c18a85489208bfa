// The endings that a battle may be given besides the usual one: a round limit, and one creature's fall.
import { type Ending, lastSideStanding } from "../turn-order.ts";
import { hasFallen, manifestationIn, teamIn } from "./battle.ts";
import type { Battle } from "./state.ts";
import { endingOf, isBeaten, nextTurn } from "./victory.ts";

export const LAST_ROUND = { min: 1, max: 100 };

export interface Objective<Side = string> {
  /** The battle ends after the round of this number, and not sooner for having stalled. */
  readonly lastRound: number | null;
  /** The side that wins by still standing then. With none, it is a draw. */
  readonly defender: Side | null;
  /** The Manifestation whose fall loses the battle for its side. */
  readonly fall: string | null;
}

export const NO_OBJECTIVE: Objective<never> = { lastRound: null, defender: null, fall: null };

/** `usual` is the last side standing, or a battle that has stalled. */
export const ENDING_CAUSES = ["fall", "lastRound", "usual"] as const;
export type EndingCause = (typeof ENDING_CAUSES)[number];

export interface CausedEnding extends Ending {
  readonly cause: EndingCause;
}

/** The other side wins, unless it is beaten at the same stroke. Null if more sides than one are left to fight on. */
function endingAtFall(battle: Battle, id: string): CausedEnding | null {
  const creature = manifestationIn(battle, id);
  if (!hasFallen(creature)) return null;
  const { side: loser } = teamIn(battle, creature.team);
  const others = battle.teams.filter((team) => team.side !== loser && !isBeaten(battle, team));
  const ending = lastSideStanding(others.map(({ side }) => side));
  return ending && { winner: ending.winner, cause: "fall" };
}

/** How a battle with this objective has ended, or null while it goes on. */
export function endingUnder(battle: Battle, { lastRound, defender, fall }: Objective): CausedEnding | null {
  const atFall = fall === null ? null : endingAtFall(battle, fall);
  if (atFall) return atFall;
  const usual = endingOf(battle);
  if (lastRound === null) return usual && { winner: usual.winner, cause: "usual" };
  // With anyone left to take a turn, a draw can only be a stall.
  const next = nextTurn(battle);
  const isStall = usual?.winner === null && next !== null;
  if (usual && !isStall) return { winner: usual.winner, cause: "usual" };
  return next && next.round > lastRound ? { winner: defender, cause: "lastRound" } : null;
}
