// What answering and applying need to know of an attack, whatever kind of card holds it.
import { type OpenAttack, pendingTargets } from "../../../rules/black-white/state.ts";
import { type Card, cardWithId } from "../../core/cards/card.ts";
import type { ActorRef } from "../../core/documents/lookup.ts";
import { latest } from "../../core/models/latest.ts";
import { PlayedTurnCard } from "../../shared/program/card-model.ts";
import { attacksAsTheyStand, type StoredAttack } from "../volley/stored.ts";
import { cardIdOf } from "./roll-ids.ts";

/** An attack on a card, as it was when it was read. */
export interface PostedAttack {
  /** Its id is the card's, or a `rollId` on a card that holds several. */
  readonly attack: OpenAttack;
  readonly attacker: ActorRef;
  /** Whether this user may read its total. */
  readonly isReadable: boolean;
  /** Whether the attacker has offered a point to make a Strike kill. */
  readonly kill: boolean;
  readonly card: Card;
}

/** A card whose attacks can be answered and applied. */
export interface HoldsAttacks {
  /** None once it has been undone. */
  readonly postedAttacks: readonly PostedAttack[];
}

function holdsAttacks(card: Card): card is Card & HoldsAttacks {
  return "postedAttacks" in card;
}

export function attacksOn(card: Card): readonly PostedAttack[] {
  const fresh = latest(card);
  if (holdsAttacks(fresh)) return fresh.postedAttacks;
  if (!(fresh instanceof PlayedTurnCard) || fresh.playing) return [];
  // Only Black/White's played turns leave attacks open, and they store them in this shape.
  return attacksAsTheyStand(fresh, fresh.attacks as unknown as StoredAttack[]);
}

/** Those of a card's attacks that have still to land on this target. */
export function attacksAgainst(card: Card, target: string): PostedAttack[] {
  return attacksOn(card).filter(({ attack }) => pendingTargets(attack).includes(target));
}

/** The first of a card's attacks that has still to land on this target. Failing that its first, which the rules may refuse. */
export function attackAgainst(card: Card, target: string): PostedAttack | null {
  return attacksAgainst(card, target)[0] ?? attacksOn(card)[0] ?? null;
}

/** The card that a card's id or an attack's id names. */
export function cardNamed(id: unknown): Card | null {
  return typeof id === "string" ? cardWithId(cardIdOf(id)) : null;
}

/** The attack with this id. Given a card's id, it is that card's attack against `target`. */
export function attackNamed(id: unknown, target: string): PostedAttack | null {
  const card = cardNamed(id);
  if (!card) return null;
  return card.id === id
    ? attackAgainst(card, target)
    : (attacksOn(card).find(({ attack }) => attack.id === id) ?? null);
}
