// What is added to the dice of a Power Roll: passives, Focus and conditions.
import { count, type Part } from "../numbers.ts";
import { passiveBonus } from "./ability.ts";
import { teamIn } from "./battle.ts";
import { levelOf, totalOf } from "./conditions.ts";
import type { Score, ScoreParts } from "./power-roll.ts";
import type { Rules } from "./rulesets.ts";
import type { Battle, Manifestation } from "./state.ts";

/** The bonus to POWER for the size of an Agent's team. The fallen still count, and one just captured does not. */
export function focusOf(battle: Battle, { team }: Pick<Manifestation, "team">): number {
  const { rules, manifestations } = battle;
  if (!rules.focus || teamIn(battle, team).wild) return 0;
  return rules.focusBonus[count(manifestations, (one) => one.team === team && !one.captured) - 1] ?? 0;
}

/** All that is added to a Manifestation's POWER and SYNC. `focus` is its `focusOf`. */
export function bonusOf({ conditionsWith }: Rules, { abilities, conditions }: Manifestation, focus: number): Score {
  return {
    power: passiveBonus(abilities, "power") + focus + totalOf(conditionsWith.power, conditions),
    sync: passiveBonus(abilities, "sync") + totalOf(conditionsWith.sync, conditions),
  };
}

/** Neither score goes below 0. */
export function withBonus(rolled: Score, bonus: Score): Score {
  return { power: Math.max(0, rolled.power + bonus.power), sync: Math.max(0, rolled.sync + bonus.sync) };
}

/** What some dice come to for a Manifestation, before any Boost. */
export function modifiedScore(battle: Battle, user: Manifestation, rolled: Score): Score {
  return withBonus(rolled, bonusOf(battle.rules, user, focusOf(battle, user)));
}

function partsOf(battle: Battle, user: Manifestation, score: keyof Score, rolled: number, focus: number): Part[] {
  const amounts = battle.rules.conditionsWith[score];
  const passive = passiveBonus(user.abilities, score);
  const parts = [
    { source: "dice", amount: rolled },
    { source: "passive", amount: passive },
  ];
  if (focus > 0) parts.push({ source: "focus", amount: focus });
  // Penalties that would take the score below 0 are cut short by so much.
  let excess = Math.max(0, -(rolled + passive + focus + totalOf(amounts, user.conditions)));
  for (const { id, amount } of amounts) {
    if (levelOf(user.conditions, id) === 0) continue;
    const cut = Math.min(excess, Math.max(0, -amount));
    excess -= cut;
    parts.push({ source: id, amount: amount + cut });
  }
  return parts;
}

/** The `modifiedScore`, with the source of each part. A condition's source is its id. */
export function scoreParts(battle: Battle, user: Manifestation, rolled: Score): ScoreParts {
  return {
    power: partsOf(battle, user, "power", rolled.power, focusOf(battle, user)),
    sync: partsOf(battle, user, "sync", rolled.sync, 0),
  };
}
