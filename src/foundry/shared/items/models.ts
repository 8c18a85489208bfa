// Skills and gear, which more than one game uses. Each game reads only its own fields of them.
import type { GameId } from "../../../content/games.ts";
import { RANKS } from "../../../rules/black-swan/roll.ts";
import type { Gear } from "../../../rules/gear.ts";
import type { TextKey } from "../../../rules/text-key.ts";
import { capValue } from "../../core/models/gauge.ts";
import { ItemModel } from "../../core/models/item-model.ts";
import { latest } from "../../core/models/latest.ts";
import { t } from "../../core/text/translate.ts";
import { gearSchema, skillSchema } from "./schemas.ts";

/** What a shared item does in one game, in a sentence. */
export interface SharedItemTexts {
  skill?(skill: SkillModel): string;
  gear?(gear: GearModel): string;
}

/** The key of a rank's name. */
export function rankKey(rank: number): TextKey {
  // `lang` has a name for each rank, by its number.
  return `Rank.${rank}` as TextKey;
}

/** Filled from each game's declaration. */
export const sharedItemTexts = new Map<GameId, SharedItemTexts>();

/** What `items/skill` reads: the name of each rank, by its number. */
type SkillForm = { readonly ranks: Readonly<Record<string, string>> };

export class SkillModel extends ItemModel<ReturnType<typeof skillSchema>> {
  static override readonly TYPE = "skill";

  static override defineSchema(): ReturnType<typeof skillSchema> {
    return skillSchema();
  }

  override get formContext(): SkillForm {
    return { ranks: Object.fromEntries(RANKS.map((_, rank) => [rank, t(rankKey(rank))])) };
  }

  describe(game: GameId): string {
    return sharedItemTexts.get(game)?.skill?.(this) ?? "";
  }
}

export class GearModel extends ItemModel<ReturnType<typeof gearSchema>> {
  static override readonly TYPE = "gear";

  static override defineSchema(): ReturnType<typeof gearSchema> {
    return gearSchema();
  }

  get state(): Gear & { boon: number } {
    const { uses, boon } = latest(this);
    return { id: this.parent.uuid, uses, boon };
  }

  /** A sentence such as "2 of 3 uses left", which is empty for gear that never runs out. */
  get usesLeft(): string {
    return this.uses.max > 0 ? t("Gear.uses", { value: this.uses.value, max: this.uses.max }) : "";
  }

  override correctUpdate(changes: object): void {
    capValue(changes, "uses", this._source.uses);
  }

  describe(game: GameId): string {
    return sharedItemTexts.get(game)?.gear?.(this) ?? "";
  }
}
