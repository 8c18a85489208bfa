import { type Part, sumParts } from "../numbers.ts";
import { Refusal } from "../refusal.ts";
import {
  type Ability,
  effectAt,
  type FlatEffect,
  isRolled,
  passiveBonus,
  type ScaledEffect,
  scaleFor,
} from "./ability.ts";
import {
  type Agent,
  agentIn,
  type Battle,
  isOnField,
  type Manifestation,
  manifestationIn,
  withManifestation,
  withStats,
  withTurn,
} from "./battle.ts";
import { causticChange, isCaustic } from "./caustic.ts";
import { andThen, applyEffect, type Step } from "./effects.ts";
import { adjusted } from "./emotions.ts";
import { distance, type Square } from "./grid.ts";
import { investedIn } from "./pool.ts";
import type { Score } from "./power-roll.ts";
import type { Rules, Ruleset } from "./rulesets.ts";
import { isWaiting } from "./turn.ts";

/** An ability's effects with the numbers of one ruleset. */
export interface Payload {
  readonly attack: boolean;
  readonly power: ScaledEffect;
  readonly sync: ScaledEffect;
}

/** A use of an ability whose POWER and SYNC are final. */
export interface Use {
  readonly user: string;
  readonly payload: Payload;
  readonly score: Score;
}

export type Tally = Readonly<Record<keyof Score, readonly Part<"dice" | "passive" | "giddy">[]>>;

export function payloadOf(ability: Ability, ruleset: Ruleset): Payload {
  const { kind, power, sync } = ability;
  return { attack: kind === "attack", power: scaleFor(power, ruleset), sync: scaleFor(sync, ruleset) };
}

/** It is meant for friends. */
export function isHealing({ attack, power, sync }: Payload): boolean {
  return power.kind === "heal" || (!attack && sync.kind === "heal");
}

export function rangeOf({ abilities }: Manifestation, ability: Ability): number {
  return Math.max(0, ability.range + passiveBonus(abilities, "range"));
}

/** With no map, everything is in range. */
export function inRange(user: Manifestation, range: number, square: Square | null): boolean {
  return !user.square || !square || distance(user.square, square) <= range;
}

/** Until it is moved, a burst centres on its target. One with no range can only centre on its user. */
export function usualCentre<Place>(range: number, user: Place, target: Place): Place {
  return range > 0 ? target : user;
}

/** A burst catches allies too, and spares its user. */
export function isCaught(one: Manifestation, user: string, centre: Square, radius: number): boolean {
  return one.square !== null && distance(one.square, centre) <= radius && isOnField(one) && one.id !== user;
}

export function caughtInBurst(battle: Battle, user: string, centre: Square, radius: number): Manifestation[] {
  return battle.manifestations.filter((one) => isCaught(one, user, centre, radius));
}

export function assertCanUse(user: Manifestation, ability: Ability | null): void {
  if (!isOnField(user)) throw new Refusal("offTheField");
  if (ability && !isRolled(ability)) throw new Refusal("notRolled");
}

/** Why the turn has no room for this Manifestation to act, if it has none. A table may overrule it. */
export function whyNoAction(
  battle: Battle,
  user: Manifestation,
): "notYourTurn" | "noActions" | "noDice" | "acted" | null {
  const own = agentIn(battle, user.agent);
  const { turn } = own;
  if (!turn.key) return isWaiting(own) ? "notYourTurn" : null;
  if (!battle.rules.pool) return turn.actions > 0 ? null : "noActions";
  if (turn.acted.includes(user.id)) return "acted";
  return investedIn(turn, user.id).length > 0 ? null : "noDice";
}

export function payForAbility(battle: Battle, user: Manifestation): Battle {
  const { id, turn } = agentIn(battle, user.agent);
  if (!turn.key || whyNoAction(battle, user)) return battle;
  return withTurn(battle, id, battle.rules.pool ? { acted: [...turn.acted, user.id] } : { actions: turn.actions - 1 });
}

/** The roll, then passives, then Giddy. */
export function tally({ abilities, conditions }: Manifestation, rolled: Score): Tally {
  const power = passiveBonus(abilities, "power");
  const giddy = conditions.giddy > 0 && rolled.power + power > 0;
  return {
    power: [
      { source: "dice", amount: rolled.power },
      { source: "passive", amount: power },
      { source: "giddy", amount: giddy ? -1 : 0 },
    ],
    sync: [
      { source: "dice", amount: rolled.sync },
      { source: "passive", amount: passiveBonus(abilities, "sync") },
    ],
  };
}

export function scoreOf(parts: Readonly<Record<keyof Score, readonly Part[]>>, boost?: Score): Score {
  return { power: sumParts(parts.power) + (boost?.power ?? 0), sync: sumParts(parts.sync) + (boost?.sync ?? 0) };
}

export function mayBoost({ boost }: Rules, { wild }: Agent): boolean {
  return boost && !wild;
}

/** A point of the stat for the user's Type buys +1 to POWER or SYNC, and sets off no linked change. */
export function payForBoost(battle: Battle, user: Manifestation, points: number): Battle {
  const { wild, stats } = agentIn(battle, user.agent);
  if (!battle.rules.boost) throw new Refusal("noBoost");
  if (wild) throw new Refusal("wild");
  if (points > stats[user.emotion]) throw new Refusal("boostBeyondStat", { held: stats[user.emotion] });
  return withStats(battle, user.agent, () => adjusted(stats, user.emotion, -points));
}

/** The POWER effect, then the SYNC effect. Two damages are one hit, so Hollow and passives count once. */
export function effectsOf(payload: Payload, score: Score): FlatEffect[] {
  const power = effectAt(payload.power, score.power);
  const sync = effectAt(payload.sync, score.sync);
  if (power.kind === "damage" && sync.kind === "damage") return [{ ...power, amount: power.amount + sync.amount }];
  // Damage of 0 is still a hit, which Hollow makes worse.
  return [power, sync].filter(({ kind, amount }) =>
    amount > 0 ? kind !== "none" : kind === "damage" || kind === "text",
  );
}

function react(battle: Battle, ownerId: string, attacker: string): Step {
  const owner = manifestationIn(battle, ownerId);
  const reaction = owner.abilities.find(({ kind }) => kind === "reaction")?.reaction;
  if (!reaction || owner.reacted || !isOnField(owner) || ownerId === attacker) return { battle, events: [] };
  return andThen(
    { battle: withManifestation(battle, ownerId, { reacted: true }), events: [{ kind: "reaction", who: ownerId }] },
    (next) => applyEffect(next, reaction, ownerId, attacker),
  );
}

/** Settles a use on one target. Free Moves come once for the whole use, with its `first` target. */
export function resolveOn(battle: Battle, { user, payload, score }: Use, targetId: string, first: boolean): Step {
  const attacker = manifestationIn(battle, user);
  const target = manifestationIn(battle, targetId);
  if (!isOnField(target)) throw new Refusal("targetOffTheField");

  let step: Step = { battle, events: [] };
  for (const effect of effectsOf(payload, score)) {
    if (first || effect.kind !== "moves") step = andThen(step, (now) => applyEffect(now, effect, user, targetId));
  }
  if (!payload.attack || score.power < 1) return step;
  if (isCaustic(attacker.emotion, target.emotion, score.power)) {
    step = andThen(step, (now) => ({
      battle: causticChange(now, attacker, target),
      events: [{ kind: "caustic", who: targetId }],
    }));
  }
  return andThen(step, (now) => react(now, targetId, user));
}
