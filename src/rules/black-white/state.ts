// The state of a Black/White encounter. It is plain data, and a character's stored fields have the same names.
import type { Played } from "../engine.ts";
import { type Reason, Refusal } from "../refusal.ts";
import type { Fight } from "../turn-order.ts";
import { type Action, type Character, type Fortress, isGone, type StandingDefence } from "./character.ts";
import type { Attack, Hit, WoundRule } from "./hit.ts";
import type { OrigamiUses } from "./origami.ts";
import { type ChallengeOutcome, targetsAllowed } from "./outcome.ts";
import type { Bonuses } from "./pool.ts";
import { hasAction } from "./turn.ts";

/** When an attack was rolled: in which fight, and in which round's turn each of those in it then was. */
export interface AttackTime {
  readonly fight: string;
  readonly turns: readonly { readonly who: string; readonly round: number }[];
}

/** An attack that has been rolled, and lands as it is resolved on each target. */
export interface OpenAttack extends Omit<Attack, "kill"> {
  readonly id: string;
  readonly who: string;
  /** Whether the attacker kept a point with which to make a Strike kill. */
  readonly mayKill: boolean;
  readonly targets: readonly string[];
  /** How many of the targets it can land on. */
  readonly limit: number;
  readonly resolved: readonly string[];
  readonly time: AttackTime | null;
  /** The ids of the attacks that came with it, as a mob's do. A defence against one of them meets it too. */
  readonly together?: readonly string[];
}

export interface Encounter {
  readonly rules: { readonly wounds: WoundRule; readonly bonuses: Bonuses; readonly origamiUses: OrigamiUses };
  readonly fight: Fight | null;
  readonly characters: readonly Character[];
  readonly attacks: readonly OpenAttack[];
  /** How many Challenges have been rolled, which numbers the next. */
  readonly rolled: number;
}

export interface HitEvent extends Omit<Hit, "target"> {
  readonly kind: "hit";
  readonly who: string;
  readonly defence: StandingDefence | null;
  /** Who rolled that defence, if not the target. */
  readonly protector: string | null;
  /** The roll whose Fortress took the wounds away. */
  readonly fortress: Pick<Fortress, "id" | "secrecy"> | null;
}

export type EncounterEvent =
  | HitEvent
  | { readonly kind: "challenge"; readonly who: string; readonly outcome: ChallengeOutcome }
  | { readonly kind: "unfurls" | "staysFolded"; readonly who: string };

export type EncounterPlayed = Played<Encounter, EncounterEvent>;

export function characterIn({ characters }: Encounter, id: string): Character {
  for (const character of characters) if (character.id === id) return character;
  throw new Refusal("targetGone");
}

/** The state with some of its parts replaced. As in `copyOf`, the fields are spelt out for speed. */
export function withParts(
  encounter: Encounter,
  characters: Encounter["characters"],
  { fight, attacks, rolled }: Pick<Encounter, "fight" | "attacks" | "rolled"> = encounter,
): Encounter {
  return { rules: encounter.rules, fight, characters, attacks, rolled };
}

/** The list of characters, with new versions of one or two of them. */
export function replacing({ characters }: Encounter, one: Character, other = one): Character[] {
  return characters.map((old) => (old.id === one.id ? one : old.id === other.id ? other : old));
}

export function withCharacters(encounter: Encounter, one: Character, other = one): Encounter {
  return withParts(encounter, replacing(encounter, one, other));
}

/** The targets that an attack has still to land on. */
export function pendingTargets({ targets, resolved, limit }: OpenAttack): readonly string[] {
  if (resolved.length >= limit) return [];
  return resolved.length === 0 ? targets : targets.filter((id) => !resolved.includes(id));
}

/** The objections to a character's acting at all, and to its taking these actions. */
export function whyNotAct(encounter: Encounter, who: string, actions: readonly Action[] = []): Reason[] {
  const character = characterIn(encounter, who);
  const reasons: Reason[] = isGone(character) ? ["gone"] : [];
  for (const action of actions)
    if (!hasAction(encounter.fight, character, action)) reasons.push(`actionUsed.${action}`);
  return reasons;
}

/** What an attack's dice give it. */
export function attackOf(outcome: ChallengeOutcome): Pick<OpenAttack, "total" | "strike" | "limit"> {
  return { total: outcome.total, strike: outcome.ultimate === "strike", limit: targetsAllowed(outcome) };
}
