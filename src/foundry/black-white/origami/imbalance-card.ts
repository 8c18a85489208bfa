import type { GameId } from "../../../content/games.ts";
import { keepsBalance } from "../../../rules/black-white/origami.ts";
import { SIDES } from "../../../rules/black-white/outcome.ts";
import type { ThrownDie } from "../../../rules/dice.ts";
import { sum } from "../../../rules/numbers.ts";
import { Refusal } from "../../../rules/refusal.ts";
import type { CardContext, CardType } from "../../core/cards/card-type.ts";
import { Card } from "../../core/cards/card.ts";
import { resultsOf } from "../../core/cards/follow-ups.ts";
import { t } from "../../core/text/translate.ts";
import { ChallengeRoll } from "../challenge/challenge-roll.ts";
import { playAtTable } from "../encounter/table.ts";
import { imbalanceSchema } from "../schemas.ts";

/** An Origami unfurled past its free uses. */
class ImbalanceCard extends Card<ReturnType<typeof imbalanceSchema>> {
  static override readonly TYPE = "imbalance";

  static override defineSchema(): ReturnType<typeof imbalanceSchema> {
    return imbalanceSchema();
  }

  get gameId(): GameId {
    return "black-white";
  }

  get faces(): number[] {
    return this.parent.rolls.find((roll) => roll instanceof ChallengeRoll)?.faces.map(({ face }) => face) ?? [];
  }

  get verdict(): "held" | "paid" | "unpaid" {
    return keepsBalance(this.faces) ? "held" : this.unpaid ? "unpaid" : "paid";
  }
}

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
  resultOnSelf: ({ actor, origami, faces, deferred }) => {
    if (!deferred) throw new Refusal("nothingToApply");
    const { changes, events } = playAtTable({ kind: "revealUnfurl", who: actor.uuid, origami: origami.id, faces });
    const key = events.some(({ kind }) => kind === "unfurls") ? "Result.unfurls" : "Result.staysFolded";
    return { changes, headline: { key, actors: { name: actor }, values: { origami: origami.name } } };
  },
};
