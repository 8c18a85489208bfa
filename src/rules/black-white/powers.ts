import { Refusal } from "../refusal.ts";
import { type Character, flowOf, type Power, type Quality } from "./character.ts";
import { type Colour, emptySlots, recover, spend } from "./energy.ts";

/** The Powers that are rolled, and the two ratings that each adds. */
export const POWER_QUALITIES: Partial<Record<Power, readonly [Quality, Quality]>> = {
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

export function isOpposed(power: Power | null): power is OpposedPower {
  return power !== null && power in OPPOSITIONS;
}

/** Whether the roll that answers an opposed Power beats it. A tie goes to whoever resists. */
export function answerWins(power: OpposedPower, powerTotal: number, answerTotal: number): boolean {
  return answerTotal === powerTotal ? OPPOSITIONS[power].resists : answerTotal > powerTotal;
}

export function hasPowers(character: Character): boolean {
  return character.type === "spirit" ? character.kind === "psychopomp" : character.faction === "geistesser";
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

export function travel(character: Character, points: number): Character {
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
