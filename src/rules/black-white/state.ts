// The state of a Black/White encounter. It is plain data, and a character's stored fields have the same names.
import type { Played } from "../engine.ts";
import { type Reason, Refusal } from "../refusal.ts";
import type { Fight } from "../turn-order.ts";
import { type Action, type Character, type Fortress, isGone, type StandingDefence } from "./character.ts";
import type { Attack, Hit, WoundRule } from "./hit.ts";
import type { OrigamiUses } from "./origami.ts";
import type { ChallengeOutcome } from "./outcome.ts";
import type { Bonuses } from "./pool.ts";
import { actionsLeft, currentTurn } from "./turn.ts";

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
  const found = characters.find((character) => character.id === id);
  if (!found) throw new Refusal("targetGone");
  return found;
}

export function withCharacters(encounter: Encounter, ...changed: readonly Character[]): Encounter {
  const characters = encounter.characters.map((old) => changed.find(({ id }) => id === old.id) ?? old);
  return { ...encounter, characters };
}

/** The targets that an attack has still to land on. */
export function pendingTargets({ targets, resolved, limit }: OpenAttack): string[] {
  return resolved.length >= limit ? [] : targets.filter((id) => !resolved.includes(id));
}

/** The objections to a character's acting at all, and to its taking these actions. */
export function whyNotAct(encounter: Encounter, who: string, actions: readonly Action[] = []): Reason[] {
  const character = characterIn(encounter, who);
  const left = actionsLeft(character.turn, currentTurn(encounter.fight, character));
  const used = actions.filter((action) => !left.includes(action)).map((action) => `actionUsed.${action}` as const);
  return isGone(character) ? ["gone", ...used] : used;
}
