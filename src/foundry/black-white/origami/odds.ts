import { balanceOdds } from "../../../odds/black-white/challenge.ts";
import { formatChance, type OddsView } from "../../core/dialogs/odds.ts";
import { t } from "../../core/text/translate.ts";

export function oddsOfImbalance(dice: number | null): OddsView | null {
  if (dice === null) return null;
  const chance = balanceOdds(dice);
  return {
    sentence: t("Odds.balance", { chance: formatChance(chance) }),
    bars: [
      { label: t("Odds.costs"), chance: 1 - chance, good: false },
      { label: t("Odds.free"), chance, good: true },
    ],
  };
}
