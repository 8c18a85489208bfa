import { challengeOdds, type ChallengeQuestion, totalOdds } from "../../../odds/black-white/challenge.ts";
import type { Bar } from "../../../odds/chart.ts";
import { COLOURS } from "../../../rules/black-white/energy.ts";
import { raisesFours, ultimateOf } from "../../../rules/black-white/outcome.ts";
import { answerWins, isOpposed } from "../../../rules/black-white/powers.ts";
import { sum, sumParts } from "../../../rules/numbers.ts";
import { Refusal, tryRule } from "../../../rules/refusal.ts";
import { formatChance, formatMean, type OddsView } from "../../core/dialogs/odds.ts";
import { t } from "../../core/text/translate.ts";
import type { CharacterModel } from "../character/model.ts";
import type { ChallengeChoices } from "./choices.ts";
import { planFor } from "./plan.ts";

/** A less likely count of descriptors gets no bar, and is added to the bar at its end of the chart. */
const LEAST_CHANCE_DRAWN = 0.005;

function questionOf(character: CharacterModel, choices: ChallengeChoices): ChallengeQuestion | null {
  const { pool } = planFor(character, choices).challenge;
  const foursAsSixes = raisesFours(ultimateOf(choices.origami?.qualities ?? []));
  return pool && { dice: sumParts(pool.dice), bonus: sumParts(pool.bonus), foursAsSixes };
}

function descriptorBars(descriptors: readonly number[]): Bar[] {
  const first = descriptors.findIndex((chance) => chance >= LEAST_CHANCE_DRAWN);
  if (first < 0) return [{ label: "0+", chance: sum(descriptors), good: true }];
  const last = descriptors.findLastIndex((chance) => chance >= LEAST_CHANCE_DRAWN);
  return descriptors.slice(first, last + 1).map((own, offset) => {
    const earned = first + offset;
    const fewer = earned === first ? sum(descriptors.slice(0, first)) : 0;
    const more = earned === last ? sum(descriptors.slice(last + 1)) : 0;
    return { label: `${fewer > 0 ? "≤" : ""}${earned}${more > 0 ? "+" : ""}`, chance: fewer + own + more, good: true };
  });
}

/** The total that wins an opposed roll, unless the other side's is hidden from this user. */
function totalToWin({ answers }: ChallengeChoices): number | null {
  if (!answers?.opposedPower || !answers.parent.isContentVisible) return null;
  const { total } = answers.outcome;
  return answerWins(answers.opposedPower, total, total) ? total : total + 1;
}

export function oddsOfChallenge(character: CharacterModel, choices: ChallengeChoices): OddsView | null {
  const question = questionOf(character, choices);
  if (!question) return null;
  const target = totalToWin(choices);
  const opposed = [choices.power?.kind, choices.answers?.power].some((power) => isOpposed(power ?? null));
  const sentenceOf = (asked: ChallengeQuestion, prefix: "Odds.Challenge" | "Odds.NextPoint", values = {}): string => {
    const { success, descriptors, mean } = challengeOdds(asked);
    if (target !== null) return t(`${prefix}.win`, { ...values, chance: formatChance(totalOdds(asked, target)) });
    if (opposed) return t(`${prefix}.mean`, { ...values, mean: formatMean(mean) });
    const earned = formatMean(sum(descriptors.map((chance, count) => chance * count)));
    return t(`${prefix}.success`, { ...values, chance: formatChance(success), descriptors: earned });
  };

  const odds = challengeOdds(question);
  const ultimate = ultimateOf(choices.origami?.qualities ?? []);
  const nextPoints = COLOURS.flatMap((colour) => {
    const next = tryRule(() => questionOf(character, { ...choices, [colour]: choices[colour] + 1 }));
    return next && !(next instanceof Refusal)
      ? [sentenceOf(next, "Odds.NextPoint", { colour: t(`FIELDS.energy.${colour}.label`) })]
      : [];
  });
  const chances = { chance: formatChance(odds.fourFours), lost: formatChance(odds.allOnes) };
  const paper = ultimate
    ? t("Odds.ultimate", { ...chances, ultimate: t(`Ultimate.${ultimate}.name`) })
    : t("Odds.paper", chances);
  return {
    sentence: sentenceOf(question, "Odds.Challenge"),
    axis: t("Odds.descriptors"),
    bars: opposed
      ? []
      : [{ label: t("Odds.fail"), chance: odds.failure, good: false }, ...descriptorBars(odds.descriptors)],
    lines: choices.origami ? [paper, ...nextPoints] : nextPoints,
  };
}
