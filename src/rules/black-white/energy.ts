import { clamp } from "../numbers.ts";
import { Refusal } from "../refusal.ts";

export const FACTIONS = ["society", "reconquista", "geistesser"] as const;
export type Faction = (typeof FACTIONS)[number];

export const COLOURS = ["white", "black"] as const;
export type Colour = (typeof COLOURS)[number];
export type Points = Readonly<Record<Colour, number>>;

export interface Energy extends Points {
  readonly triangles: number;
  readonly scratched: number;
  readonly slots: number;
}

export const TRIANGLES = 5;
export const SLOTS = { min: 1, max: 10 };
const STARTING_SLOTS = 4;

/** The colour that is safe to spend, and the one that fills triangles. The Reconquista's flow is the inverse. */
export function flow(faction: Faction): { pure: Colour; tainted: Colour } {
  return faction === "reconquista" ? { pure: "black", tainted: "white" } : { pure: "white", tainted: "black" };
}

export function startingEnergy(faction: Faction, slots = STARTING_SLOTS): Energy {
  const white = faction === "society" ? slots : 0;
  return { white, black: slots - white, triangles: 0, scratched: 0, slots };
}

export function emptySlots({ slots, white, black }: Energy): number {
  return slots - white - black;
}

/** The nearest Energy that is possible. Where the colours overflow the slots, `keep` gives way last. */
export function legalEnergy(energy: Energy, faction: Faction, keep: Colour = flow(faction).pure): Energy {
  const { pure, tainted } = flow(faction);
  const { slots } = energy;
  const scratched = Math.min(energy.scratched, slots);
  const excess = Math.max(0, Math.min(energy[pure], slots) - (slots - scratched));
  const held = { ...energy, [pure]: Math.min(energy[pure], slots) - excess, [tainted]: energy[tainted] + excess };
  const other = keep === "white" ? "black" : "white";
  const kept = Math.min(held[keep], slots);
  return { ...held, scratched, [keep]: kept, [other]: Math.min(held[other], slots - kept) };
}

/** The Energy after spending some points. Both colours are paid at once, so a point that this turns cannot be spent too. */
export function spend(energy: Energy, faction: Faction, points: Partial<Points>): Energy {
  const cost = { white: 0, black: 0, ...points };
  for (const colour of COLOURS) {
    if (cost[colour] > energy[colour]) {
      throw new Refusal(`lacksEnergy.${colour}`, { wanted: cost[colour], held: energy[colour] });
    }
  }
  const { pure, tainted } = flow(faction);
  const triangles = energy.triangles + cost[tainted];
  return legalEnergy(
    {
      ...energy,
      [pure]: energy[pure] - cost[pure],
      [tainted]: energy[tainted] + cost[pure] - cost[tainted],
      triangles: triangles % TRIANGLES,
      scratched: energy.scratched + Math.floor(triangles / TRIANGLES),
    },
    faction,
  );
}

export function recover(energy: Energy, faction: Faction, points: number): Energy {
  const { pure, tainted } = flow(faction);
  const gained = clamp(energy.slots - energy.scratched - energy[pure], { min: 0, max: points });
  const turned = Math.max(0, gained - emptySlots(energy));
  return {
    ...energy,
    [pure]: energy[pure] + gained,
    [tainted]: Math.max(energy[tainted] - turned, energy.scratched),
  };
}

/** How dark a character's clothes are, from 0 to 1: the Society's darken with Black, the Reconquista's whiten. */
export function darkness({ white, black, slots }: Energy, faction: Faction): number {
  return faction === "reconquista" ? 1 - white / slots : black / slots;
}
