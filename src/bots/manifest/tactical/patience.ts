// The longer a fight goes nowhere, the less the tactical bot minds being hurt. That is what makes it close in.
import type { Battle, Team } from "../../../rules/manifest/state.ts";
import { clamp } from "../../../rules/numbers.ts";
import type { Fight } from "../../../rules/turn-order.ts";
import { HEALING, PATIENCE } from "./weights.ts";

export interface Patience {
  /** How much it minds the foes' next turn, from 1 down to 0. */
  readonly caution: number;
  /** How much it values its own side's LP against the foes', from 1 down to a little. */
  readonly selfCare: number;
  /** Healing can keep pace with damage for ever, so there comes a time when it stops. */
  readonly mayHeal: boolean;
}

/** The rounds for which the LP on the field has reached no new low. */
function idleRounds(fight: Fight | null): number {
  // With no rounds to count, waiting could last for ever, so the bot does not begin.
  if (!fight || fight.round === 0) return PATIENCE.grace + PATIENCE.caution;
  if (fight.lowestHealth) return fight.round - 1 - fight.lowestHealth.round;
  // Where the LP is not tracked, patience runs out and comes back in a cycle.
  return (fight.round - 1) % PATIENCE.selfCare;
}

/** A fight with no tracker has no rounds, so this goes by the team's own count of them. */
function mayHeal(fight: Fight | null, { fight: { round } }: Team): boolean {
  if (round <= HEALING.freely) return true;
  return round <= HEALING.lastRound && Boolean(fight?.lowestHealth) && idleRounds(fight) <= HEALING.idleRounds;
}

export function patienceOf({ fight }: Battle, team: Team): Patience {
  const overdue = idleRounds(fight) - PATIENCE.grace;
  return {
    caution: clamp(1 - overdue / PATIENCE.caution, { min: 0, max: 1 }),
    selfCare: clamp(1 - overdue / PATIENCE.selfCare, { min: PATIENCE.leastSelfCare, max: 1 }),
    mayHeal: mayHeal(fight, team),
  };
}
