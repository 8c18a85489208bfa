import type { Energy, Faction } from "./energy.ts";

export const QUALITIES = [
  "offensive",
  "defensive",
  "enduring",
  "constructive",
  "perceptive",
  "seductive",
  "consuming",
] as const;
export type Quality = (typeof QUALITIES)[number];

export const AREAS = ["primary", "secondary", "void"] as const;
export type Area = (typeof AREAS)[number];

export const HEALTH = ["healthy", "hurting", "wounded", "struggling", "vulnerable"] as const;
export const VULNERABLE = HEALTH.length - 1;

export const SPIRIT_KINDS = ["ordinary", "psychopomp"] as const;
export const CORPOREALITY = 10;

export const POWERS = [
  "talons",
  "breathWeapon",
  "track",
  "lure",
  "scentOfGuilt",
  "ghostlyMobility",
  "whisperedPresence",
  "devour",
] as const;
export type Power = (typeof POWERS)[number];

/** What a Power is made of. A GM's own Power is just these parts. */
export interface PowerParts {
  /** The two ratings that it adds, which are the same for a doubling. With none, the roll keeps its own Quality. */
  readonly qualities: readonly Quality[];
  /** The levels that it adds to an attack. */
  readonly levels: number;
  /** The one or two Qualities that answer it in an opposed roll, or none. */
  readonly opposedBy: readonly Quality[];
  /** In points of the colour that pays for Powers. */
  readonly cost: number;
}

/** One of the game's eight Powers, or a GM's own. */
export type AnyPower = Power | PowerParts;

export const ACTIONS = ["offensive", "defensive"] as const;
export type Action = (typeof ACTIONS)[number];

/** Which of its two actions a character has used, and the key of the turn in which it did. */
export interface ActionsUsed extends Readonly<Record<Action, boolean>> {
  readonly key: string | null;
}

/** Who was shown a roll: everyone, only some, or only the GM and not even the roller. */
export type Secrecy = "public" | "private" | "blind";

/** A defensive Challenge that a character has made. */
export interface StandingDefence {
  readonly id: string;
  readonly secrecy: Secrecy;
  readonly total: number;
  readonly block: boolean;
  readonly fortress: boolean;
  /** The attack that it was rolled against. */
  readonly answers: string | null;
  /** Whom it shields from that attack, if not its own roller. */
  readonly protects?: string;
  /** The fight, and the round of the defender's turn, in which it was rolled. Null outside a fight. */
  readonly during: { readonly fight: string; readonly round: number } | null;
}

/** The roll that unleashed Fortress, and the tracker's turn for which it holds. */
export interface Fortress {
  readonly id: string;
  readonly secrecy: Secrecy;
  readonly moment: string;
}

/** The best Skill and the best Adder for one kind of roll. */
export interface Edge {
  readonly skill: Area | "none";
  readonly adder: number;
}

/** What a character's items let it bring to a Challenge. */
export interface Kit {
  readonly skills: readonly Area[];
  readonly origami: readonly { readonly id: string; readonly qualities: readonly Quality[] }[];
  readonly powers: readonly AnyPower[];
  readonly adders: readonly number[];
  readonly attack: Edge;
  readonly defence: Edge;
}

interface CharacterBase {
  readonly id: string;
  readonly side: string;
  readonly kit: Kit;
  readonly qualities: Readonly<Record<Quality, number>>;
  readonly energy: Energy;
  readonly wounds: number;
  /** The dice that wounds take, where something has made that other than one each. */
  readonly woundDice?: number;
  /** Whether Whispered Presence is in force. */
  readonly whispering: boolean;
  readonly turn: ActionsUsed;
  /** The fight and the round in which its latest turn began. */
  readonly fight: { readonly key: string | null; readonly round: number };
  /** Oldest first. */
  readonly defences: readonly StandingDefence[];
  readonly fortress: Fortress | null;
}

export interface SoulAgent extends CharacterBase {
  readonly type: "soulAgent";
  readonly faction: Faction;
  /** Levels that a Geistesser's Black has already taken. */
  readonly absorbed: number;
  readonly dead: boolean;
  readonly paper: boolean;
  readonly origami: { readonly unfurled: string | null; readonly uses: number };
}

export interface Spirit extends CharacterBase {
  readonly type: "spirit";
  readonly kind: (typeof SPIRIT_KINDS)[number];
  readonly corporeality: { readonly value: number; readonly max: number };
  readonly exorcised: boolean;
}

export type Character = SoulAgent | Spirit;

/** The faction whose flow of Energy a character has. A Spirit has the Society's. */
export function flowOf(character: Character): Faction {
  return character.type === "soulAgent" ? character.faction : "society";
}

/** Whether it has the health track, which an ordinary Spirit lacks. */
export function hasTrack(character: Character): boolean {
  return character.type === "soulAgent" || character.kind === "psychopomp";
}

/** Whether it is dead or exorcised. */
export function isGone(character: Character): boolean {
  return character.type === "soulAgent" ? character.dead : character.exorcised;
}

/** Whether it can fight on. A Spirit with no Corporeality cannot, though it has yet to be exorcised. */
export function isStanding(character: Character): boolean {
  return !isGone(character) && (character.type === "soulAgent" || character.corporeality.value > 0);
}

/** The levels that a Geistesser's Black can still take. */
export function extraLevels(character: Character): number {
  if (character.type !== "soulAgent" || character.faction !== "geistesser") return 0;
  return Math.max(0, character.energy.black - character.absorbed);
}

type Draft<Kind> = { -readonly [Field in keyof Kind]: Kind[Field] };

/**
 * A copy that a rule may fill in before it hands it on. The fields are spelt out, so that every character has one of two
 * shapes: the lab plays many times slower on spread copies.
 */
export function copyOf<Kind extends Character>(character: Kind): Draft<Kind>;
export function copyOf(old: Character): Character {
  const { id, side, kit, qualities, energy, wounds, woundDice, whispering, turn, fight, defences, fortress } = old;
  // oxfmt-ignore
  const copy: Draft<Character> = old.type === "soulAgent"
    ? { type: old.type, id, side, kit, qualities, energy, wounds, whispering, turn, fight, defences, fortress,
        faction: old.faction, absorbed: old.absorbed, dead: old.dead, paper: old.paper, origami: old.origami }
    : { type: old.type, id, side, kit, qualities, energy, wounds, whispering, turn, fight, defences, fortress,
        kind: old.kind, corporeality: old.corporeality, exorcised: old.exorcised };
  if (woundDice !== undefined) copy.woundDice = woundDice;
  return copy;
}

export function withEnergy<Kind extends Character>(character: Kind, energy: Kind["energy"]): Kind {
  const next = copyOf(character);
  next.energy = energy;
  return next;
}

/** Heals to Healthy, which also restores a Geistesser's extra levels. */
export function heal(character: Character): Character {
  const healed = copyOf(character);
  healed.wounds = 0;
  if (healed.type === "soulAgent") healed.absorbed = 0;
  return healed;
}
