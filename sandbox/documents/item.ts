import type { Collection } from "../core/collection.ts";
import type { Data } from "../data/plain.ts";
import type { ActiveEffect } from "./active-effect.ts";
import type { Actor } from "./actor.ts";
import { ClientDocument } from "./client-document.ts";
import { actorOrItemFields, type Schema } from "./fields.ts";

export class Item extends ClientDocument {
  static override documentName = "Item";

  declare readonly parent: Actor | null;
  declare name: string;
  declare img: string;
  declare type: string;
  declare sort: number;
  declare effects: Collection<ActiveEffect>;

  static override defineSchema(): Schema {
    return actorOrItemFields("Item", (source) => this.getDefaultArtwork(source).img);
  }

  static getDefaultArtwork(_data?: Data): { img: string } {
    return { img: "icons/svg/item-bag.svg" };
  }

  getRollData(): unknown {
    return this.system;
  }

  get actor(): Actor | null {
    return this.parent;
  }
}
