import type { GameId } from "../../../content/games.ts";
import type { Hero } from "../../../rules/black-swan/luck.ts";
import { ActorModel } from "../../core/models/actor-model.ts";
import { capValue } from "../../core/models/gauge.ts";
import { latest } from "../../core/models/latest.ts";
import { heroSchema } from "../schemas.ts";

export class HeroModel extends ActorModel<ReturnType<typeof heroSchema>> {
  static override readonly TYPE = "hero";

  static override defineSchema(): ReturnType<typeof heroSchema> {
    return heroSchema();
  }

  get game(): GameId {
    return "black-swan";
  }

  get state(): Hero {
    return { id: this.parent.uuid, luck: latest(this).luck };
  }

  override correctUpdate(changes: object): void {
    capValue(changes, "luck", this._source.luck);
  }
}
