import { Refusal } from "../refusal.ts";
import {
  type AnyPower,
  type Character,
  flowOf,
  type Power,
  type PowerParts,
  type Quality,
  type Spirit,
} from "./character.ts";
import { type Colour, emptySlots, type Faction, recover, spend } from "./energy.ts";

/** The Powers that are rolled, and the two ratings that each adds. */
const POWER_QUALITIES: Partial<Record<Power, readonly [Quality, Quality]>> = {
  breathWeapon: ["offensive", "consuming"],
  track: ["perceptive", "perceptive"],
  lure: ["seductive", "seductive"],
  scentOfGuilt: ["perceptive", "seductive"],
  whisperedPresence: ["defensive", "enduring"],
};

export type OpposedPower = Extract<Power, "scentOfGuilt" | "whisperedPresence">;

/** How an opposed Power is answered: with which Qualities, and whether the one who answers is the one who resists. */
export const OPPOSITIONS: Record<OpposedPower, { qualities: readonly Quality[]; resists: boolean }> = {
  scentOfGuilt: { qualities: ["defensive", "enduring"], resists: true },
  whisperedPresence: { qualities: ["perceptive"], resists: false },
};

export function isOpposed(power: AnyPower | null): power is OpposedPower {
  return typeof power === "string" && power in OPPOSITIONS;
}

export const POWER_LEVELS = { min: 0, max: 4 };
export const POWER_COST = { min: 0, max: 4 };

export function partsOf(power: AnyPower): PowerParts {
  if (typeof power !== "string") return power;
  const opposedBy = isOpposed(power) ? OPPOSITIONS[power].qualities : [];
  return { qualities: POWER_QUALITIES[power] ?? [], levels: 0, opposedBy, cost: 1 };
}

/** Whether it is used as a Challenge's Power. Talons is declared beside one, so that it can join another. */
export function isRolled(power: AnyPower): boolean {
  const { qualities, levels, opposedBy } = partsOf(power);
  return qualities.length + levels + opposedBy.length > 0;
}

/** Whether the roll that answers an opposed Power beats it. A tie goes to whoever resists. */
export function answerWins(power: AnyPower, powerTotal: number, answerTotal: number): boolean {
  const resists = !isOpposed(power) || OPPOSITIONS[power].resists;
  return answerTotal === powerTotal ? resists : answerTotal > powerTotal;
}

/** A Soul Agent's faction, or a Spirit's kind. */
export type Origin = Faction | Spirit["kind"];

export function isPowered(origin: Origin): boolean {
  return origin === "psychopomp" || origin === "geistesser";
}

export function hasPowers(character: Character): boolean {
  return isPowered(character.type === "spirit" ? character.kind : character.faction);
}

export function assertHasPowers(character: Character): void {
  if (!hasPowers(character)) throw new Refusal("noPowers");
}

/** The colour of Energy that pays for this character's Powers. */
export function powerColour(character: Character): Colour {
  assertHasPowers(character);
  return character.type === "spirit" ? "white" : "black";
}

export function metresTravelled({ qualities }: Character, points: number): number {
  return qualities.constructive * 10 ** (points - 1);
}

export function payForPower(character: Character, points: number): Character {
  return { ...character, energy: spend(character.energy, flowOf(character), { [powerColour(character)]: points }) };
}

export function assertCanDevour(eater: Character, inCombat: boolean): void {
  assertHasPowers(eater);
  if (inCombat) throw new Refusal("devourInCombat");
}

/** Returns the eater and the victim, once the victim has given up `amount` White. */
export function devour(eater: Character, victim: Character, amount: number): [Character, Character] {
  if (eater.id === victim.id) throw new Refusal("selfTarget");
  const drained = { ...victim, energy: spend(victim.energy, flowOf(victim), { white: amount }) };
  const { energy } = eater;
  if (powerColour(eater) === "white") return [{ ...eater, energy: recover(energy, "society", amount) }, drained];
  const filled = Math.min(amount, emptySlots(energy));
  const replaced = Math.min(amount - filled, energy.white);
  const fed = { ...energy, white: energy.white - replaced, black: energy.black + filled + replaced };
  return [{ ...eater, energy: fed }, drained];
}
