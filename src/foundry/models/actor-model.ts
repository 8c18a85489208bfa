import type { AnyMutableObject } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { migrateSystem } from "../../content/format.ts";
import type { GameId } from "../../content/games.ts";
import { Refusal } from "../../rules/refusal.ts";
import { attempt } from "../text/notices.ts";

/** Whatever a macro, a link or a form passes. Each game reads it into legal choices, and every choice has a default. */
export type RawChoices = Readonly<Record<string, unknown>>;

export interface RollOptions {
  /** Whether to ask before rolling. */
  readonly dialog?: boolean;
}

export type Rolled = Promise<ChatMessage.Implementation | null>;

/** A status icon that mirrors a field. It is only a marker: the field is the truth. */
export interface Marker {
  readonly status: string;
  readonly active: boolean;
  /** The change to `system` that switches it from the token's menu. */
  readonly toggled: object;
  readonly look?: { readonly name: string; readonly img: string };
}

export abstract class ActorModel<Schema extends foundry.data.fields.DataSchema> extends foundry.abstract.TypeDataModel<
  Schema,
  Actor.Implementation
> {
  static override LOCALIZATION_PREFIXES = ["TRIPTYCH"];

  static override migrateData(source: AnyMutableObject): AnyMutableObject {
    return super.migrateData(migrateSystem(source, ""));
  }

  abstract get game(): GameId;

  /** Whether it is there to be targeted. */
  get isInPlay(): boolean {
    return true;
  }

  /** The actor in whose turn it acts, if that is another. */
  get group(): Actor.Implementation | null {
    return null;
  }

  /** Whose is the turn that it stores. */
  get turnName(): string {
    return this.parent.name;
  }

  get markers(): Marker[] {
    return [];
  }

  /** Resolves to the chat message, or to null if the roll is cancelled or refused. */
  roll(choices?: RawChoices | null, { dialog = true }: RollOptions = {}): Rolled {
    return this.#announce(this.parent, { ...choices }, (final) => this.makeRoll(final, dialog));
  }

  /** Rolls or uses one of its items. Macros call `item.system.roll`, which comes here. */
  rollItem(item: Item.Implementation, choices: RawChoices, dialog: boolean): Rolled {
    return this.#announce(item, { ...choices }, (final) => this.makeItemRoll(item, final, dialog));
  }

  /** Runs a move of this actor's, if the user may make it. */
  act<T>(move: () => Promise<T>): Promise<T | null> {
    return attempt(() => {
      if (this.parent.pack) throw new Refusal("importFirst");
      if (!this.parent.isOwner) throw new Refusal("notYours", { name: this.parent.name });
      return move();
    });
  }

  /** A module may change the choices, or cancel. */
  #announce(
    roller: Actor.Implementation | Item.Implementation,
    choices: Record<string, unknown>,
    roll: (choices: RawChoices) => Rolled,
  ): Rolled {
    return this.act(async () => {
      const message = Hooks.call("triptych.preRoll", roller, choices) ? await roll(choices) : null;
      if (message) Hooks.callAll("triptych.roll", roller, message);
      return message;
    });
  }

  protected abstract makeRoll(choices: RawChoices, dialog: boolean): Rolled;

  protected abstract makeItemRoll(item: Item.Implementation, choices: RawChoices, dialog: boolean): Rolled;
}
