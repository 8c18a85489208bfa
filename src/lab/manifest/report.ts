// The reports of a Manifest match-up and of a study.
import { readHouseRules } from "../../content/manifest/house-rules.ts";
import { percent } from "../../odds/percent.ts";
import { EMOTIONS } from "../../rules/manifest/emotions.ts";
import { isStalemate } from "../rates.ts";
import {
  columnHeads,
  commonReport,
  formatNumber,
  rateRow,
  type Report,
  type ReportRow,
  type ReportSection,
  runTags,
  sideLabel,
} from "../report.ts";
import type { Words } from "../words.ts";
import { endingsSection, objectiveText } from "./objective-report.ts";
import type { Contribution, MatchupResults } from "./results.ts";
import { houseRuleTags, rulesTags } from "./rules-text.ts";
import { STUDIES, type StudyResults } from "./studies.ts";

function driftSection({ drift }: MatchupResults, words: Words): ReportSection {
  const { t } = words;
  return {
    title: t("Lab.Section.drift"),
    note: t("Lab.Section.driftNote"),
    head: EMOTIONS.map((emotion) => t(`Emotion.${emotion}`)),
    rows: drift.map(({ name, start, end }) => ({
      label: name,
      cells: EMOTIONS.map((emotion) => `${start[emotion]} → ${formatNumber(end[emotion], words, 1)}`),
    })),
  };
}

function contributionsSection(results: MatchupResults, name: string, side: number, words: Words): ReportSection {
  const { t, locale } = words;
  const rows = <One extends Contribution>(all: readonly One[], lastCell: (one: One) => string): ReportRow[] =>
    all
      .filter((one) => one.side === side)
      .toSorted((one, other) => other.damage - one.damage)
      .map((one) => ({
        label: one.name,
        bar: { rate: one.damage },
        cells: [percent(one.damage, locale), percent(one.use, locale), lastCell(one)],
      }));
  return {
    title: t("Lab.Section.shares", { name }),
    head: columnHeads(["damage", "use", "falls"], words),
    rows: [
      ...rows(results.manifestations, ({ falls }) => formatNumber(falls, words, 2)),
      ...rows(results.abilities, () => "").map((row) => ({ ...row, detail: true })),
    ],
  };
}

export function matchupReport(results: MatchupResults, words: Words): Report {
  const { t } = words;
  const { scene, fromRound, objective, battles, leftOut } = results;
  const sections = [
    ...(objective ? [endingsSection(objective, battles, words)] : []),
    ...(results.drift.length > 0 ? [driftSection(results, words)] : []),
    ...results.sides.map((side, index) => contributionsSection(results, sideLabel(side, words), index, words)),
  ];
  const tags = [
    ...rulesTags(readHouseRules(results.rules).choice, words),
    ...(leftOut ? [t("Lab.noPlaceFor", { names: leftOut.join(", ") })] : []),
    ...(scene === undefined ? [] : [t("Lab.sceneIs", { name: scene })]),
    ...(fromRound ? [t("Lab.fromRound", { round: fromRound })] : []),
  ];
  const closing = t(scene === undefined ? "Lab.programs" : "Lab.programsOnScene");
  const report = commonReport(results, { tags, sections, closing }, words);
  return objective ? { ...report, lead: `${objectiveText(objective, results, words)} ${report.lead}` } : report;
}

function studyRow(result: StudyResults["cases"][number], even: boolean, words: Words): ReportRow {
  const { name, winRate, firstPlayer, meanRounds, blanks, busiest, draws, battles, outlier } = result;
  const shares = even ? [blanks, busiest, draws / battles].map((share) => percent(share, words.locale)) : [];
  const row = rateRow(name, even ? firstPlayer : winRate, words, [formatNumber(meanRounds, words, 1), ...shares]);
  if (isStalemate(result)) return { ...row, flag: words.t("Lab.stalemate") };
  return outlier ? { ...row, flag: words.t("Lab.outlier") } : row;
}

export function studyReport({ study, seed, rules, cases }: StudyResults, words: Words): Report {
  const { t } = words;
  const even = "even" in STUDIES[study];
  const head = even
    ? columnHeads(["firstPlayer", "interval", "rounds", "blanks", "busiest", "draws"], words)
    : columnHeads(["winRate", "interval", "rounds"], words);
  const choices = rules.map((one) => readHouseRules(one).choice);
  const sections = choices.map(({ ruleset, houseRules }) => ({
    title: t(`Ruleset.${ruleset}.name`),
    note: houseRuleTags({ ruleset, houseRules }, words).join(" · "),
    head,
    rows: cases.filter((one) => one.ruleset === ruleset).map((one) => studyRow(one, even, words)),
  }));
  return {
    title: t(`Lab.Study.${study}.name`),
    tags: runTags("Lab.battlesEach", cases[0]?.battles ?? 0, seed, words),
    lead: t(`Lab.Study.${study}.method`),
    sections,
    closing: t("Lab.programs"),
  };
}
