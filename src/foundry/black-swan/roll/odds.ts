import {
  againstTotal,
  atLeast,
  meanTotal,
  opposed,
  type OpposedOdds,
  totalsAt,
} from "../../../odds/black-swan/roll.ts";
import { weightBetween } from "../../../odds/chance.ts";
import type { Bar } from "../../../odds/chart.ts";
import { REROLL_VALUE } from "../../../rules/black-swan/roll.ts";
import { formatChance, formatMean, type OddsView } from "../../core/dialogs/odds.ts";
import { t } from "../../core/text/translate.ts";
import type { HeroModel } from "../hero/model.ts";
import { modifierOf, rerollValueOf, type SwanChoices } from "./choices.ts";

const BARS = 9;

/** Bars of equal width around the mean, with an edge on the total that is needed. The end bars take the tails. */
function totalBars(value: number, modifier: number, needed: number | null): Bar[] {
  const totals = totalsAt(value);
  const mean = meanTotal(value);
  const width = Math.max(2, Math.round(mean / 6));
  const anchor = needed ?? 0;
  const start = anchor + Math.round((mean + modifier - anchor) / width - BARS / 2 + 1) * width;
  return Array.from({ length: BARS }, (_, index) => {
    const from = start + (index - 1) * width;
    const below = index === BARS - 1 ? Infinity : from + width - modifier;
    return {
      label: index === 0 ? `<${start}` : `${from}${index === BARS - 1 ? "+" : ""}`,
      chance: weightBetween(totals, index === 0 ? 0 : from - modifier, below),
      good: needed === null || from >= needed,
    };
  });
}

/** The total to beat, unless it is hidden from this user. */
function knownTotal({ answers }: SwanChoices): number | undefined {
  return answers?.parent.isContentVisible ? answers.roll?.total : undefined;
}

function opposedOddsAt(value: number, choices: SwanChoices): OpposedOdds | null {
  const { kind, against, modifier } = choices;
  const total = knownTotal(choices);
  if (total !== undefined) return againstTotal(value, total, modifier);
  return kind === "opposed" && against !== null ? opposed(value, against, modifier) : null;
}

function oddsSentence(value: number, choices: SwanChoices, prefix: "Odds.Swan" | "Odds.NextLuck"): string {
  const { kind, target, modifier } = choices;
  const odds = opposedOddsAt(value, choices);
  if (odds) return t(`${prefix}.win`, { chance: formatChance(odds.win), tie: formatChance(odds.tie) });
  if (kind === "number")
    return t(`${prefix}.reach`, { chance: formatChance(atLeast(value, target, modifier)), target });
  return t(`${prefix}.mean`, { mean: formatMean(meanTotal(value) + modifier) });
}

export function oddsOfSwan(hero: HeroModel, chosen: SwanChoices): OddsView {
  const choices: SwanChoices = {
    ...chosen,
    kind: chosen.hidden ? "open" : chosen.kind,
    modifier: modifierOf(hero, chosen),
  };
  const { value } = rerollValueOf(hero, choices);
  const total = knownTotal(choices);
  const needed = choices.kind === "number" ? choices.target : total === undefined ? null : total + 1;
  const hasNext = value < REROLL_VALUE.max && choices.luck < hero.luck.value;
  return {
    sentence: oddsSentence(value, choices, "Odds.Swan"),
    axis: t("Odds.total"),
    bars: totalBars(value, choices.modifier, needed),
    lines: hasNext ? [oddsSentence(value + 1, choices, "Odds.NextLuck")] : [],
  };
}
