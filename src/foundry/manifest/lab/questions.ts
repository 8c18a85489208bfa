// What each of the Lab's questions plays, and the report that answers it.
import { underRuleset } from "../../../content/manifest/house-rules.ts";
import { comparisonReport, sweepReport } from "../../../lab/manifest/compare-report.ts";
import { planSweep, playComparison, playSweep } from "../../../lab/manifest/compare.ts";
import type { Matchup } from "../../../lab/manifest/matchup.ts";
import { matchupReport, studyReport } from "../../../lab/manifest/report.ts";
import { playMatchup } from "../../../lab/manifest/results.ts";
import type { ManifestRun } from "../../../lab/manifest/run.ts";
import { planStudy, playStudy, STUDY_NAMES } from "../../../lab/manifest/studies.ts";
import type { Report } from "../../../lab/report.ts";
import type { MatchupGroup } from "../../../lab/run.ts";
import { HOUSE_NUMBERS } from "../../../rules/manifest/house-rules.ts";
import { RULESETS } from "../../../rules/manifest/rulesets.ts";
import { keysOf } from "../../../rules/numbers.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { readChoice } from "../../core/choices.ts";
import { t } from "../../core/text/translate.ts";
import { labWords } from "../../shared/lab/words.ts";
import { worldRoster } from "./roster.ts";
import type { LabSetup } from "./setup.ts";

export interface Inquiry {
  /** Each gets the number of battles that the GM asks for. */
  readonly groups: readonly MatchupGroup<Matchup>[];
  answer(run: ManifestRun): Promise<Report>;
}

async function studyOf({ fields, rules }: LabSetup): Promise<Inquiry> {
  const choices = fields.rulesets === "all" ? RULESETS.map((ruleset) => underRuleset(rules, ruleset)) : [rules];
  const plan = planStudy(readChoice(STUDY_NAMES, fields.study, "rulesets"), choices, await worldRoster(), t);
  return {
    groups: plan.cases.map(({ matchups }) => matchups),
    answer: async (run) => studyReport(await playStudy(plan, run), labWords()),
  };
}

function sweepOf({ fields }: LabSetup, matchup: Matchup): Inquiry {
  const key = readChoice(keysOf(HOUSE_NUMBERS), fields.swept, "moves");
  const plan = planSweep(matchup, key, { min: Number(fields.from), max: Number(fields.to) });
  return {
    groups: plan.points.map((point) => [point.matchup]),
    answer: async (run) => sweepReport(await playSweep(plan, run), labWords()),
  };
}

async function comparisonOf(setup: LabSetup, first: Matchup): Promise<Inquiry> {
  const second = setup.otherRules ? await setup.matchup(setup.otherRules) : new Refusal("nothingToCompare");
  if (second instanceof Refusal) throw second;
  return {
    groups: [[first], [second]],
    answer: async (run) => comparisonReport(await playComparison(first, second, run), labWords()),
  };
}

/** Throws a Refusal if the question cannot be asked as it is set up. */
export async function inquiryOf(setup: LabSetup, matchup: Matchup | Refusal): Promise<Inquiry> {
  if (setup.question === "study") return studyOf(setup);
  if (matchup instanceof Refusal) throw matchup;
  if (setup.question === "sweep") return sweepOf(setup, matchup);
  if (setup.question === "compare") return comparisonOf(setup, matchup);
  return { groups: [[matchup]], answer: async (run) => matchupReport(await playMatchup(matchup, run), labWords()) };
}

/** All that an answer depends on, to tell when its report is out of date. */
export function askedBy({ question, fields, rules, otherRules }: LabSetup, matchup: Matchup | Refusal): unknown {
  const { swept, from, to, study, rulesets } = fields;
  const asked = {
    matchup,
    compare: [matchup, otherRules],
    sweep: [matchup, swept, from, to],
    study: [rules, study, rulesets],
  };
  return asked[question];
}
