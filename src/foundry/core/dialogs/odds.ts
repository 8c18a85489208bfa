import { type Bar, type Chart, chartOf } from "../../../odds/chart.ts";
import { percent } from "../../../odds/percent.ts";

/** The odds as a dialog shows them: a sentence, a small chart, and what the next point would add. */
export interface OddsView {
  readonly sentence: string;
  readonly axis?: string;
  readonly bars?: readonly Bar[];
  readonly lines?: readonly string[];
}

export function formatChance(chance: number): string {
  return percent(chance, game.i18n.lang);
}

export function formatMean(mean: number): string {
  return mean.toLocaleString(game.i18n.lang, { maximumFractionDigits: 1 });
}

/** The odds as `dialogs/preview` reads them. */
export interface OddsContext {
  readonly sentence: string;
  readonly lines: readonly string[];
  readonly chart: Chart;
}

export function oddsContext({ sentence, lines = [], bars = [], axis = "" }: OddsView): OddsContext {
  return { sentence, lines, chart: chartOf(bars, axis, game.i18n.lang) };
}
