import type { GameId } from "../../../content/games.ts";
import { targetLimit } from "../../../rules/manifest/ability.ts";
import type { Reach } from "../../../rules/manifest/aim.ts";
import { type Score, scoreOf } from "../../../rules/manifest/power-roll.ts";
import type { AbilityUse } from "../../../rules/manifest/state.ts";
import { Card } from "../../core/cards/card.ts";
import { latest } from "../../core/models/latest.ts";
import { useOnCard } from "../battle/use-card.ts";
import { powerRollSchema } from "../schemas.ts";

export class PowerRollCard extends Card<ReturnType<typeof powerRollSchema>> {
  static override readonly TYPE = "powerRoll";

  static override defineSchema(): ReturnType<typeof powerRollSchema> {
    return powerRollSchema();
  }

  get gameId(): GameId {
    return "manifest";
  }

  get reach(): Reach {
    const { range, burst, line, mostTargets } = this;
    return { range, burst, line, targets: mostTargets };
  }

  override get targetLimit(): number {
    return targetLimit(this.reach) ?? Infinity;
  }

  /** POWER and SYNC, with any Boost. */
  get score(): Score {
    return scoreOf(this.tally, this.boost);
  }

  /** The use that it stores, as the rules see it. */
  get use(): AbilityUse {
    const { ability, payload, dice, tally: parts, mayBoost, boost } = latest(this);
    return {
      ...useOnCard(this),
      kind: "ability",
      limit: targetLimit(this.reach),
      payload: ability === null ? null : payload,
      dice,
      parts,
      mayBoost,
      boost,
    };
  }
}
