import type { GameId } from "../../../content/games.ts";
import { keepsBalance } from "../../../rules/black-white/origami.ts";
import { Card } from "../../core/cards/card.ts";
import { ChallengeRoll } from "../challenge/challenge-roll.ts";
import { imbalanceSchema } from "../schemas.ts";

/** An Origami unfurled past its free uses. */
export class ImbalanceCard extends Card<ReturnType<typeof imbalanceSchema>> {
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
