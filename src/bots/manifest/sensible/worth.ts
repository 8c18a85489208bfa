// What the sensible bot thinks that effects are worth, in LP. These are its opinions, and not rules.
import type { EffectKind, FlatEffect } from "../../../rules/manifest/ability.ts";
import { maxLp } from "../../../rules/manifest/battle.ts";
import { type Condition, isBoon, levelOf } from "../../../rules/manifest/conditions.ts";
import { EFFECTS } from "../../../rules/manifest/effects.ts";
import { damageTaken } from "../../../rules/manifest/life.ts";
import { conditionIn, type Rules } from "../../../rules/manifest/rulesets.ts";
import { type Manifestation, SHIELD } from "../../../rules/manifest/state.ts";
import { sum } from "../../../rules/numbers.ts";
import type { WorthCache } from "./worth-cache.ts";

/** Harm to an ally counts this many times as much as harm to a foe. */
const ALLY_WEIGHT = 1.5;
const WORTH_PER_LP_HEALED = { wounded: 0.9, scratched: 0.4 };
const WORTH_PER_SHIELD_POINT = 0.55;
/** For each point of a part of a condition. */
const PART_HARM = {
  lpAtTurnEnd: 0.8,
  lpPerSpace: 0.6,
  lpOnDamage: 0.9,
  noMoving: 0.6,
  power: -0.7,
  sync: -0.3,
  range: -0.2,
  damageTaken: 1.2,
};
/** For a kind of effect that has no worth of its own in `HARM`, by whom it is meant for. */
const DEFAULT_HARM_PER_POINT = { foe: 0.5, ally: -0.5, user: 0, anyone: 0 };
const HARM_PER_SPACE_MOVED = 0.1;
/** Changing places takes a wounded friend out of harm's way, or drags a foe among its enemies. */
const SWAP_WORTH = { woundedAlly: 0.8, foe: 0.1 };
/** Where stats fill the pool, a point is a die in every turn to come. */
const STAT_POINT_WORTH = { usual: 0.35, whereStatsFillPool: 1 };

/** A Manifestation that an effect might land on. */
export interface Target {
  readonly current: Manifestation;
  readonly side: string;
  readonly isWild: boolean;
  /** The damage that it is expected to deal in one action. */
  readonly threat: number;
  /** The worths that have been worked out on it at its present `vulnerabilityOf`. */
  readonly worths: WorthCache;
}

/** All that `worthOfEffects` reads of a Manifestation and that play can change, as one number. */
export function vulnerabilityOf({ lp, shield, conditions }: Manifestation): number {
  let key = lp.value * (SHIELD.max + 1) + shield;
  for (const id in conditions) key = 2 * key + (conditions[id] === 0 ? 0 : 1);
  return key;
}

export function isWounded(rules: Rules, one: Manifestation): boolean {
  return 2 * one.lp.value <= maxLp(rules, one);
}

export function worthOfHealing(rules: Rules, one: Manifestation, amount: number): number {
  const perLp = isWounded(rules, one) ? WORTH_PER_LP_HEALED.wounded : WORTH_PER_LP_HEALED.scratched;
  return Math.min(amount, maxLp(rules, one) - one.lp.value) * perLp;
}

export function statPointWorth({ pool }: Rules): number {
  return pool === "stats" ? STAT_POINT_WORTH.whereStatsFillPool : STAT_POINT_WORTH.usual;
}

/** The harm of so many levels of a condition, to one that has none. */
function harmOfCondition(condition: Condition, levels: number, { lp }: Manifestation): number {
  const { lpAtTurnEnd, lpPerSpace, lpOnDamage, noMoving, power, sync, range, damageTaken: taken } = condition;
  return (
    PART_HARM.lpAtTurnEnd * Math.min(levels * lpAtTurnEnd, lp.value) +
    PART_HARM.lpPerSpace * Math.min(lpPerSpace, lp.value) +
    PART_HARM.lpOnDamage * Math.min(lpOnDamage, lp.value) +
    PART_HARM.noMoving * Number(noMoving) +
    PART_HARM.power * power +
    PART_HARM.sync * sync +
    PART_HARM.range * range +
    PART_HARM.damageTaken * taken
  );
}

/** The LP that a blow would take, past any shield. */
function lpLostTo(rules: Rules, one: Manifestation, amount: number): number {
  return Math.min(one.lp.value, Math.max(0, damageTaken(rules, one, amount) - one.shield));
}

type Harm = (rules: Rules, effect: FlatEffect, target: Target, isAlly: boolean) => number;

/** A fall is worth more than its LP, and most for a target that deals much damage. */
const harmOfDamage: Harm = (rules, { amount }, { current, threat }) => {
  const lp = current.lp.value;
  const lost = lpLostTo(rules, current, amount);
  const absorbed = Math.min(current.shield, damageTaken(rules, current, amount));
  return lost + absorbed + (threat / 2) * (lost / lp + (lost === lp ? 1 : 0));
};

const harmOfMoving: Harm = (rules, { amount }, { current }) => {
  const tolls = rules.conditionsWith.lpPerSpace.filter(({ id }) => levelOf(current.conditions, id) > 0);
  return HARM_PER_SPACE_MOVED * amount + Math.min(current.lp.value, amount * sum(tolls.map((toll) => toll.amount)));
};

/** How much an effect harms whoever receives it. Help is negative harm. */
const HARM: Readonly<Partial<Record<EffectKind, Harm>>> = {
  damage: harmOfDamage,
  drain: harmOfDamage,
  heal: (rules, { amount }, { current }) => -worthOfHealing(rules, current, amount),
  shield: (_rules, { amount }, { current }) => -WORTH_PER_SHIELD_POINT * Math.max(0, amount - current.shield),
  condition: (rules, { condition: id, amount }, { current }) => {
    const condition = conditionIn(rules, id);
    const harm = condition ? harmOfCondition(condition, amount, current) : 0;
    return levelOf(current.conditions, id) > 0 ? harm / 3 : harm;
  },
  cleanse: (rules, _effect, { current }) => {
    const ailments = rules.conditions.filter((one) => levelOf(current.conditions, one.id) > 0 && !isBoon(one));
    return -sum(ailments.map((one) => harmOfCondition(one, 1, current)));
  },
  push: harmOfMoving,
  pull: harmOfMoving,
  swap: (rules, _effect, { current }, isAlly) => {
    if (!isAlly) return SWAP_WORTH.foe;
    return isWounded(rules, current) ? -SWAP_WORTH.woundedAlly : 0;
  },
  raise: (rules, { amount }, { isWild }) => (isWild ? 0 : -statPointWorth(rules) * amount),
  lower: (rules, { amount }, { isWild }) => (isWild ? 0 : statPointWorth(rules) * amount),
};

/** What it is worth to `side` that these effects land. Once one has felled the target, the rest are wasted. */
export function worthOfEffects(rules: Rules, effects: readonly FlatEffect[], target: Target, side: string): number {
  const { current } = target;
  const isAlly = target.side === side;
  let harm = 0;
  for (const effect of effects) {
    harm +=
      HARM[effect.kind]?.(rules, effect, target, isAlly) ??
      DEFAULT_HARM_PER_POINT[EFFECTS[effect.kind].meantFor] * effect.amount;
    if (EFFECTS[effect.kind].isDamage && lpLostTo(rules, current, effect.amount) === current.lp.value) break;
  }
  if (!isAlly) return harm;
  return harm > 0 ? -ALLY_WEIGHT * harm : -harm;
}
