import { keepsBalance } from "../../../rules/black-white/origami.ts";
import { SIDES } from "../../../rules/black-white/outcome.ts";
import type { ThrownDie } from "../../../rules/dice.ts";
import { sum } from "../../../rules/numbers.ts";
import type { CardContext, CardType } from "../../core/cards/card-type.ts";
import { resultsOf } from "../../core/cards/follow-ups.ts";
import { t } from "../../core/text/translate.ts";
import { ImbalanceCard } from "./imbalance-model.ts";

interface ImbalanceContext extends CardContext {
  readonly held: boolean;
  readonly verdict: ImbalanceCard["verdict"];
  readonly total: number;
  readonly dice: readonly (ThrownDie & { source: "white" })[];
}

export const IMBALANCE_CARD: CardType<ImbalanceCard> = {
  model: ImbalanceCard,
  template: "black-white/imbalance-card",
  context: (card): ImbalanceContext => {
    const { faces } = card;
    const held = keepsBalance(faces);
    return {
      title: card.origami.name,
      held,
      verdict: card.verdict,
      total: sum(faces),
      dice: faces.map((face) => ({ face, sides: SIDES, source: "white" })),
      applyToSelf: card.deferred && game.user.isGM && resultsOf(card, "self").length === 0,
    };
  },
  summary: ({ origami, faces, verdict }) => [
    origami.name,
    t("Origami.risk"),
    t("Card.total", { total: sum(faces) }),
    t(`Origami.Verdict.${verdict}`),
  ],
  controls: async () => (await import("./imbalance-controls.ts")).IMBALANCE_CONTROLS,
};
