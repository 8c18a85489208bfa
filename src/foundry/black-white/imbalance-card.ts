import type { GameId } from "../../content/games.ts";
import { keepsBalance } from "../../rules/black-white/origami.ts";
import { SIDES } from "../../rules/black-white/outcome.ts";
import { changesBetween } from "../../rules/changes.ts";
import { sum } from "../../rules/numbers.ts";
import { Refusal } from "../../rules/refusal.ts";
import { resultsOf } from "../cards/apply.ts";
import { Card, type Settlement } from "../cards/card.ts";
import { ON_SELF } from "./challenge-card.ts";
import { ChallengeRoll } from "./challenge-roll.ts";
import { characterAt } from "./lookup.ts";
import { imbalanceSchema } from "./schemas.ts";
import { afterImbalance } from "./unfurl.ts";

/** An Origami unfurled past its free uses. */
export class ImbalanceCard extends Card<ReturnType<typeof imbalanceSchema>> {
  static override defineSchema(): ReturnType<typeof imbalanceSchema> {
    return imbalanceSchema();
  }

  get palette(): GameId {
    return "black-white";
  }

  get template(): string {
    return "black-white/imbalance-card";
  }

  get #faces(): number[] {
    return this.parent.rolls.find((roll) => roll instanceof ChallengeRoll)?.faces.map(({ face }) => face) ?? [];
  }

  override settle(step: string, target: string): Settlement {
    if (step !== ON_SELF || target !== this.actor.uuid || !this.deferred) throw new Refusal("nothingToApply");
    const { state } = characterAt(target);
    const after = afterImbalance(state, this.origami.id, this.#faces);
    const values = { name: this.actor.name, origami: this.origami.name };
    return {
      changes: changesBetween([state], [after]),
      headline: { key: after === state ? "Result.staysFolded" : "Result.unfurls", values },
    };
  }

  context(): object {
    const held = keepsBalance(this.#faces);
    return {
      title: this.origami.name,
      held,
      verdict: held ? "held" : this.unpaid ? "unpaid" : "paid",
      total: sum(this.#faces),
      dice: this.#faces.map((face) => ({ face, sides: SIDES, source: "white" })),
      onSelf: this.deferred && game.user.isGM && resultsOf(this, ON_SELF).length === 0 && ON_SELF,
    };
  }
}
