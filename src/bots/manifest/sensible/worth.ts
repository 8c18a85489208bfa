// What the sensible bot thinks that effects are worth, in LP. These are its opinions, and not rules.
import type { EffectKind, FlatEffect } from "../../../rules/manifest/ability.ts";
import { maxLp } from "../../../rules/manifest/battle.ts";
import { damageTaken, EFFECTS } from "../../../rules/manifest/effects.ts";
import type { Manifestation } from "../../../rules/manifest/state.ts";
import type { WorthCache } from "./worth-cache.ts";

/** Harm to an ally counts this many times as much as harm to a foe. */
const ALLY_WEIGHT = 1.5;
const WORTH_PER_LP_HEALED = { wounded: 0.9, scratched: 0.4 };
const CONDITION_HARM = { frozen: 0.6, giddy: 0.7, hollow: 1.2 };
const HARM_PER_SPACE_PUSHED = 0.1;
/** For a kind of effect that has no entry in `HARM`: the harm in each point of it, by whom it is meant for. */
const DEFAULT_HARM_PER_POINT = { foe: 0.5, ally: -0.5, anyone: 0, user: 0 };

/** A Manifestation that an effect might land on. */
export interface Target {
  readonly current: Manifestation;
  readonly side: string;
  /** The damage that it is expected to deal in one action. */
  readonly threat: number;
  /** The worths that have been worked out on it at its present `vulnerabilityOf`. */
  readonly worths: WorthCache;
}

/** All that `worthOfEffects` reads of a Manifestation and that play can change, as one number. */
export function vulnerabilityOf({ lp, conditions }: Manifestation): number {
  const { seething, frozen, giddy, hollow } = conditions;
  const conditionBits = (seething > 0 ? 1 : 0) | (frozen > 0 ? 2 : 0) | (giddy > 0 ? 4 : 0) | (hollow > 0 ? 8 : 0);
  return 16 * lp.value + conditionBits;
}

export function isWounded(one: Manifestation): boolean {
  return 2 * one.lp.value <= maxLp(one);
}

export function worthOfHealing(one: Manifestation, amount: number): number {
  const perLp = isWounded(one) ? WORTH_PER_LP_HEALED.wounded : WORTH_PER_LP_HEALED.scratched;
  return Math.min(amount, maxLp(one) - one.lp.value) * perLp;
}

/** How much an effect harms its target. Help is negative harm. */
const HARM: Partial<Record<EffectKind, (effect: FlatEffect, target: Target) => number>> = {
  // A fall is worth more than its LP, and most for a target that deals much damage.
  damage: ({ amount }, { current, threat }) => {
    const lp = current.lp.value;
    const lost = Math.min(lp, damageTaken(current, amount));
    return lost + (threat / 2) * (lost / lp + (lost === lp ? 1 : 0));
  },
  heal: ({ amount }, { current }) => -worthOfHealing(current, amount),
  condition: ({ condition, amount }, { current }) => {
    const harm = condition === "seething" ? 0.8 * Math.min(amount, current.lp.value) : CONDITION_HARM[condition];
    return current.conditions[condition] > 0 ? harm / 3 : harm;
  },
  push: ({ amount }) => HARM_PER_SPACE_PUSHED * amount,
};

function harmOf(effect: FlatEffect, target: Target): number {
  return HARM[effect.kind]?.(effect, target) ?? DEFAULT_HARM_PER_POINT[EFFECTS[effect.kind].meantFor] * effect.amount;
}

/** What it is worth to `side` that these effects land. Once one has felled the target, the rest are wasted. */
export function worthOfEffects(effects: readonly FlatEffect[], target: Target, side: string): number {
  const { current } = target;
  let harm = 0;
  for (const effect of effects) {
    harm += harmOf(effect, target);
    if (effect.kind === "damage" && damageTaken(current, effect.amount) >= current.lp.value) break;
  }
  if (target.side !== side) return harm;
  return harm > 0 ? -ALLY_WEIGHT * harm : -harm;
}
