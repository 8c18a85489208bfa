// The exact odds of what an ability does.
import { effectAt, type FlatEffect, isHit, type Payload } from "../../rules/manifest/ability.ts";
import { EFFECTS, effectsOf, receiverOf } from "../../rules/manifest/effects.ts";
import { land } from "../../rules/manifest/hit.ts";
import { withBonus } from "../../rules/manifest/modifiers.ts";
import type { Score } from "../../rules/manifest/power-roll.ts";
import type { Battle, BattlePlayed, Manifestation } from "../../rules/manifest/state.ts";
import { sum } from "../../rules/numbers.ts";
import { expected, type ScoreChance } from "./power-roll.ts";

/** One way in which an ability can land: the battle that it leaves, what happened, and its chance. */
export interface Landing extends BattlePlayed {
  readonly chance: number;
}

/** The same outcomes, after the user's `bonusOf`. */
export function afterModifiers(outcomes: readonly ScoreChance[], bonus: Score): ScoreChance[] {
  return outcomes.map((outcome) => {
    // The lab calls this often, and a spread here costs more than all the rest.
    const { power, sync } = withBonus(outcome, bonus);
    return { power, sync, chance: outcome.chance };
  });
}

function damageIn(effect: FlatEffect): number {
  return EFFECTS[effect.kind].isDamage && receiverOf(effect) === "target" ? effect.amount : 0;
}

/** The mean damage. This leaves out the target's conditions and passives, so that it tells a player nothing hidden. */
export function expectedDamage(outcomes: readonly ScoreChance[], payload: Payload): number {
  return expected(outcomes, (score) => sum(effectsOf(payload, score).map(damageIn)));
}

/** The mean amount of the effect that one score drives. */
export function expectedAmount(outcomes: readonly ScoreChance[], payload: Payload, driver: keyof Score): number {
  return expected(outcomes, (score) => effectAt(payload[driver], score[driver]).amount);
}

/**
 * Every way in which a roll with these outcomes can land on a target, with reactions and all. `allTargets` are those of
 * the whole use, none of whom can take this one's place.
 */
export function landingOdds(
  battle: Battle,
  user: Manifestation,
  target: Manifestation,
  payload: Payload,
  outcomes: readonly ScoreChance[],
  allTargets: readonly string[] = [target.id],
): Landing[] {
  // Many scores come to the same effects, and each of those is played once.
  const groups = new Map<number, { score: Score; chance: number }>();
  const rankOf = (driver: keyof Score, score: Score): number =>
    score[driver] > 0 ? 1 + (payload[driver].kind === "none" ? 0 : effectAt(payload[driver], score[driver]).amount) : 0;
  for (const score of outcomes) {
    const key = rankOf("power", score) * 2 ** 20 + rankOf("sync", score);
    groups.set(key, { score, chance: (groups.get(key)?.chance ?? 0) + score.chance });
  }
  return [...groups.values()].map(({ score, chance }) => {
    const { state, events } = land(battle, user, target, effectsOf(payload, score), isHit(payload, score), allTargets);
    return { state, events, chance };
  });
}
