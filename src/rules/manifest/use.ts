// What follows a roll or the use of an item: Boost, and resolving it on each target.
import { andThen, withoutEvents } from "../engine.ts";
import { type Reason, Refusal } from "../refusal.ts";
import type { FlatEffect } from "./ability.ts";
import { canBeHit } from "./aim.ts";
import {
  isOnField,
  manifestationIn,
  teamIn,
  teamOf,
  unitIn,
  withBattle,
  withManifestation,
  withStats,
  withTurn,
} from "./battle.ts";
import type { CommandHandler } from "./commands.ts";
import { applyEffect, EFFECTS, effectsOf } from "./effects.ts";
import { addToStat, isCaustic, lower, raise, statOf } from "./emotions.ts";
import { drawIntoFight, fightKeyOf } from "./fight.ts";
import { type Score, scoreOf } from "./power-roll.ts";
import type { AbilityUse, Battle, BattlePlayed, Manifestation, Team, Use } from "./state.ts";

/** An id that differs from that of every use which this turn has paid for, or has had free Moves from. */
export function newUseId({ turn }: Team): string {
  return `${turn.movesFrom.length}-${turn.actions}-${turn.acted.length}-${turn.pool.length}`;
}

export function assertCanBeHit(battle: Battle, id: string): void {
  if (!canBeHit(battle, manifestationIn(battle, id))) throw new Refusal("targetOffTheField");
}

function useIn({ use }: Battle): Use {
  if (!use) throw new Refusal("nothingToApply");
  return use;
}

/** Spells out each field, for the same reason as `withBattle`. */
function copyUse(use: AbilityUse, resolved: readonly string[], boost: Score): AbilityUse {
  const { kind, id, user, fight, turn, burst, targets, payload, dice, parts, mayBoost } = use;
  return { kind, id, user, fight, turn, burst, targets, resolved, payload, dice, parts, mayBoost, boost };
}

/** Objects to going on with a use once its user has left the fight in which it was made. */
export function objectionsToUse(battle: Battle): Reason[] {
  const { fight, user } = useIn(battle);
  return fight !== null && fight !== fightKeyOf(battle, teamOf(battle, unitIn(battle, user))) ? ["fightOver"] : [];
}

/** Boost closes at the first target, so that every target gets the same numbers. */
export function isBoostOpen(use: Use): boolean {
  return use.kind === "ability" && use.mayBoost && use.resolved.length === 0;
}

/** A point of the stat for the user's Type buys +1 to POWER or SYNC. */
export const BOOST: CommandHandler<"boost"> = {
  objections: objectionsToUse,
  play: (battle, { power, sync }) => {
    const use = useIn(battle);
    if (use.kind !== "ability" || !battle.rules.boost) throw new Refusal("noBoost");
    const { team, emotion } = manifestationIn(battle, use.user);
    const { wild, stats } = teamIn(battle, team);
    if (wild) throw new Refusal("wild");
    if (!isBoostOpen(use)) throw new Refusal("boostClosed");
    const points = power + sync;
    if (!Number.isInteger(power) || !Number.isInteger(sync) || Math.min(power, sync) < 0 || points === 0)
      throw new Refusal("badBoost");
    if (points > statOf(stats, emotion)) throw new Refusal("boostBeyondStat", { held: stats[emotion] });
    const boost = { power: use.boost.power + power, sync: use.boost.sync + sync };
    const paid = withStats(drawIntoFight(battle, team), team, () => addToStat(stats, emotion, -points));
    return withoutEvents(withBattle(paid, { use: copyUse(use, use.resolved, boost) }));
  },
};

/** The attacker's Agent raises a stat and then the target's lowers one, also when both are the same Agent. */
function causticChange(battle: Battle, attacker: Manifestation, target: Manifestation): BattlePlayed {
  const raised = withStats(battle, attacker.team, (stats) => raise(stats, attacker.emotion, battle.rules));
  return {
    state: withStats(raised, target.team, (stats) => lower(stats, target.emotion, battle.rules)),
    events: [{ kind: "caustic", who: target.id }],
  };
}

function react(battle: Battle, who: string, attacker: string): BattlePlayed {
  const owner = manifestationIn(battle, who);
  const reaction = owner.abilities.find(({ kind }) => kind === "reaction")?.reaction;
  if (!reaction || owner.reacted || !isOnField(owner) || who === attacker) return withoutEvents(battle);
  const { state, events } = applyEffect(withManifestation(battle, who, { reacted: true }), reaction, who, attacker);
  return { state, events: [{ kind: "reaction", who }, ...events] };
}

function isForUser({ kind }: FlatEffect): boolean {
  return EFFECTS[kind].meantFor === "user";
}

/**
 * Applies a use's effects to one target. An effect that is meant for the user comes once for the whole use. The turn's
 * `movesFrom` records that it came, so that undoing this result makes it due again.
 */
function applyEffects(battle: Battle, use: Use, effects: readonly FlatEffect[], target: string): BattlePlayed {
  let played: BattlePlayed = withoutEvents(battle);
  let due = effects;
  if (effects.some(isForUser)) {
    const { id, turn } = teamOf(battle, unitIn(battle, use.user));
    const inItsTurn = turn.key !== null && turn.key === use.turn;
    const given = inItsTurn ? turn.movesFrom.includes(use.id) : use.resolved.length > 0;
    if (given) due = effects.filter((effect) => !isForUser(effect));
    else if (inItsTurn) played = withoutEvents(withTurn(battle, id, { movesFrom: [...turn.movesFrom, use.id] }));
  }
  for (const effect of due) played = andThen(played, (next) => applyEffect(next, effect, use.user, target));
  return played;
}

/** In order: the POWER effect, the SYNC effect, the caustic change, and the target's reaction. */
export const RESOLVE: CommandHandler<"resolve"> = {
  objections: objectionsToUse,
  play: (before, { target }) => {
    const use = useIn(before);
    if (!use.targets.includes(target)) throw new Refusal("notTargeted");
    if (use.resolved.includes(target)) throw new Refusal("alreadyApplied");
    if (!use.burst && use.resolved.length > 0) throw new Refusal("tooManyTargets", { count: 1 });
    if (use.burst && target === use.user) throw new Refusal("selfTarget");
    const [source, receiver] = [unitIn(before, use.user), unitIn(before, target)];
    if ("team" in receiver) assertCanBeHit(before, target);

    const joined = drawIntoFight(drawIntoFight(before, teamOf(before, source).id), teamOf(before, receiver).id);
    const resolved = [...use.resolved, target];
    const battle = withBattle(joined, {
      use: use.kind === "item" ? { ...use, resolved } : copyUse(use, resolved, use.boost),
    });
    if (use.kind === "item") return applyEffects(battle, use, [use.effect], target);
    if (!use.payload || !("team" in source && "team" in receiver)) throw new Refusal("nothingToApply");

    const score = scoreOf(use.parts, use.boost);
    let played = applyEffects(battle, use, effectsOf(use.payload, score), target);
    if (!use.payload.attack || score.power < 1) return played;
    if (isCaustic(source.emotion, receiver.emotion, score.power))
      played = andThen(played, (next) => causticChange(next, source, receiver));
    return andThen(played, (next) => react(next, target, use.user));
  },
};
