// What a rolled ability does to one target.
import { andThen, withoutEvents } from "../engine.ts";
import type { FlatEffect } from "./ability.ts";
import { isOnField, manifestationIn, withStats } from "./battle.ts";
import { deliverAll } from "./effects.ts";
import { isCaustic, lower, raise } from "./emotions.ts";
import { comesFirst, guardOf, react, type Reaction, readyReaction, withFallReactions } from "./reactions.ts";
import type { Battle, BattlePlayed, Manifestation } from "./state.ts";

/** The attacker's Agent raises a stat and then the target's lowers one, also when both are the same Agent. */
function causticChange(battle: Battle, attacker: Manifestation, target: Manifestation): BattlePlayed {
  const { rules } = battle;
  const raised = withStats(battle, attacker.team, (stats) => raise(stats, attacker.emotion, rules, rules.causticStep));
  return {
    state: withStats(raised, target.team, (stats) => lower(stats, target.emotion, rules, rules.causticStep)),
    events: [{ kind: "caustic", who: target.id }],
  };
}

/** The reactions after a hit: of those who fell, of a target that still stands, and of a guard that has waited. */
function withReactions(start: BattlePlayed, user: string, targetId: string, guard: Reaction | null): BattlePlayed {
  let played = withFallReactions(start, user);
  const target = manifestationIn(played.state, targetId);
  const own = isOnField(target) && targetId !== user && readyReaction(target, "hit");
  if (own) played = andThen(played, (next) => react(next, own, user));
  if (guard && isOnField(manifestationIn(played.state, guard.owner)))
    played = andThen(played, (next) => react(next, guard, user, targetId));
  return played;
}

/**
 * In order: a guard who steps in, the effects, the caustic change, and reactions. `isHit` says that it is an attack with
 * POWER of 1 or more. Anything else has only its effects, and the reactions of those whom it fells.
 */
export function land(
  battle: Battle,
  user: Manifestation,
  aimedAt: Manifestation,
  effects: readonly FlatEffect[],
  isHit: boolean,
  allTargets: readonly string[],
): BattlePlayed {
  if (!isHit) return withFallReactions(deliverAll(withoutEvents(battle), effects, user.id, aimedAt.id), user.id);
  const guard = guardOf(battle, user, aimedAt, allTargets);
  const early = guard && comesFirst(guard) ? react(battle, guard, user.id, aimedAt.id) : null;
  const hasSwapped = guard && early?.events.some(({ kind }) => kind === "swap");
  const target = hasSwapped ? manifestationIn(battle, guard.owner) : aimedAt;
  let played = deliverAll(early ?? withoutEvents(battle), effects, user.id, target.id);
  if (isCaustic(battle.rules, user.emotion, target.emotion))
    played = andThen(played, (next) => causticChange(next, user, target));
  return withReactions(played, user.id, target.id, early ? null : guard);
}
