import { keysOf } from "../numbers.ts";
import type { StatRules, Stats } from "./emotions.ts";

export const RULESETS = [1, 2, 3] as const;
export type Ruleset = (typeof RULESETS)[number];

/** The ways in which dice give POWER and SYNC. */
export const SCORINGS = ["bondDTier", "targetNumber", "singleNumber", "statSized"] as const;

/** The parts that rulesets and variants are made of. */
export interface Rules extends StatRules {
  readonly ruleset: Ruleset;
  readonly startingStats: Stats;
  /** The points that an Agent shares out, where there is a budget. */
  readonly points: number | null;
  /** Each stat of Manifestations that have no Agent. */
  readonly wildStat: number;
  readonly scoring: (typeof SCORINGS)[number];
  /** What fills the turn's pool. Without one, each ability is rolled as it is used. */
  readonly pool: "stats" | "tiers" | "bonds" | null;
  readonly boost: boolean;
  readonly manifesting: boolean;
  readonly fallCosts: boolean;
  readonly remanifesting: boolean;
}

/** Ruleset 1's stats have no ceiling in the rules; this one only keeps a typing slip from being stored. */
export const STAT = { min: 0, max: 999 };

const each = (stat: number): Stats => ({ anger: stat, fear: stat, delight: stat, grief: stat });
const COMMON = { points: null, pool: null, linked: false, boost: false };

const PRESETS = {
  1: { ...COMMON, startingStats: each(3), wildStat: 3, range: STAT, scoring: "bondDTier", boost: true },
  2: {
    ...COMMON,
    startingStats: { anger: 4, fear: 4, delight: 3, grief: 3 },
    points: 14,
    wildStat: 3,
    range: { min: 1, max: 6 },
    scoring: "targetNumber",
    linked: true,
  },
  3: {
    ...COMMON,
    startingStats: each(1),
    wildStat: 1,
    range: { min: 0, max: 3 },
    scoring: "singleNumber",
    pool: "stats",
  },
} as const;

/** Each reworks one ruleset's dice, and means nothing under the other two. */
export const DICE_VARIANTS = {
  investedBond: { ruleset: 1, pool: "bonds" },
  statSized: { ruleset: 1, scoring: "statSized" },
  tierPool: { ruleset: 2, pool: "tiers" },
} as const;
export type DiceVariant = keyof typeof DICE_VARIANTS;

export const SWITCHES = ["manifesting", "fallCosts", "remanifesting"] as const;

export interface Variants extends Readonly<Record<(typeof SWITCHES)[number], boolean>> {
  /** Null leaves it to the ruleset. */
  readonly linked: boolean | null;
  readonly dice: DiceVariant | null;
}

export function rulesFor(ruleset: Ruleset, variants: Partial<Variants> = {}): Rules {
  const preset = PRESETS[ruleset];
  const dice = variants.dice && DICE_VARIANTS[variants.dice];
  return {
    ...preset,
    ...(dice?.ruleset === ruleset ? dice : {}),
    ruleset,
    linked: variants.linked ?? preset.linked,
    manifesting: variants.manifesting ?? false,
    fallCosts: variants.fallCosts ?? false,
    remanifesting: variants.remanifesting ?? false,
  };
}

export function wildStats(rules: Rules): Stats {
  return each(rules.wildStat);
}

export function diceVariantsOf(ruleset: Ruleset): DiceVariant[] {
  return keysOf(DICE_VARIANTS).filter((key) => DICE_VARIANTS[key].ruleset === ruleset);
}
