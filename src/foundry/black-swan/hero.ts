import type { GameId } from "../../content/games.ts";
import type { Hero } from "../../rules/black-swan/luck.ts";
import { ActorModel, type RawChoices, type Rolled } from "../models/actor-model.ts";
import { capValue } from "../models/gauge.ts";
import { latest } from "../models/latest.ts";
import { heroSchema } from "./schemas.ts";
import { rollSwan } from "./swan.ts";

export class HeroModel extends ActorModel<ReturnType<typeof heroSchema>> {
  static override defineSchema(): ReturnType<typeof heroSchema> {
    return heroSchema();
  }

  get game(): GameId {
    return "black-swan";
  }

  get state(): Hero {
    return { id: this.parent.uuid, luck: latest(this).luck };
  }

  protected makeRoll(choices: RawChoices, dialog: boolean): Rolled {
    return rollSwan(this, choices, dialog);
  }

  protected makeItemRoll({ id, type }: Item.Implementation, choices: RawChoices, dialog: boolean): Rolled {
    return rollSwan(this, type === "gear" ? { ...choices, boons: [id] } : { ...choices, skill: id }, dialog);
  }

  protected override async _preUpdate(changes: object): Promise<boolean | void> {
    capValue(changes, "luck", this.luck);
  }
}
