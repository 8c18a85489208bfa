import type { Fields } from "../../../content/fields.ts";
import { type GameId, gamesOfItem } from "../../../content/games.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { showInChat } from "../cards/show-item.ts";
import type { RawChoices } from "../choices.ts";
import { isGameInPlay } from "../games-in-play.ts";
import { runOrWarn } from "../text/notices.ts";
import { ActorModel, type RollOptions } from "./actor-model.ts";
import type { RollResult } from "./actor-rolls.ts";
import { SystemModel } from "./system-model.ts";

export abstract class ItemModel<Schema extends foundry.data.fields.DataSchema> extends SystemModel<
  Schema,
  Item.Implementation
> {
  static override LOCALIZATION_PREFIXES = ["TRIPTYCH"];

  /** The games that use this type of item. */
  get games(): readonly GameId[] {
    return gamesOfItem(this.parent.type);
  }

  /** The games whose fields its sheet shows: its owner's game, or for an unowned item those in play. */
  get gamesShown(): readonly GameId[] {
    const owner: unknown = this.parent.actor?.system;
    if (owner instanceof ActorModel) return [owner.game];
    return this.games.some(isGameInPlay) ? this.games.filter(isGameInPlay) : this.games;
  }

  get isRolled(): boolean {
    return true;
  }

  /** What the template `items/<type>` reads, besides the sheet's own context. A subclass narrows the type. */
  get formContext(): Fields {
    return {};
  }

  /** Adds to an edit on its sheet whatever a user would expect to follow from it. */
  completeEdit(_changes: object): void {}

  /** A sentence that says what the item does in one of its games. */
  abstract describe(game: GameId): string;

  show(): Promise<void> {
    return showInChat(
      this.parent,
      this.gamesShown[0] ?? null,
      this.gamesShown.map((id) => this.describe(id)),
    );
  }

  /** Rolls or uses the item by the rules of its owner's game. Resolves to the chat message, or to null. */
  roll(choices?: RawChoices | null, { dialog = true }: RollOptions = {}): RollResult {
    return runOrWarn(() => {
      const owner = this.parent.actor?.system;
      if (!(owner instanceof ActorModel)) throw new Refusal("noOwner", { name: this.parent.name });
      return owner.rollItem(this.parent, choices ?? {}, dialog);
    });
  }
}
