// The longer a fight goes nowhere, the less the tactical bot minds being hurt. That is what makes it close in.
import { clamp } from "../../../rules/numbers.ts";
import type { Fight } from "../../../rules/turn-order.ts";
import { PATIENCE } from "./weights.ts";

export interface Patience {
  /** How much it minds the foes' next turn, from 1 down to 0. */
  readonly caution: number;
  /** How much it values its own side's LP against the foes', from 1 down to a little. */
  readonly selfCare: number;
  /** Healing can keep pace with damage for ever, so it stops after the first rounds. That needs no record of the LP. */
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

export function patienceIn(fight: Fight | null): Patience {
  const overdue = idleRounds(fight) - PATIENCE.grace;
  return {
    caution: clamp(1 - overdue / PATIENCE.caution, { min: 0, max: 1 }),
    selfCare: clamp(1 - overdue / PATIENCE.selfCare, { min: 0.1, max: 1 }),
    mayHeal: (fight?.round ?? 0) <= PATIENCE.healing,
  };
}
