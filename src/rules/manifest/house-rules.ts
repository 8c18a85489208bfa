// All that a designer may change of a ruleset. The same keys serve the world's setting, the Lab, a match-up and a file.
import type { Range } from "../numbers.ts";
import type { Condition } from "./conditions.ts";

/** Ruleset 1's stats have no ceiling in the rules; this one only keeps a typing slip from being stored. */
export const STAT = { min: 0, max: 999 };

/** Each reworks one ruleset's dice, and means nothing under the other two. */
export const DICE_VARIANTS = {
  investedBond: { ruleset: 1, pool: "bonds" },
  statSized: { ruleset: 1, scoring: "statSized" },
  tierPool: { ruleset: 2, pool: "tiers" },
} as const;
export type DiceVariant = keyof typeof DICE_VARIANTS;

export const SWITCHES = ["manifesting", "fallCosts", "remanifesting", "focus", "weight"] as const;
export type Switch = (typeof SWITCHES)[number];

/** What the rules must have for a number to count. */
export type Need = "pool" | "noPool" | "budget" | "noBudget" | "manifesting" | "remanifesting";

interface HouseNumber extends Range {
  readonly group: "turn" | "lp" | "stats" | "pool" | "healing" | "manifesting";
  readonly needs?: Need;
}

/** Nothing is free, so that every turn ends. */
const COST = { min: 1, max: 6 };

export const HOUSE_NUMBERS = {
  moves: { group: "turn", min: 0, max: 30 },
  actions: { group: "turn", min: 1, max: 12, needs: "noPool" },
  teamSize: { group: "turn", min: 1, max: 12 },
  lpPerBondTier: { group: "lp", min: 0, max: 4 },
  lpPerBond: { group: "lp", min: 0, max: 10 },
  lpPerTier: { group: "lp", min: 0, max: 10 },
  lpBase: { group: "lp", min: 0, max: 50 },
  statMin: { group: "stats", min: 0, max: 20 },
  statMax: { group: "stats", ...STAT },
  statStart: { group: "stats", min: 0, max: 20, needs: "noBudget" },
  statPoints: { group: "stats", min: 1, max: 80, needs: "budget" },
  causticStep: { group: "stats", min: 0, max: 5 },
  shiftPoints: { group: "stats", min: 1, max: 5 },
  shiftCost: { group: "stats", min: 1, max: 30 },
  poolPercent: { group: "pool", min: 10, max: 300, needs: "pool" },
  poolExtra: { group: "pool", min: 0, max: 20, needs: "pool" },
  healPerBond: { group: "healing", min: 0, max: 10 },
  healBase: { group: "healing", min: 0, max: 50 },
  healCost: { group: "healing", ...COST },
  startOnField: { group: "manifesting", min: 0, max: 12, needs: "manifesting" },
  manifestCost: { group: "manifesting", ...COST, needs: "manifesting" },
  remanifestLpPerBond: { group: "manifesting", min: 0, max: 10, needs: "remanifesting" },
  remanifestLpBase: { group: "manifesting", min: 0, max: 50, needs: "remanifesting" },
  remanifestPoints: { group: "manifesting", min: 0, max: 5, needs: "remanifesting" },
  remanifestCost: { group: "manifesting", ...COST, needs: "remanifesting" },
} as const satisfies Record<string, HouseNumber>;
export type NumberKey = keyof typeof HOUSE_NUMBERS;
export type HouseNumbers = Readonly<Record<NumberKey, number>>;

export const FOCUS_BONUS = { min: 0, max: 30 };

/** What is left out, or null, is as the ruleset has it. */
export type HouseRules = Partial<
  HouseNumbers &
    Readonly<Record<Switch, boolean>> & {
      readonly linked: boolean | null;
      readonly dice: DiceVariant | null;
      /** The bonus to POWER for a team of one, of two, and so on. A larger team than is listed has none. */
      readonly focusBonus: readonly number[];
      /** A designer's own, and those of the shipped four that were changed. */
      readonly conditions: readonly Condition[];
    }
>;

/** The keys that the game's author calls variants. */
export const VARIANT_KEYS = ["dice", "linked", ...SWITCHES] as const;

export function needOf(key: NumberKey): Need | undefined {
  const { needs }: HouseNumber = HOUSE_NUMBERS[key];
  return needs;
}

/** The house rules whose keys pass a test. */
export function onlyKeys(house: HouseRules, keeps: (key: string) => boolean): HouseRules {
  return Object.fromEntries(Object.entries(house).filter(([key]) => keeps(key)));
}

export function isVariant(key: string): boolean {
  return VARIANT_KEYS.some((one) => one === key);
}
