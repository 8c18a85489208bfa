import type { GameId } from "../../../content/games.ts";
import { Card } from "../../core/cards/card.ts";
import { followUpsOf } from "../../core/cards/follow-ups.ts";
import { SwanCard } from "../roll/card-model.ts";
import { groupRollSchema } from "../schemas.ts";

/** A GM's call for several Heroes to roll against one number. Its `targets` are those Heroes. */
export class GroupCard extends Card<ReturnType<typeof groupRollSchema>> {
  static override readonly TYPE = "groupRoll";

  static override defineSchema(): ReturnType<typeof groupRollSchema> {
    return groupRollSchema();
  }

  get gameId(): GameId {
    return "black-swan";
  }

  /** A Hero's first roll that stands. */
  rollOf(uuid: string): SwanCard | undefined {
    return followUpsOf(this, SwanCard).find((card) => card.actor.uuid === uuid && !card.isUndone);
  }
}
