// Reactions: to being hit, to a hit on a neighbour, and to falling. None sets off another.
import { andThen } from "../engine.ts";
import type { FlatEffect, Trigger } from "./ability.ts";
import { areAllies, isOnField, manifestationIn, withManifestation } from "./battle.ts";
import { gapBetween } from "./board.ts";
import { deliver, EFFECTS, receiverOf } from "./effects.ts";
import type { Battle, BattlePlayed, Manifestation } from "./state.ts";

/** A reaction that is about to be used. */
export interface Reaction {
  readonly owner: string;
  readonly effect: FlatEffect;
}

/** Its first reaction with this trigger, unless it has reacted in this round. */
export function readyReaction({ id, abilities, reacted }: Manifestation, trigger: Trigger): Reaction | null {
  if (reacted) return null;
  for (const ability of abilities)
    if (ability.kind === "reaction" && ability.trigger === trigger) return { owner: id, effect: ability.reaction };
  return null;
}

/** `attacker` is null for a fall that no Manifestation caused. `ally` is the neighbour who is hit. */
export function react(
  battle: Battle,
  { owner, effect }: Reaction,
  attacker: string | null,
  ally?: string,
): BattlePlayed {
  const { state, events } = deliver(withManifestation(battle, owner, { reacted: true }), effect, owner, attacker, ally);
  return { state, events: [{ kind: "reaction", who: owner }, ...events] };
}

/** Whether a reaction to a hit on a neighbour comes before that hit, to shield it or to take its place. */
export function comesFirst({ effect }: Pick<Reaction, "effect">): boolean {
  return EFFECTS[effect.kind].guards === true && receiverOf(effect) === "ally";
}

/** The reaction of the first ally beside a foe's target that has one. `allTargets` are those of the whole use. */
export function guardOf(
  battle: Battle,
  attacker: Manifestation,
  target: Manifestation,
  allTargets: readonly string[],
): Reaction | null {
  for (const one of battle.manifestations) {
    const reaction = readyReaction(one, "allyHit");
    if (!reaction || one.id === target.id || !isOnField(one)) continue;
    const isBeside = gapBetween(battle, one, target) <= 1;
    // One that the same burst catches cannot take another's share as well.
    const isBusy = reaction.effect.kind === "swap" && comesFirst(reaction) && allTargets.includes(one.id);
    if (isBeside && !isBusy && areAllies(battle, one, target) && !areAllies(battle, attacker, target)) return reaction;
  }
  return null;
}

/** Adds the reactions of those whose falls are among the events. `feller` is the Manifestation that caused them. */
export function withFallReactions(played: BattlePlayed, feller: string | null): BattlePlayed {
  let all = played;
  for (const { kind, who } of played.events) {
    const reaction = kind === "fall" && readyReaction(manifestationIn(all.state, who), "falls");
    if (reaction) all = andThen(all, (next) => react(next, reaction, who === feller ? null : feller));
  }
  return all;
}
