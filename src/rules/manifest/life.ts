// Losing and regaining LP: to damage, to a condition, and by healing.
import { andThen, withoutEvents } from "../engine.ts";
import { passiveBonus } from "./ability.ts";
import { forfeitStat, isOnField, manifestationIn, maxLp, teamIn, withManifestation } from "./battle.ts";
import { type ConditionAmount, levelOf, totalOf } from "./conditions.ts";
import type { Rules } from "./rulesets.ts";
import type { Battle, BattleEvent, BattlePlayed, Manifestation } from "./state.ts";
import { isBeaten } from "./victory.ts";

/** The damage that a blow does: its amount, changed by conditions, less passives, and never below 0. */
export function damageTaken(rules: Rules, { conditions, abilities }: Manifestation, amount: number): number {
  return Math.max(
    0,
    amount + totalOf(rules.conditionsWith.damageTaken, conditions) - passiveBonus(abilities, "armour"),
  );
}

/** The event that a team is beaten, if it is. */
export function beatenEvents(battle: Battle, team: string): BattleEvent[] {
  return isBeaten(battle, teamIn(battle, team)) ? [{ kind: "beaten", who: team }] : [];
}

/** `cause` is the event that tells of it. */
function loseLp(battle: Battle, target: Manifestation, amount: number, cause: BattleEvent): BattlePlayed {
  const value = Math.max(0, target.lp.value - amount);
  if (value > 0) return { state: withManifestation(battle, target.id, { lp: { value } }), events: [cause] };
  const fallen = withManifestation(battle, target.id, { lp: { value }, shield: 0 });
  const state = battle.rules.fallCosts ? forfeitStat(fallen, target, 1) : fallen;
  return { state, events: [cause, { kind: "fall", who: target.id }, ...beatenEvents(state, target.team)] };
}

/** A shield takes what it can, and the rest comes off the LP. */
export function takeDamage(battle: Battle, target: Manifestation, amount: number): BattlePlayed {
  const { id: who, shield } = target;
  const damage = damageTaken(battle.rules, target, amount);
  const absorbed = Math.min(shield, damage);
  if (absorbed === 0) return loseLp(battle, target, damage, { kind: "damage", who, amount: damage });
  const worn = withManifestation(battle, who, { shield: shield - absorbed });
  const played: BattlePlayed = { state: worn, events: [{ kind: "absorb", who, amount: absorbed }] };
  const rest = damage - absorbed;
  return rest > 0
    ? andThen(played, (next) => loseLp(next, target, rest, { kind: "damage", who, amount: rest }))
    : played;
}

/** Loses the LP that one part of its conditions costs, so many times over. No shield or passive lessens that. */
export function suffer(battle: Battle, who: string, amounts: readonly ConditionAmount[], times = 1): BattlePlayed {
  let played: BattlePlayed = withoutEvents(battle);
  for (const { id: condition, amount: each } of amounts) {
    const one = manifestationIn(played.state, who);
    const amount = each * times;
    if (amount > 0 && isOnField(one) && levelOf(one.conditions, condition) > 0)
      played = andThen(played, (next) => loseLp(next, one, amount, { kind: "suffer", who, condition, amount }));
  }
  return played;
}

export function gainLp(battle: Battle, target: Manifestation, amount: number): BattlePlayed {
  const value = Math.min(maxLp(battle.rules, target), target.lp.value + amount);
  return {
    state: withManifestation(battle, target.id, { lp: { value } }),
    events: [{ kind: "heal", who: target.id, amount: value - target.lp.value }],
  };
}
