// The three rulesets, as presets of the house rules, and the rules that a preset and some house rules come to.
import { keysOf, tabulate } from "../numbers.ts";
import { type Condition, type ConditionIndex, indexConditions, withShipped } from "./conditions.ts";
import { EMOTIONS, type StatRules, type Stats } from "./emotions.ts";
import {
  DICE_VARIANTS,
  type DiceVariant,
  HOUSE_NUMBERS,
  type HouseNumbers,
  type HouseRules,
  type NumberKey,
  needOf,
  STAT,
  type Switch,
  SWITCHES,
} from "./house-rules.ts";

export const RULESETS = [1, 2, 3] as const;
export type Ruleset = (typeof RULESETS)[number];

/** The ways in which dice give POWER and SYNC. */
export const SCORINGS = ["bondDTier", "targetNumber", "singleNumber", "statSized"] as const;

/** A ruleset, and what has been changed of it. */
export interface RulesChoice {
  readonly ruleset: Ruleset;
  readonly houseRules: HouseRules;
}

/** Every house rule with its value, and what follows from them. */
export interface Rules extends StatRules, HouseNumbers, Readonly<Record<Switch, boolean>> {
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
  readonly focusBonus: readonly number[];
  readonly conditions: readonly Condition[];
  readonly conditionsWith: ConditionIndex;
}

/** The numbers that the three rulesets share. */
export const COMMON_NUMBERS = {
  moves: 6,
  actions: 2,
  teamSize: 6,
  lpPerBondTier: 1,
  lpPerBond: 0,
  lpPerTier: 0,
  lpBase: 0,
  statPoints: 14,
  causticStep: 1,
  shiftPoints: 1,
  shiftCost: 1,
  poolPercent: 100,
  poolExtra: 0,
  healPerBond: 1,
  healBase: 0,
  healCost: 1,
  startOnField: 1,
  manifestCost: 1,
  remanifestLpPerBond: 1,
  remanifestLpBase: 0,
  remanifestPoints: 1,
  remanifestCost: 1,
};

const COMMON = { ...COMMON_NUMBERS, hasBudget: false, pool: null, linked: false, boost: false, statMin: 0 };

/** Each `focusBonus` was chosen with the study `focus-and-weight`. */
const PRESETS = {
  1: { ...COMMON, scoring: "bondDTier", boost: true, statStart: 3, statMax: STAT.max, focusBonus: [20, 15, 10, 6, 2] },
  2: {
    ...COMMON,
    scoring: "targetNumber",
    linked: true,
    hasBudget: true,
    statStart: 3,
    statMin: 1,
    statMax: 6,
    focusBonus: [12, 8, 5, 2, 1],
  },
  3: { ...COMMON, scoring: "singleNumber", pool: "stats", statStart: 1, statMax: 3, focusBonus: [12, 6, 3, 1, 0] },
} as const;

/** The pool of the variant that counts Tiers has half as many dice. */
const TIER_POOL_PERCENT = 50;

/** Points that are shared out evenly, with any left over going to the first stats. */
function sharedOut(points: number): Stats {
  // Adding 0 turns -0 into 0.
  return tabulate(EMOTIONS, (emotion) => Math.ceil((points - EMOTIONS.indexOf(emotion)) / EMOTIONS.length) + 0);
}

/** A ruleset with house rules laid over it. They are not checked here: `readHouseRules` checks those from outside. */
export function rulesFor(ruleset: Ruleset, house: HouseRules = {}): Rules {
  const variant = house.dice && DICE_VARIANTS[house.dice];
  const preset = { ...PRESETS[ruleset], ...(variant?.ruleset === ruleset ? variant : {}) };
  const usual = { ...preset, ...(preset.pool === "tiers" && { poolPercent: TIER_POOL_PERCENT }) };
  const numbers = tabulate(keysOf(HOUSE_NUMBERS), (key) => house[key] ?? usual[key]);
  const points = preset.hasBudget ? numbers.statPoints : null;
  const startingStats = sharedOut(points ?? EMOTIONS.length * numbers.statStart);
  const conditions = withShipped(house.conditions ?? []);
  return {
    ruleset,
    scoring: preset.scoring,
    pool: preset.pool,
    boost: preset.boost,
    linked: house.linked ?? preset.linked,
    range: { min: numbers.statMin, max: numbers.statMax },
    points,
    startingStats,
    wildStat: Math.min(...Object.values(startingStats)),
    focusBonus: house.focusBonus ?? preset.focusBonus,
    conditions,
    conditionsWith: indexConditions(conditions),
    ...tabulate(SWITCHES, (key) => house[key] ?? false),
    ...numbers,
  };
}

/** Whether a number has any effect under these rules. */
export function counts(rules: Rules, key: NumberKey): boolean {
  const { pool, points, manifesting, remanifesting } = rules;
  const has = { pool, noPool: !pool, budget: points, noBudget: !points, manifesting, remanifesting };
  const need = needOf(key);
  return need === undefined || Boolean(has[need]);
}

export function wildStats({ wildStat }: Rules): Stats {
  return tabulate(EMOTIONS, () => wildStat);
}

export function diceVariantsOf(ruleset: Ruleset): DiceVariant[] {
  return keysOf(DICE_VARIANTS).filter((key) => DICE_VARIANTS[key].ruleset === ruleset);
}

export function conditionIn({ conditions }: Rules, id: string): Condition | undefined {
  return conditions.find((condition) => condition.id === id);
}
