// What follows a roll, an item or a capture: Boost, and resolving it on each target.
import { withoutEvents } from "../engine.ts";
import { type Reason, Refusal } from "../refusal.ts";
import { type FlatEffect, isHit } from "./ability.ts";
import { assertCanBeHit } from "./aim.ts";
import { isAtLimit } from "./allowance.ts";
import { manifestationIn, teamIn, teamOf, unitIn, withBattle, withStats, withTurn } from "./battle.ts";
import { resolveCapture } from "./capture.ts";
import type { CommandHandler } from "./commands.ts";
import { applyEffect, effectsOf, receiverOf } from "./effects.ts";
import { addToStat, spendable } from "./emotions.ts";
import { drawIntoFight, fightKeyOf } from "./fight.ts";
import { land } from "./hit.ts";
import { type Score, scoreOf } from "./power-roll.ts";
import { withFallReactions } from "./reactions.ts";
import { type AbilityUse, type Battle, isBoostOpen, type Use } from "./state.ts";

function useIn({ use }: Battle): Use {
  if (!use) throw new Refusal("nothingToApply");
  return use;
}

/** Spells out each field, for the same reason as `withBattle`. */
function copyUse(use: AbilityUse, resolved: readonly string[], boost: Score): AbilityUse {
  const { kind, id, user, fight, turn, limit, targets, payload, dice, parts, mayBoost } = use;
  return { kind, id, user, fight, turn, limit, targets, resolved, payload, dice, parts, mayBoost, boost };
}

/** Objects to going on with a use once its user has left the fight in which it was made. */
export function objectionsToUse(battle: Battle): Reason[] {
  const { fight, user } = useIn(battle);
  return fight !== null && fight !== fightKeyOf(battle, teamOf(battle, unitIn(battle, user))) ? ["fightOver"] : [];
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
    const held = spendable(stats, emotion, battle.rules);
    if (points > held) throw new Refusal("boostBeyondStat", { held });
    const boost = { power: use.boost.power + power, sync: use.boost.sync + sync };
    const paid = withStats(drawIntoFight(battle, team), team, () => addToStat(stats, emotion, -points));
    return withoutEvents(withBattle(paid, { use: copyUse(use, use.resolved, boost) }));
  },
};

function isForTarget(effect: FlatEffect): boolean {
  return receiverOf(effect) === "target";
}

/**
 * The effects that are due on this target. One that goes to the user or an ally comes once for the whole use. The turn's
 * `movesFrom` records that it came, so that undoing this result makes it due again.
 */
function dueEffects(battle: Battle, use: Use, effects: readonly FlatEffect[]): [Battle, readonly FlatEffect[]] {
  if (effects.every(isForTarget)) return [battle, effects];
  const { id, turn } = teamOf(battle, unitIn(battle, use.user));
  const inItsTurn = turn.key !== null && turn.key === use.turn;
  if (inItsTurn ? turn.movesFrom.includes(use.id) : use.resolved.length > 0)
    return [battle, effects.filter(isForTarget)];
  return [inItsTurn ? withTurn(battle, id, { movesFrom: [...turn.movesFrom, use.id] }) : battle, effects];
}

export const RESOLVE: CommandHandler<"resolve"> = {
  objections: objectionsToUse,
  play: (before, { target }) => {
    const use = useIn(before);
    if (!use.targets.includes(target)) throw new Refusal("notTargeted");
    if (use.resolved.includes(target)) throw new Refusal("alreadyApplied");
    if (isAtLimit(use)) throw new Refusal("tooManyTargets", { count: use.resolved.length });
    if (use.limit === null && target === use.user) throw new Refusal("selfTarget");
    const [source, receiver] = [unitIn(before, use.user), unitIn(before, target)];
    if ("team" in receiver) assertCanBeHit(before, target);

    const joined = drawIntoFight(drawIntoFight(before, teamOf(before, source).id), teamOf(before, receiver).id);
    const resolved = [...use.resolved, target];
    const battle = withBattle(joined, {
      use: use.kind === "ability" ? copyUse(use, resolved, use.boost) : { ...use, resolved },
    });
    if (use.kind === "capture") return resolveCapture(battle, use, manifestationIn(battle, target));
    if (use.kind === "item") {
      const [state, [effect]] = dueEffects(battle, use, [use.effect]);
      return effect ? withFallReactions(applyEffect(state, effect, use.user, target), null) : withoutEvents(state);
    }
    if (!use.payload || !("team" in source && "team" in receiver)) throw new Refusal("nothingToApply");
    const score = scoreOf(use.parts, use.boost);
    const [state, effects] = dueEffects(battle, use, effectsOf(use.payload, score));
    return land(state, source, receiver, effects, isHit(use.payload, score), use.targets);
  },
};
