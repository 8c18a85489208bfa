import type { GameId } from "../../../content/games.ts";
import type { CardType } from "../../core/cards/card-type.ts";
import { Card, type CardSchema } from "../../core/cards/card.ts";
import { cardSchema } from "../../core/cards/schemas.ts";
import { targetRows } from "../../core/cards/view.ts";
import { t } from "../../core/text/translate.ts";

/** The point is paid when the exorcism is applied, so one that waits for a GM has cost nothing yet. */
class ExorcismCard extends Card {
  static override readonly TYPE = "exorcism";

  static override defineSchema(): CardSchema {
    return cardSchema();
  }

  get gameId(): GameId {
    return "black-white";
  }
}

export const EXORCISM_CARD: CardType<ExorcismCard> = {
  model: ExorcismCard,
  template: "black-white/exorcism-card",
  context: (card) => ({ targets: { rows: targetRows(card), fixed: true } }),
  summary: () => [t("Character.exorcism")],
  controls: async () => (await import("./exorcism.ts")).EXORCISM_CONTROLS,
};
