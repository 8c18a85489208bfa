// The command's part for Manifest: a match-up, a comparison, a sweep or the studies.
import { InvalidArgumentError } from "commander";
import { comparisonReport, sweepReport } from "../../lab/manifest/compare-report.ts";
import { planSweep, playComparison, playSweep } from "../../lab/manifest/compare.ts";
import type { Matchup } from "../../lab/manifest/matchup.ts";
import { matchupReport, studyReport } from "../../lab/manifest/report.ts";
import { playMatchup } from "../../lab/manifest/results.ts";
import { assertRunnable, type ManifestRun } from "../../lab/manifest/run.ts";
import { planStudy, playStudy, STUDY_NAMES, type StudyName, type StudyResults } from "../../lab/manifest/studies.ts";
import type { Report } from "../../lab/report.ts";
import type { MatchupGroup } from "../../lab/run.ts";
import { HOUSE_NUMBERS, type NumberKey } from "../../rules/manifest/house-rules.ts";
import type { Ruleset, RulesChoice } from "../../rules/manifest/rulesets.ts";
import { keysOf, type Range } from "../../rules/numbers.ts";
import { suggest, t, WORDS } from "../words.ts";
import type { Setup } from "./matchup-file.ts";
import { keysNamed, rulesAt, rulesForEach, rulesOf, type VariantName } from "./rules.ts";
import { withWorkers } from "./workers.ts";

export const USUAL_BATTLES = { matchup: 10_000, study: 1000 };

export interface ManifestOptions {
  readonly study?: StudyName | "all";
  readonly ruleset?: Ruleset;
  readonly variant?: VariantName[];
  readonly rules?: string;
  readonly compare?: string;
  readonly sweep?: Range & { readonly key: NumberKey };
  readonly battles?: number;
  readonly seed: number;
  readonly workers: number;
  readonly random?: boolean;
}

export interface Findings {
  readonly results: object;
  readonly reports: readonly Report[];
}

/** Reads "moves=2..8". */
export function parseSweep(typed: string): NonNullable<ManifestOptions["sweep"]> {
  const [, name, from, to] = /^(\w+)[=:](\d+)(?:\.\.|-)(\d+)$/.exec(typed.replaceAll(" ", "")) ?? [];
  if (name === undefined) throw new InvalidArgumentError("It must be a rule and a range, such as moves=2..8.");
  const keys = keysOf(HOUSE_NUMBERS);
  const key = keys.find((one) => one.toLowerCase() === name.toLowerCase());
  if (!key) throw new InvalidArgumentError(`"${name}" is not one of ${keys.join(", ")}.${suggest(name, keys)}`);
  return { key, min: Number(from), max: Number(to) };
}

/** The options overrule a file, and a file of rules takes the place of the match-up's. */
function chosenRules({ rules, ruleset, variants = [] }: Setup, options: ManifestOptions): RulesChoice {
  if (options.rules) return rulesOf(rulesAt(options.rules), keysNamed(options.variant ?? [], options.ruleset), ruleset);
  return rulesOf(rules, keysNamed(options.variant ?? variants, options.ruleset ?? ruleset));
}

export function matchupOf(setup: Setup, options: ManifestOptions): Matchup {
  const {
    sides: [one, other],
    objective,
  } = setup;
  const sides = [one, options.random ? { ...other, player: "random" as const } : other] as const;
  return { ...chosenRules(setup, options), sides, ...(objective && { objective }) };
}

/** Lends `play` a run of so many battles for each group, once the groups are known to be playable. */
function withRun<Result>(
  groups: readonly MatchupGroup<Matchup>[],
  { battles, seed, workers }: ManifestOptions & { battles: number },
  play: (run: ManifestRun & { onProgress: (played: number) => void }) => Promise<Result>,
): Promise<Result> {
  assertRunnable(groups, battles);
  return withWorkers("playBatch", workers, battles * groups.length, (run) => play({ ...run, battles, seed }));
}

/** A match-up's own ruleset and variants are for its sides. Its house rules and the options hold in a study too. */
async function runStudies(setup: Setup, options: ManifestOptions): Promise<Findings> {
  const { study, ruleset, variant = [], battles = USUAL_BATTLES.study } = options;
  const given = options.rules ? rulesAt(options.rules) : setup.rules;
  const choices = rulesForEach(given, keysNamed(variant, undefined), ruleset);
  const names = STUDY_NAMES.filter((name) => study === "all" || study === name);
  const plans = names.map((name) => planStudy(name, choices, setup.roster, t));
  const groups = plans.flatMap(({ cases }) => cases.map(({ matchups }) => matchups));
  const studies = await withRun(groups, { ...options, battles }, async (run) => {
    const played: StudyResults[] = [];
    for (const plan of plans) {
      const before = battles * played.flatMap(({ cases }) => cases).length;
      played.push(await playStudy(plan, { ...run, onProgress: (more) => run.onProgress(before + more) }));
    }
    return played;
  });
  return {
    results: study === "all" ? studies : (studies[0] ?? studies),
    reports: studies.map((one) => studyReport(one, WORDS)),
  };
}

export async function runManifest(setup: Setup, given: ManifestOptions): Promise<Findings> {
  if (given.study) return runStudies(setup, given);
  const options = { battles: USUAL_BATTLES.matchup, ...given };
  const matchup = matchupOf(setup, options);
  if (options.sweep) {
    const plan = planSweep(matchup, options.sweep.key, options.sweep);
    const results = await withRun(
      plan.points.map((point) => [point.matchup]),
      options,
      (run) => playSweep(plan, run),
    );
    return { results, reports: [sweepReport(results, WORDS)] };
  }
  const compared = options.compare ? rulesAt(options.compare) : setup.compare;
  if (compared) {
    const { ruleset, houseRules } = rulesOf(compared, {}, matchup.ruleset);
    // The abilities may need the first set's conditions.
    const own = houseRules.conditions ?? [];
    const kept = (matchup.houseRules.conditions ?? []).filter(({ id }) => !own.some((one) => one.id === id));
    const conditions = [...kept, ...own];
    const second = { ...matchup, ruleset, houseRules: { ...houseRules, ...(conditions.length > 0 && { conditions }) } };
    const results = await withRun([[matchup], [second]], options, (run) => playComparison(matchup, second, run));
    return { results, reports: [comparisonReport(results, WORDS)] };
  }
  const results = await withRun([[matchup]], options, (run) => playMatchup(matchup, run));
  return { results, reports: [matchupReport(results, WORDS)] };
}
