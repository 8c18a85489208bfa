import { afterModifiers, expectedAmount, expectedDamage } from "../../../odds/manifest/ability.ts";
import { chanceThat, expected, powerOdds, type ScoreChance } from "../../../odds/manifest/power-roll.ts";
import { effectAt, type Payload, payloadOf } from "../../../rules/manifest/ability.ts";
import { teamIn } from "../../../rules/manifest/battle.ts";
import { effectReads, EFFECTS } from "../../../rules/manifest/effects.ts";
import { bonusOf, focusOf } from "../../../rules/manifest/modifiers.ts";
import { mayBoost } from "../../../rules/manifest/roll.ts";
import { formatChance, formatMean, type OddsView } from "../../core/dialogs/odds.ts";
import { t } from "../../core/text/translate.ts";
import { describeEffect, listEffects } from "./effect-text.ts";
import type { UsePlan } from "./plan.ts";
import { oddsOnTargets } from "./target-odds.ts";

/** The mean of each amount that is not damage, which the opening sentence has. */
function otherAmounts(payload: Payload, outcomes: readonly ScoreChance[]): string[] {
  const phrases = (["power", "sync"] as const)
    .filter((score) => effectReads(payload[score].kind, "amount") && !EFFECTS[payload[score].kind].isDamage)
    .map((score) =>
      describeEffect({ ...effectAt(payload[score], 1), amount: formatMean(expectedAmount(outcomes, payload, score)) }),
    );
  return phrases.length > 0 ? [t("Odds.otherAmounts", { effects: listEffects(phrases) })] : [];
}

export function oddsOfUse(plan: UsePlan): OddsView | null {
  const { table, user, reading, dice, held } = plan;
  const { ability } = plan.choices;
  if (held) return null;
  const { rules } = table.battle;
  const payload = ability && payloadOf(ability.state, rules.ruleset);
  const sentenceOf = (
    outcomes: readonly ScoreChance[],
    prefix: "Odds.Power" | "Odds.NextBoost" | "Odds.NextDie",
  ): string => {
    const damage = payload ? expectedDamage(outcomes, payload) : 0;
    return t(`${prefix}.${damage > 0 ? "damage" : "plain"}`, {
      power: formatMean(expected(outcomes, ({ power }) => power)),
      sync: formatMean(expected(outcomes, ({ sync }) => sync)),
      damage: formatMean(damage),
    });
  };
  const bonus = bonusOf(rules, user, focusOf(table.battle, user));
  const outcomes = afterModifiers(powerOdds(dice, reading), bonus);
  const powers = [...new Set(outcomes.map(({ power }) => power))].toSorted((one, other) => one - other);
  const chances = {
    hit: formatChance(chanceThat(outcomes, ({ power }) => power > 0)),
    sync: formatChance(chanceThat(outcomes, ({ sync }) => sync > 0)),
  };
  const boosted = outcomes.map((outcome) => ({ ...outcome, power: outcome.power + 1 }));
  const withDie = (): ScoreChance[] => afterModifiers(powerOdds({ ...dice, number: dice.number + 1 }, reading), bonus);
  return {
    sentence: sentenceOf(outcomes, "Odds.Power"),
    axis: t("Score.power"),
    bars: powers.map((label) => ({
      label,
      chance: chanceThat(outcomes, ({ power }) => power === label),
      good: label > 0,
    })),
    lines: [
      t("Odds.hitAndSync", chances),
      ...(payload ? [...otherAmounts(payload, outcomes), ...oddsOnTargets(plan, payload, outcomes)] : []),
      ...(mayBoost(rules, teamIn(table.battle, user.team))
        ? [sentenceOf(boosted, "Odds.NextBoost")]
        : rules.scoring === "singleNumber"
          ? [sentenceOf(withDie(), "Odds.NextDie")]
          : []),
    ],
  };
}
