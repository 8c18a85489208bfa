// Results put into words and rows, which a terminal, a web page, the Lab and a journal all draw.
import { type Chart, chartOf } from "../odds/chart.ts";
import { percent } from "../odds/percent.ts";
import { sum } from "../rules/numbers.ts";
import type { KeyUnder } from "../rules/text-key.ts";
import type { CommonResults, Rate, SideResults } from "./rates.ts";
import { verdictOf } from "./verdict.ts";
import type { Words } from "./words.ts";

/** The chart of lengths counts all later rounds in its last bar. */
const MOST_BARS = 16;

export interface ReportRow {
  readonly label: string;
  readonly cells: readonly string[];
  /** Drawn beside the label, from 0 to 1. */
  readonly bar?: Partial<Rate>;
  readonly flag?: string;
  /** Whether the row breaks down, in another way, what the rows above it already count. */
  readonly detail?: boolean;
}

export interface ReportSection {
  readonly title: string;
  readonly note?: string;
  readonly head?: readonly string[];
  /** Whether its labels are whole sentences, which need more of the width. */
  readonly hasLongLabels?: boolean;
  readonly rows?: readonly ReportRow[];
  readonly chart?: Chart;
}

export interface Report {
  readonly title: string;
  readonly tags: readonly string[];
  /** What was found, or for a study what was asked. */
  readonly lead: string;
  readonly sections: readonly ReportSection[];
  /** Who played, and where. */
  readonly closing: string;
}

export function formatNumber(number: number, { locale }: Words, digits = 0): string {
  return number.toLocaleString(locale, { minimumFractionDigits: digits, maximumFractionDigits: digits });
}

export function columnHeads(columns: readonly KeyUnder<"Lab.Column">[], { t }: Words): string[] {
  return columns.map((column) => t(`Lab.Column.${column}`));
}

/** A row that starts with a win rate and its interval. */
export function rateRow(label: string, bar: Rate, { locale }: Words, moreCells: readonly string[] = []): ReportRow {
  const interval = `${percent(bar.low, locale, 1)} – ${percent(bar.high, locale, 1)}`;
  return { label, bar, cells: [percent(bar.rate, locale, 1), interval, ...moreCells] };
}

export function runTags(key: "Lab.battles" | "Lab.battlesEach", count: number, seed: number, words: Words): string[] {
  return [words.t(key, { count, battles: formatNumber(count, words) }), words.t("Lab.seedIs", { seed })];
}

export function sideLabel({ name, player }: SideResults, { t }: Words): string {
  if (player === "tactical") return t("Lab.tactically", { name });
  return player === "random" ? t("Lab.atRandom", { name }) : name;
}

function winsSection({ sides, draws, firstPlayer, fromRound }: CommonResults, words: Words): ReportSection {
  const { t } = words;
  return {
    title: t("Lab.Section.wins"),
    note: t(fromRound ? "Lab.Section.midFightNote" : "Lab.Section.winsNote", { draws: formatNumber(draws, words) }),
    head: columnHeads(["winRate", "interval"], words),
    rows: [
      ...sides.map((side) => rateRow(sideLabel(side, words), side.winRate, words)),
      ...(fromRound ? [] : [rateRow(t("Lab.firstPlayer"), firstPlayer, words)]),
    ],
  };
}

function lengthSection({ lengths, battles, meanRounds, fromRound }: CommonResults, words: Words): ReportSection {
  const { t, locale } = words;
  const bars = lengths.slice(0, MOST_BARS).map(({ round, battles: count }, bar) => {
    const later = bar === MOST_BARS - 1 ? sum(lengths.slice(MOST_BARS).map((one) => one.battles)) : 0;
    return { label: later > 0 ? `${round}+` : round, chance: (count + later) / battles, good: true };
  });
  return {
    title: t("Lab.Section.length"),
    note: t(fromRound ? "Lab.Section.lastRoundNote" : "Lab.Section.lengthNote", {
      rounds: formatNumber(meanRounds, words, 1),
    }),
    chart: chartOf(bars, t("Lab.Column.rounds"), locale),
  };
}

/** A match-up's report: the verdict, who wins and how long it lasts, with the game's own tags and sections. */
export function commonReport(
  results: CommonResults,
  own: Pick<Report, "tags" | "sections" | "closing">,
  words: Words,
): Report {
  const [one = "", other = ""] = results.sides.map(({ name }) => name);
  return {
    title: words.t("Lab.versus", { one, other }),
    tags: [...own.tags, ...runTags("Lab.battles", results.battles, results.seed, words)],
    lead: verdictOf(results, words),
    sections: [winsSection(results, words), lengthSection(results, words), ...own.sections],
    closing: own.closing,
  };
}
