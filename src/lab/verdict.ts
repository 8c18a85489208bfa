// The sentences that open a match-up's report: is the fight fair?
import { percent } from "../odds/percent.ts";
import { type CommonResults, FAIR, isStalemate, type Rate } from "./rates.ts";
import type { Words } from "./words.ts";

const LOPSIDED = 0.8;
/** An interval that is wider than this, and holds the edge of fair, gets no verdict. */
const VAGUE = 0.05;
/** From this share of draws, the verdict says that its win rate counts them. */
const MANY_DRAWS = 0.1;

function fairnessOf({ rate, low, high }: Rate): "unsure" | "lopsided" | "favoured" | "fair" {
  if (low <= FAIR.max && high > FAIR.max && high - low > VAGUE) return "unsure";
  if (low > LOPSIDED) return "lopsided";
  return rate > FAIR.max ? "favoured" : "fair";
}

export function verdictOf(results: CommonResults, { t, locale }: Words): string {
  const { sides, firstPlayer, battles, draws, fromRound } = results;
  const share = (count: number): string => percent(count / battles, locale);
  const sentences = [];
  if (isStalemate(results)) {
    sentences.push(t("Lab.Verdict.stalemate", { rate: share(draws) }));
    for (const { name, wins } of sides)
      if (wins > 0) sentences.push(t("Lab.Verdict.outright", { name, rate: share(wins) }));
  } else {
    const { name, winRate } = sides.reduce((best, side) => (side.winRate.rate > best.winRate.rate ? side : best));
    sentences.push(t(`Lab.Verdict.${fairnessOf(winRate)}`, { name, rate: percent(winRate.rate, locale) }));
    if (draws / battles >= MANY_DRAWS) sentences.push(t("Lab.Verdict.manyDraws", { rate: share(draws) }));
  }
  if (!fromRound && firstPlayer.low > FAIR.max)
    sentences.push(t("Lab.Verdict.first", { rate: percent(firstPlayer.rate, locale) }));
  return sentences.join(" ");
}
