import type { CardContext, CardType } from "../../core/cards/card-type.ts";
import { followUpsOf } from "../../core/cards/follow-ups.ts";
import { targetRows } from "../../core/cards/view.ts";
import { t } from "../../core/text/translate.ts";
import { DevourCard } from "./devour-model.ts";

interface DevourContext extends CardContext {
  readonly text: string;
}

function textOf({ follows, amount }: DevourCard): string {
  return follows ? t("Power.allows", { amount }) : t("Power.demands");
}

function context(card: DevourCard): DevourContext {
  if (card.follows) return { text: textOf(card), targets: { rows: targetRows(card), fixed: true } };
  const rows = targetRows(card).map((row) => {
    const consent = followUpsOf(card, DevourCard).findLast(({ actor }) => actor.uuid === row.uuid);
    const result = consent ? t("Power.allows", { amount: consent.amount }) : null;
    return { ...row, result, mayApply: false, answer: row.owned && !consent ? t("Power.allow") : null };
  });
  return { text: textOf(card), targets: { rows } };
}

export const DEVOUR_CARD: CardType<DevourCard> = {
  model: DevourCard,
  template: "black-white/devour-card",
  context,
  summary: (card) => [t("Power.Name.devour"), textOf(card)],
  controls: async () => (await import("./devour.ts")).DEVOUR_CONTROLS,
};
