// Attacks that share one card, as a mob's do, and those that a played turn leaves open.
import { levelsCarried } from "../../../rules/black-white/hit.ts";
import type { OpenAttack } from "../../../rules/black-white/state.ts";
import type { Card } from "../../core/cards/card.ts";
import { appliedTo } from "../../core/cards/follow-ups.ts";
import type { ActorRef } from "../../core/documents/lookup.ts";

export interface StoredAttack {
  readonly attack: OpenAttack;
  readonly attacker: ActorRef;
  /** Whether the attacker has offered a point to make a Strike kill. */
  readonly kill: boolean;
}

/** A card's attacks as they stand, the strongest first. All those on one target land together. */
export function attacksAsTheyStand(
  card: Card,
  stored: readonly StoredAttack[],
): (StoredAttack & { isReadable: boolean; card: Card })[] {
  const applied = appliedTo(card);
  const isReadable = card.parent.isContentVisible;
  const together = stored.map(({ attack }) => attack.id);
  const strength = ({ attack }: StoredAttack): number =>
    attack.strike ? Number.MAX_SAFE_INTEGER : levelsCarried(attack);
  return (card.isUndone ? [] : stored)
    .map((one) => {
      const resolved = one.attack.targets.filter((target) => applied.includes(target));
      return { ...one, isReadable, card, attack: { ...one.attack, resolved, together } };
    })
    .toSorted((one, other) => strength(other) - strength(one));
}
