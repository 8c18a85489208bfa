import { defaultImage } from "../../../content/appearance.ts";
import { HOLDS, ITEM_TYPES } from "../../../content/games.ts";
import { warn } from "../text/notices.ts";
import { t, typeName } from "../text/translate.ts";
import { withTypesInPlay } from "./types-in-play.ts";

export class TriptychItem<SubType extends Item.SubType = Item.SubType> extends Item<SubType> {
  static override createDialog(...given: Parameters<typeof Item.createDialog>): ReturnType<typeof Item.createDialog> {
    given[2] = withTypesInPlay("Item", this.TYPES, given[2]);
    return super.createDialog(...given);
  }

  static override getDefaultArtwork(data?: Item.CreateData): Item.GetDefaultArtworkReturn {
    const img = defaultImage(data?.type);
    return img ? { img } : super.getDefaultArtwork(data);
  }

  /** An actor holds only its own game's items. The types that modules add are their business. */
  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    const { actor, type } = this;
    if (!actor || !(type in ITEM_TYPES) || (HOLDS[actor.type]?.includes(type) ?? true))
      return super._preCreate(data, options, user);
    warn(t("Refusal.cannotHold", { name: actor.name, type: typeName("Item", type) }));
    return false;
  }
}
