import { type GameId, GAMES } from "../../content/games.ts";
import type { Gear } from "../../rules/gear.ts";
import { capValue } from "../models/gauge.ts";
import { ItemModel } from "../models/item-model.ts";
import { latest } from "../models/latest.ts";
import { t } from "../text/translate.ts";
import { describeEffect } from "./effect-text.ts";
import { gearSchema } from "./schemas.ts";

export class GearModel extends ItemModel<ReturnType<typeof gearSchema>> {
  static override defineSchema(): ReturnType<typeof gearSchema> {
    return gearSchema();
  }

  get games(): readonly GameId[] {
    return GAMES;
  }

  get state(): Gear & { boon: number } {
    const { uses, boon } = latest(this);
    return { id: this.parent.uuid, uses, boon };
  }

  get usesLeft(): string {
    return this.uses.max > 0 ? t("Gear.uses", { value: this.uses.value, max: this.uses.max }) : "";
  }

  protected override async _preUpdate(changes: object): Promise<boolean | void> {
    capValue(changes, "uses", this.uses);
  }

  describe(game: GameId): string {
    const { adder, boon, effect, quality, usesLeft } = this;
    if (game === "black-white") {
      if (adder === 0) return t("Gear.noAdder");
      return t(quality === "none" ? "Gear.adder" : "Gear.adderFor", { adder, quality: t(`Quality.${quality}`) });
    }
    if (game === "black-swan") return boon > 0 ? `${t("Gear.boon", { boon })} ${usesLeft}` : t("Gear.noBoon");
    return effect.kind === "none"
      ? t("Gear.noEffect")
      : `${t("Gear.effect", { effect: describeEffect(effect) })} ${usesLeft}`;
  }
}
