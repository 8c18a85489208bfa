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

const FLOWS = { usual: { pure: "white", tainted: "black" }, inverse: { pure: "black", tainted: "white" } } as const;

/** The colour that is safe to spend, and the one that fills triangles. The Reconquista's flow is the inverse. */
export function flow(faction: Faction): { readonly pure: Colour; readonly tainted: Colour } {
  return faction === "reconquista" ? FLOWS.inverse : FLOWS.usual;
}

/** The same as `points[colour]`, which is far slower. */
export function pointsIn(points: Points, colour: Colour): number {
  return colour === "white" ? points.white : points.black;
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
  const { slots, triangles } = energy;
  const scratched = Math.min(energy.scratched, slots);
  const safe = Math.min(pointsIn(energy, pure), slots - scratched);
  const unsafe = pointsIn(energy, tainted) + Math.min(pointsIn(energy, pure), slots) - safe;
  const kept = Math.min(keep === pure ? safe : unsafe, slots);
  const other = Math.min(keep === pure ? unsafe : safe, slots - kept);
  return {
    white: keep === "white" ? kept : other,
    black: keep === "white" ? other : kept,
    triangles,
    scratched,
    slots,
  };
}

/** The Energy after spending some points. Both colours are paid at once, so a point that this turns cannot be spent too. */
export function spend(energy: Energy, faction: Faction, { white = 0, black = 0 }: Partial<Points>): Energy {
  if (white > energy.white) throw new Refusal("lacksEnergy.white", { wanted: white, held: energy.white });
  if (black > energy.black) throw new Refusal("lacksEnergy.black", { wanted: black, held: energy.black });
  const whiteTurns = flow(faction).pure === "white";
  const triangles = energy.triangles + (whiteTurns ? black : white);
  return legalEnergy(
    {
      white: energy.white - white + (whiteTurns ? 0 : black),
      black: energy.black - black + (whiteTurns ? white : 0),
      triangles: triangles % TRIANGLES,
      scratched: energy.scratched + Math.floor(triangles / TRIANGLES),
      slots: energy.slots,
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
