import { afterModifiers, expectedDamage } from "../../../odds/manifest/ability.ts";
import { chanceThat, expected, powerOdds, type ScoreChance } from "../../../odds/manifest/power-roll.ts";
import { payloadOf } from "../../../rules/manifest/ability.ts";
import { teamIn } from "../../../rules/manifest/battle.ts";
import { mayBoost } from "../../../rules/manifest/roll.ts";
import { formatChance, formatMean, type OddsView } from "../../core/dialogs/odds.ts";
import { t } from "../../core/text/translate.ts";
import type { UsePlan } from "./plan.ts";

export function oddsOfUse({ table, user, reading, dice, held, choices: { ability } }: UsePlan): OddsView | null {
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
  const outcomes = afterModifiers(powerOdds(dice, reading), user);
  const powers = [...new Set(outcomes.map(({ power }) => power))].toSorted((one, other) => one - other);
  const chances = {
    hit: formatChance(chanceThat(outcomes, ({ power }) => power > 0)),
    sync: formatChance(chanceThat(outcomes, ({ sync }) => sync > 0)),
  };
  const boosted = outcomes.map((outcome) => ({ ...outcome, power: outcome.power + 1 }));
  const withDie = (): ScoreChance[] => afterModifiers(powerOdds({ ...dice, number: dice.number + 1 }, reading), user);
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
      ...(mayBoost(rules, teamIn(table.battle, user.team))
        ? [sentenceOf(boosted, "Odds.NextBoost")]
        : rules.scoring === "singleNumber"
          ? [sentenceOf(withDie(), "Odds.NextDie")]
          : []),
    ],
  };
}
