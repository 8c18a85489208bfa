import { type Part, sumParts } from "../numbers.ts";
import { Refusal } from "../refusal.ts";
import type { Area } from "./character.ts";
import { type Colour, COLOURS, type Faction, flow, type Points } from "./energy.ts";

export const BONUSES = ["total", "dice"] as const;
export type Bonuses = (typeof BONUSES)[number];

export const ENERGY_LIMIT = 4;
export const ADDER = { min: 0, max: 20 };
export const SKILL_DICE = { primary: 3, secondary: 2, none: 1 };
export const ENERGY_DICE = { pure: 2, tainted: 4 };
const FULL_BONUS = 2;

type DiceSource = "quality" | "skill" | "adder" | "full" | Colour;

/** All that gives a Challenge its dice and its bonus. */
export interface PoolSources extends Points {
  /** The Quality's rating, or the two ratings that an Origami or a Power adds. */
  readonly ratings: readonly number[];
  readonly faction: Faction;
  readonly skill: Area | "none";
  readonly wounds: number;
  readonly adders: readonly number[];
  readonly full: boolean;
  readonly bonuses: Bonuses;
}

export interface Pool {
  /** Everything that gives or takes dice. */
  readonly gathered: readonly Part<DiceSource | "wounds">[];
  /** The dice to roll, once wounds have taken theirs. */
  readonly dice: readonly Part<DiceSource>[];
  readonly bonus: readonly Part<"adder" | "full">[];
}

export function diceForPoint(faction: Faction, colour: Colour): number {
  return colour === flow(faction).pure ? ENERGY_DICE.pure : ENERGY_DICE.tainted;
}

export function gatherPool(sources: PoolSources): Pool {
  const { faction, skill, wounds } = sources;
  if (skill === "void") throw new Refusal("voidSkill");
  if (sources.white + sources.black > ENERGY_LIMIT) throw new Refusal("tooMuchEnergy", { limit: ENERGY_LIMIT });

  const bonus: Part<"adder" | "full">[] = [
    { source: "adder", amount: Math.max(0, ...sources.adders) },
    { source: "full", amount: sources.full ? FULL_BONUS : 0 },
  ];
  const gained: Part<DiceSource>[] = [
    ...sources.ratings.map((amount) => ({ source: "quality" as const, amount })),
    { source: "skill", amount: SKILL_DICE[skill] },
    ...(sources.bonuses === "dice" ? bonus : []),
    ...COLOURS.map((source) => ({ source, amount: sources[source] * diceForPoint(faction, source) })),
  ];
  // Wounds take the plain dice first, so that a player still sees the dice that Energy bought.
  const dice = gained.map((part, index) => {
    const owed = Math.max(0, wounds - sumParts(gained.slice(0, index)));
    return { ...part, amount: Math.max(0, part.amount - owed) };
  });
  const counts = ({ amount }: Part): boolean => amount !== 0;
  return {
    gathered: [...gained, { source: "wounds" as const, amount: -wounds }].filter(
      (part) => counts(part) || part.source === "quality",
    ),
    dice: dice.filter(counts),
    bonus: sources.bonuses === "total" ? bonus.filter(counts) : [],
  };
}
