import { balanceOdds, challengeOdds, type ChallengeQuestion, totalOdds } from "../../../odds/black-white/challenge.ts";
import { COLOURS } from "../../../rules/black-white/energy.ts";
import { raisesFours, ultimateOf } from "../../../rules/black-white/outcome.ts";
import type { Pool } from "../../../rules/black-white/pool.ts";
import { answerWins } from "../../../rules/black-white/powers.ts";
import { sum, sumParts } from "../../../rules/numbers.ts";
import { Refusal, tryRule } from "../../../rules/refusal.ts";
import { formatChance, formatMean, type OddsView } from "../../core/dialogs/odds.ts";
import { t } from "../../core/text/translate.ts";
import type { CharacterModel } from "../character/model.ts";
import { type ChallengeChoices, isOpposedRoll } from "./choices.ts";
import { attackForecast, countBars, defenceForecast, type Forecast } from "./hit-odds.ts";
import { type ChallengePlan, planFor } from "./plan.ts";

function questionOf({ dice, bonus }: Pool, { origami }: ChallengeChoices): ChallengeQuestion {
  const foursAsSixes = raisesFours(ultimateOf(origami?.qualities ?? []));
  return { dice: sumParts(dice), bonus: sumParts(bonus), foursAsSixes };
}

/** The total that wins an opposed roll, unless the other side's is hidden from this user. */
function totalToWin({ contests }: ChallengeChoices): number | null {
  if (!contests?.opposedPower || !contests.parent.isContentVisible) return null;
  const { total } = contests.outcome;
  return answerWins(contests.opposedPower, total, total) ? total : total + 1;
}

function opposedForecast(question: ChallengeQuestion, choices: ChallengeChoices): Forecast {
  const target = totalToWin(choices);
  const brief = target === null ? formatMean(challengeOdds(question).mean) : formatChance(totalOdds(question, target));
  const sentence =
    target === null ? t("Odds.Challenge.mean", { mean: brief }) : t("Odds.Challenge.win", { chance: brief });
  return { sentence, brief, lines: [] };
}

function plainForecast(question: ChallengeQuestion): Forecast {
  const { success, failure, descriptors } = challengeOdds(question);
  const earned = formatMean(sum(descriptors.map((chance, count) => chance * count)));
  const values = { chance: formatChance(success), descriptors: earned };
  return {
    sentence: t("Odds.Challenge.success", values),
    brief: t("Odds.Brief.success", values),
    lines: [],
    axis: t("Odds.descriptors"),
    bars: [{ label: t("Odds.fail"), chance: failure, good: false }, ...countBars(descriptors, () => true)],
  };
}

function forecastOf(plan: ChallengePlan): Forecast | null {
  const { choices, challenge } = plan;
  if (!challenge.pool) return null;
  if (choices.intent === "attack") return attackForecast(plan);
  if (choices.intent === "defence") return defenceForecast(plan);
  const question = questionOf(challenge.pool, choices);
  const isContest = choices.contests !== null || isOpposedRoll(choices.power);
  return isContest ? opposedForecast(question, choices) : plainForecast(question);
}

/** What rolling with an Origami may unleash or cost. */
function origamiLines({ choices, challenge: { pool, risk } }: ChallengePlan): string[] {
  if (!pool || !choices.origami) return [];
  const { fourFours, allOnes } = challengeOdds(questionOf(pool, choices));
  const ultimate = ultimateOf(choices.origami.qualities);
  const chances = { chance: formatChance(fourFours), lost: formatChance(allOnes) };
  return [
    ultimate ? t("Odds.ultimate", { ...chances, ultimate: t(`Ultimate.${ultimate}.name`) }) : t("Odds.paper", chances),
    ...(risk === undefined ? [] : [t("Odds.keepsBalance", { chance: formatChance(balanceOdds(risk)) })]),
  ];
}

export function oddsOfChallenge(character: CharacterModel, choices: ChallengeChoices): OddsView | null {
  const plan = planFor(character, choices);
  const forecast = forecastOf(plan);
  if (!forecast) return null;
  const nextPoints = COLOURS.flatMap((colour) => {
    const next = tryRule(() => forecastOf(planFor(character, { ...choices, [colour]: choices[colour] + 1 })));
    return next && !(next instanceof Refusal)
      ? [t("Odds.nextPoint", { colour: t(`FIELDS.energy.${colour}.label`), odds: next.brief })]
      : [];
  });
  return { ...forecast, lines: [...forecast.lines, ...origamiLines(plan), ...nextPoints] };
}
