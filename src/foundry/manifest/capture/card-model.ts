import type { GameId } from "../../../content/games.ts";
import type { CaptureUse } from "../../../rules/manifest/state.ts";
import { Card } from "../../core/cards/card.ts";
import { useOnCard } from "../battle/use-card.ts";
import { captureSchema } from "../schemas.ts";

export class CaptureCard extends Card<ReturnType<typeof captureSchema>> {
  static override readonly TYPE = "capture";

  static override defineSchema(): ReturnType<typeof captureSchema> {
    return captureSchema();
  }

  get gameId(): GameId {
    return "manifest";
  }

  override get targetLimit(): number {
    return 1;
  }

  /** The use that it stores, as the rules see it. */
  get use(): CaptureUse {
    return { ...useOnCard(this), kind: "capture", dice: this.dice, atAnyLp: this.atAnyLp };
  }

  get copyUuid(): string {
    return `Actor.${this.id}`;
  }
}
