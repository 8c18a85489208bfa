import type { GameId } from "../../../content/games.ts";
import { Card } from "../../core/cards/card.ts";
import { devourSchema } from "../schemas.ts";

export class DevourCard extends Card<ReturnType<typeof devourSchema>> {
  static override readonly TYPE = "devour";

  static override defineSchema(): ReturnType<typeof devourSchema> {
    return devourSchema();
  }

  get gameId(): GameId {
    return "black-white";
  }
}
