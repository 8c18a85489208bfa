// The reports of a comparison and of a sweep.
import type { Fields } from "../../content/fields.ts";
import { readHouseRules } from "../../content/manifest/house-rules.ts";
import type { Chart } from "../../odds/chart.ts";
import { percent } from "../../odds/percent.ts";
import type { Difference } from "../differences.ts";
import { isStalemate } from "../rates.ts";
import { columnHeads, formatNumber, rateRow, type Report, type ReportRow, runTags } from "../report.ts";
import type { Words } from "../words.ts";
import type { Comparison, Sweep } from "./compare.ts";
import type { ManifestSummary } from "./results.ts";
import { rulesTags } from "./rules-text.ts";

const SETS = ["A", "B"];

function tagsOf(rules: Fields, words: Words): string[] {
  return rulesTags(readHouseRules(rules).choice, words);
}

/** A row of the first side's wins, with how the battles went. */
function summaryRow(label: string, summary: ManifestSummary, words: Words): ReportRow {
  const { winRate, firstPlayer, meanRounds, draws, battles } = summary;
  const cells = [
    percent(firstPlayer.rate, words.locale, 1),
    formatNumber(meanRounds, words, 1),
    percent(draws / battles, words.locale),
  ];
  return { ...rateRow(label, winRate, words, cells), ...(isStalemate(summary) && { flag: words.t("Lab.stalemate") }) };
}

function summaryHead(words: Words): string[] {
  return columnHeads(["winRate", "interval", "firstPlayer", "rounds", "draws"], words);
}

function figureOf({ measure }: Difference, value: number, words: Words): string {
  return measure === "rounds" ? formatNumber(value, words, 2) : percent(value, words.locale, 1);
}

function differenceRow(one: Difference, name: string, words: Words): ReportRow {
  const { measure, first, second, difference, margin, largerThanChance } = one;
  const amount = (value: number): string =>
    measure === "rounds" ? formatNumber(value, words, 2) : formatNumber(100 * value, words, 1);
  return {
    label: words.t(`Lab.Compare.Measure.${measure}`, { name }),
    cells: [
      figureOf(one, first, words),
      figureOf(one, second, words),
      `${difference < 0 ? "−" : "+"}${amount(Math.abs(difference))}`,
      `±${amount(margin)}`,
    ],
    ...(largerThanChance && { flag: words.t("Lab.Compare.real") }),
  };
}

export function comparisonReport({ seed, sides, sets, differences }: Comparison, words: Words): Report {
  const { t } = words;
  const [name = "", other = ""] = sides;
  const findings = differences
    .filter(({ largerThanChance }) => largerThanChance)
    .map((one) =>
      t(`Lab.Compare.Change.${one.measure}`, {
        name,
        first: figureOf(one, one.first, words),
        second: figureOf(one, one.second, words),
      }),
    );
  return {
    title: t("Lab.Compare.title", { versus: t("Lab.versus", { one: name, other }) }),
    tags: runTags("Lab.battlesEach", sets[0]?.battles ?? 0, seed, words),
    lead: findings.length > 0 ? [t("Lab.Compare.found"), ...findings].join(" ") : t("Lab.Compare.none"),
    sections: [
      {
        title: t("Lab.Compare.sideBySide"),
        note: t("Lab.Compare.note"),
        head: [...SETS, ...columnHeads(["difference", "chance"], words)],
        rows: differences.map((one) => differenceRow(one, name, words)),
      },
      {
        title: t("Lab.Compare.winsOf", { name }),
        head: summaryHead(words),
        hasLongLabels: true,
        rows: sets.map((set, index) =>
          summaryRow(`${SETS[index]}: ${tagsOf(set.rules, words).join(", ")}`, set, words),
        ),
      },
    ],
    closing: t("Lab.programs"),
  };
}

export function sweepReport({ seed, sides, rules, key, points }: Sweep, words: Words): Report {
  const { t, locale } = words;
  const [name = "", other = ""] = sides;
  const axis = t(`Rule.Number.${key}`);
  const plot = (valueOf: (point: ManifestSummary) => number, show: (value: number) => string, top: number): Chart => ({
    axis,
    showsValues: true,
    bars: points.map((point) => {
      const value = valueOf(point);
      return {
        label: point.value,
        chance: value / top,
        height: value / top,
        shown: show(value),
        good: !isStalemate(point),
      };
    }),
  });
  const share = (rate: number): string => percent(rate, locale, 0);
  const rounds = points.map(({ meanRounds }) => meanRounds);
  const rates = points.map(({ winRate }) => winRate.rate);
  const fairest = points
    .filter((point) => !isStalemate(point))
    .toSorted((one, next) => Math.abs(one.winRate.rate - 0.5) - Math.abs(next.winRate.rate - 0.5))[0];
  const isFlat = new Set(points.map(({ winRate, meanRounds }) => `${winRate.rate} ${meanRounds}`)).size === 1;
  const best = fairest && (isFlat ? t("Lab.Sweep.noDifference") : t("Lab.Sweep.fairest", { value: fairest.value }));
  const span = {
    name,
    least: share(Math.min(...rates)),
    most: share(Math.max(...rates)),
    shortest: formatNumber(Math.min(...rounds), words, 1),
    longest: formatNumber(Math.max(...rounds), words, 1),
  };
  return {
    title: t("Lab.Sweep.title", { versus: t("Lab.versus", { one: name, other }), name: axis }),
    tags: [...tagsOf(rules, words), ...runTags("Lab.battlesEach", points[0]?.battles ?? 0, seed, words)],
    lead: `${t("Lab.Sweep.lead", span)} ${best ?? t("Lab.Sweep.stalemates")}`,
    sections: [
      { title: t("Lab.Compare.winsOf", { name }), chart: plot(({ winRate }) => winRate.rate, share, 1) },
      { title: t("Lab.Compare.Measure.firstPlayer"), chart: plot(({ firstPlayer }) => firstPlayer.rate, share, 1) },
      {
        title: t("Lab.Section.length"),
        chart: plot(
          ({ meanRounds }) => meanRounds,
          (value) => formatNumber(value, words, 1),
          Math.max(...rounds),
        ),
      },
      {
        title: axis,
        head: summaryHead(words),
        rows: points.map((point) => summaryRow(String(point.value), point, words)),
      },
    ],
    closing: t("Lab.programs"),
  };
}
