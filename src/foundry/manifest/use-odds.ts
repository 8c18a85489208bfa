import { afterModifiers, expectedDamage } from "../../odds/manifest/ability.ts";
import { chanceThat, expected, type ScoreChance, powerOdds } from "../../odds/manifest/power-roll.ts";
import { agentIn } from "../../rules/manifest/battle.ts";
import { mayBoost, payloadOf } from "../../rules/manifest/use.ts";
import { type OddsView, showChance, showMean } from "../dialogs/odds.ts";
import { t } from "../text/translate.ts";
import type { Aim } from "./aim.ts";
import type { UseChoices } from "./use-choices.ts";

export function oddsOfUse({ table, user, reading, dice, invested }: Aim, { ability }: UseChoices): OddsView | null {
  if (invested) return null;
  const { rules } = table.battle;
  const payload = ability && payloadOf(ability.state, rules.ruleset);
  const tell = (outcomes: readonly ScoreChance[], prefix: string): string => {
    const damage = payload ? expectedDamage(outcomes, payload) : 0;
    return t(`${prefix}.${damage > 0 ? "damage" : "plain"}`, {
      power: showMean(expected(outcomes, ({ power }) => power)),
      sync: showMean(expected(outcomes, ({ sync }) => sync)),
      damage: showMean(damage),
    });
  };
  const outcomes = afterModifiers(powerOdds(dice, reading), user);
  const powers = [...new Set(outcomes.map(({ power }) => power))].toSorted((one, other) => one - other);
  const chances = {
    hit: showChance(chanceThat(outcomes, ({ power }) => power > 0)),
    sync: showChance(chanceThat(outcomes, ({ sync }) => sync > 0)),
  };
  const boosted = outcomes.map((outcome) => ({ ...outcome, power: outcome.power + 1 }));
  const withDie = (): ScoreChance[] => afterModifiers(powerOdds({ ...dice, number: dice.number + 1 }, reading), user);
  return {
    sentence: tell(outcomes, "Odds.Power"),
    axis: t("Score.power"),
    bars: powers.map((label) => ({
      label,
      chance: chanceThat(outcomes, ({ power }) => power === label),
      good: label > 0,
    })),
    lines: [
      t("Odds.hitAndSync", chances),
      ...(mayBoost(rules, agentIn(table.battle, user.agent))
        ? [tell(boosted, "Odds.NextBoost")]
        : rules.scoring === "singleNumber"
          ? [tell(withDie(), "Odds.NextDie")]
          : []),
    ],
  };
}
