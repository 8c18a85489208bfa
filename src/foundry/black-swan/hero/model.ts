import type { Fields } from "../../../content/fields.ts";
import type { GameId } from "../../../content/games.ts";
import { type Hero, LUCK } from "../../../rules/black-swan/luck.ts";
import { MODIFIER, REROLL_VALUE } from "../../../rules/black-swan/roll.ts";
import type { Range } from "../../../rules/numbers.ts";
import { ActorModel } from "../../core/models/actor-model.ts";
import { capValueWithBonus } from "../../core/models/gauge.ts";
import { latest } from "../../core/models/latest.ts";
import { heroSchema } from "../schemas.ts";
import { withSettingCounters } from "../setting/setting.ts";

export class HeroModel extends ActorModel<ReturnType<typeof heroSchema>> {
  static override readonly TYPE = "hero";

  /** What Active Effects add to each of its rolls. It is never stored. */
  declare bonus: { readonly rerollValue: number; readonly total: number };

  static override defineSchema(): ReturnType<typeof heroSchema> {
    return heroSchema();
  }

  get game(): GameId {
    return "black-swan";
  }

  get state(): Hero {
    return { id: this.parent.uuid, luck: latest(this).luck };
  }

  get effectRanges(): Record<string, Range> {
    const rerollValue = { min: -REROLL_VALUE.max, max: REROLL_VALUE.max };
    return { "bonus.rerollValue": rerollValue, "bonus.total": MODIFIER, "luck.max": LUCK };
  }

  override prepareBaseData(): void {
    super.prepareBaseData();
    this.bonus = { rerollValue: 0, total: 0 };
  }

  protected override async _preCreate(): Promise<boolean | void> {
    const system: Fields = { counters: withSettingCounters(this._source.counters) };
    if (!this.parent.pack) this.parent.updateSource({ system });
  }

  override correctUpdate(changes: object): void {
    capValueWithBonus(changes, "luck", this._source.luck, this.bonusTo("luck.max"));
  }
}
