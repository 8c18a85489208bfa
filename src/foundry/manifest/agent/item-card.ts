import type { GameId } from "../../../content/games.ts";
import type { ItemUse } from "../../../rules/manifest/state.ts";
import type { CardContext, CardType } from "../../core/cards/card-type.ts";
import { Card } from "../../core/cards/card.ts";
import { targetRows } from "../../core/cards/view.ts";
import { t } from "../../core/text/translate.ts";
import type { GearModel } from "../../shared/items/models.ts";
import { describeEffect } from "../ability/effect-text.ts";
import { useOnCard } from "../battle/use-card.ts";
import { itemUseSchema } from "../schemas.ts";

class ItemUseCard extends Card<ReturnType<typeof itemUseSchema>> {
  static override readonly TYPE = "itemUse";

  static override defineSchema(): ReturnType<typeof itemUseSchema> {
    return itemUseSchema();
  }

  get gameId(): GameId {
    return "manifest";
  }

  override get targetLimit(): number {
    return 1;
  }

  /** The use that it stores, as the rules see it. */
  get use(): ItemUse {
    return { ...useOnCard(this), kind: "item", effect: this.effect };
  }
}

interface ItemUseContext extends CardContext {
  readonly effect: string;
}

export const ITEM_USE_CARD: CardType<ItemUseCard> = {
  model: ItemUseCard,
  template: "manifest/item-use-card",
  context: (card): ItemUseContext => ({
    title: card.item,
    effect: describeEffect(card.effect),
    targets: { rows: targetRows(card), fixed: true },
  }),
  summary: ({ item, effect }) => [item, describeEffect(effect)],
  controls: async () => (await import("../battle/use-controls.ts")).USE_CONTROLS,
};

export function describeGear({ effect, usesLeft }: GearModel): string {
  return effect.kind === "none"
    ? t("Gear.noEffect")
    : `${t("Gear.effect", { effect: describeEffect(effect) })} ${usesLeft}`;
}
