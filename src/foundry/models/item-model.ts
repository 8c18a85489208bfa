import type { AnyMutableObject } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { migrateSystem } from "../../content/format.ts";
import type { GameId } from "../../content/games.ts";
import { Refusal } from "../../rules/refusal.ts";
import { isInPlay } from "../onboarding/games.ts";
import { showInChat } from "../shortcuts/show-item.ts";
import { attempt } from "../text/notices.ts";
import { ActorModel, type RawChoices, type Rolled, type RollOptions } from "./actor-model.ts";

export abstract class ItemModel<Schema extends foundry.data.fields.DataSchema> extends foundry.abstract.TypeDataModel<
  Schema,
  Item.Implementation
> {
  static override LOCALIZATION_PREFIXES = ["TRIPTYCH"];

  static override migrateData(source: AnyMutableObject): AnyMutableObject {
    return super.migrateData(migrateSystem(source, ""));
  }

  /** The games that use this type of item. */
  abstract get games(): readonly GameId[];

  /** An owned item shows only the part that its owner's game uses, and any other the parts of the games in play. */
  get gamesShown(): readonly GameId[] {
    const owner: unknown = this.parent.actor?.system;
    if (owner instanceof ActorModel) return [owner.game];
    return this.games.some(isInPlay) ? this.games.filter(isInPlay) : this.games;
  }

  get isRolled(): boolean {
    return true;
  }

  /** What its form needs, besides an input for each field. */
  get formContext(): object {
    return {};
  }

  /** What it does in one of its games, in a sentence. */
  abstract describe(game: GameId): string;

  show(): Promise<void> {
    return showInChat(
      this.parent,
      this.gamesShown[0],
      this.gamesShown.map((id) => this.describe(id)),
    );
  }

  /** Its owner's game decides what rolling it means. Resolves to the chat message, or to null. */
  roll(choices?: RawChoices | null, { dialog = true }: RollOptions = {}): Rolled {
    return attempt(() => {
      const owner = this.parent.actor?.system;
      if (!(owner instanceof ActorModel)) throw new Refusal("noOwner", { name: this.parent.name });
      return owner.rollItem(this.parent, choices ?? {}, dialog);
    });
  }
}
