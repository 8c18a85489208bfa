import { defaultImage } from "../../../content/appearance.ts";
import { checkHolding } from "./holding.ts";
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

  protected override async _preCreate(
    data: Item.CreateData,
    options: Item.Database.PreCreateOptions,
    user: User.Implementation,
  ): Promise<boolean | void> {
    if (this.actor && !checkHolding(this.actor, this.type)) return false;
    return super._preCreate(data, options, user);
  }
}
