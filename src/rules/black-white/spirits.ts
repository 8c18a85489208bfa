import { type Reason, Refusal } from "../refusal.ts";
import { type Character, copyOf, hasTrack, type SoulAgent, type Spirit, VULNERABLE, withEnergy } from "./character.ts";
import { flow, type Points, spend } from "./energy.ts";

export const REGAINED = 5;

export function regainCorporeality(spirit: Spirit): Spirit {
  const { value, max } = spirit.corporeality;
  if (value >= max) throw new Refusal("fullCorporeality");
  const regained = copyOf(spirit);
  regained.energy = spend(spirit.energy, "society", { white: 1 });
  regained.corporeality = { value: Math.min(max, value + REGAINED), max };
  return regained;
}

/** Whether a Spirit's Energy lays it open to exorcism. */
export function isOutweighed({ white, black }: Points): boolean {
  return black > white;
}

export function whyNotExorcise(spirit: Spirit): Reason | null {
  if (spirit.exorcised) return "alreadyExorcised";
  if (hasTrack(spirit) && spirit.wounds < VULNERABLE) return "psychopompStands";
  return spirit.corporeality.value > 0 && !isOutweighed(spirit.energy) ? "spiritHolds" : null;
}

export function exorcise(agent: Character, target: Character): [SoulAgent, Spirit] {
  if (agent.type !== "soulAgent") throw new Refusal("notAnExorcist");
  if (target.type !== "spirit") throw new Refusal("notASpirit");
  const reason = whyNotExorcise(target);
  if (reason) throw new Refusal(reason);
  const energy = spend(agent.energy, agent.faction, { [flow(agent.faction).pure]: 1 });
  return [withEnergy(agent, energy), copyOf({ ...target, exorcised: true })];
}
