import type { GameId } from "../../content/games.ts";
import { RANK } from "../../rules/black-swan/roll.ts";
import { SKILL_DICE } from "../../rules/black-white/pool.ts";
import { ItemModel } from "../models/item-model.ts";
import { fullKey, t } from "../text/translate.ts";
import { skillSchema } from "./schemas.ts";

export class SkillModel extends ItemModel<ReturnType<typeof skillSchema>> {
  static override defineSchema(): ReturnType<typeof skillSchema> {
    return skillSchema();
  }

  get games(): readonly GameId[] {
    return ["black-white", "black-swan"];
  }

  override get formContext(): object {
    const ranks = Array.from({ length: RANK.max + 1 }, (_, rank) => [rank, fullKey(`Rank.${rank}`)] as const);
    return { ranks: Object.fromEntries(ranks) };
  }

  describe(game: GameId): string {
    const { area, rank } = this;
    if (game === "black-swan")
      return t(rank > 0 ? "Skill.rank" : "Skill.unskilled", { rank: t(`Rank.${rank}`), value: rank });
    return area === "void" ? t("Skill.void") : t("Skill.area", { area: t(`Area.${area}`), dice: SKILL_DICE[area] });
  }
}
