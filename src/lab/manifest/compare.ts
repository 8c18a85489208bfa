// The same match-up under two sets of rules, or under each value of one number.
import type { Fields } from "../../content/fields.ts";
import { checkHouseRules, writeHouseRules } from "../../content/manifest/house-rules.ts";
import { HOUSE_NUMBERS, type NumberKey } from "../../rules/manifest/house-rules.ts";
import type { RulesChoice } from "../../rules/manifest/rulesets.ts";
import type { Range } from "../../rules/numbers.ts";
import { Refusal } from "../../rules/refusal.ts";
import { type Difference, differencesBetween } from "../differences.ts";
import { playGroups } from "../run.ts";
import type { Matchup } from "./matchup.ts";
import { PreparedMatchup } from "./prepared-matchup.ts";
import { type ManifestSummary, manifestSummaryOf } from "./results.ts";
import { MANIFEST_LAB, type ManifestRun } from "./run.ts";
import { emptyManifestTotals } from "./statistics.ts";

/** The most values in a sweep. A wider one takes longer steps. */
const MOST_VALUES = 13;

interface Shared {
  readonly seed: number;
  /** The names of the two sides. A win rate is the first one's. */
  readonly sides: readonly string[];
}

export interface Comparison extends Shared {
  readonly sets: readonly (ManifestSummary & { readonly rules: Fields })[];
  /** Each is the second set's figure less the first's. */
  readonly differences: readonly Difference[];
}

export interface Sweep extends Shared {
  /** The rules that stay the same. */
  readonly rules: Fields;
  readonly key: NumberKey;
  readonly points: readonly (ManifestSummary & { readonly value: number })[];
}

function sideNames(matchup: Matchup): string[] {
  return new PreparedMatchup(matchup).sides.map(({ name }) => name);
}

export async function playComparison(first: Matchup, second: Matchup, run: ManifestRun): Promise<Comparison> {
  const [one = emptyManifestTotals(), other = one] = await playGroups(MANIFEST_LAB, [[first], [second]], run);
  return {
    seed: run.seed,
    sides: sideNames(first),
    sets: [
      { rules: writeHouseRules(first), ...manifestSummaryOf(one) },
      { rules: writeHouseRules(second), ...manifestSummaryOf(other) },
    ],
    differences: differencesBetween(one, other),
  };
}

export interface SweepPlan {
  readonly base: Matchup;
  readonly key: NumberKey;
  readonly points: readonly { readonly value: number; readonly matchup: Matchup }[];
}

/** Both ends are among its values. Refuses a value that the rules cannot have. */
export function planSweep(base: Matchup, key: NumberKey, { min: from, max: to }: Range): SweepPlan {
  const { min, max } = HOUSE_NUMBERS[key];
  if (![from, to].every(Number.isInteger) || from < min || to > max || from >= to)
    throw new Refusal("badSweep", { key, min, max });
  const step = Math.ceil((to - from) / (MOST_VALUES - 1));
  const values = Array.from({ length: Math.ceil((to - from) / step) + 1 }, (_, index) =>
    Math.min(to, from + step * index),
  );
  const withValue = (value: number): RulesChoice => checkHouseRules({ ...writeHouseRules(base), [key]: value });
  return { base, key, points: values.map((value) => ({ value, matchup: { ...base, ...withValue(value) } })) };
}

export async function playSweep({ base, key, points }: SweepPlan, run: ManifestRun): Promise<Sweep> {
  const totals = await playGroups(
    MANIFEST_LAB,
    points.map(({ matchup }) => [matchup]),
    run,
  );
  const { [key]: _swept, ...rules } = writeHouseRules(base);
  return {
    seed: run.seed,
    sides: sideNames(base),
    rules,
    key,
    points: points.map(({ value }, index) => ({ value, ...manifestSummaryOf(totals[index] ?? emptyManifestTotals()) })),
  };
}
