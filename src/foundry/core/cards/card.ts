import type { Fields } from "../../../content/fields.ts";
import type { GameId } from "../../../content/games.ts";
import type { Change } from "../../../rules/changes.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { actorAt, type ActorRef, type ModelClass } from "../documents/lookup.ts";
import { latest } from "../models/latest.ts";
import { SystemModel } from "../models/system-model.ts";
import { THIS_USER } from "./reader.ts";
import type { cardSchema, EffectNote } from "./schemas.ts";

/** The changes that a card made, and how far writing or undoing them has got. */
export interface Receipt {
  readonly changes: readonly Change[];
  /** How many of the changes are known to have landed. */
  readonly written: number;
  readonly undo: "no" | "begun" | "done";
  /** The changes that still stand after Undo, such as an action in a turn that had ended. */
  readonly kept: readonly Change[];
}

/** The fields that every card has. */
interface CommonFields {
  readonly actor: ActorRef;
  readonly label: string;
  readonly follows: string | null;
  readonly targets: readonly ActorRef[];
  readonly effects: readonly EffectNote[];
  readonly receipt: Receipt;
}

export type CardSchema = ReturnType<typeof cardSchema>;

/** A chat message's typed data: a record of what happened. Its `CardType` draws it and gives it its buttons. */
export abstract class Card<Schema extends CardSchema = CardSchema> extends SystemModel<
  Schema,
  ChatMessage.Implementation
> {
  get common(): CommonFields {
    // The types cannot see the shared fields through the generic.
    return latest(this) as unknown as CommonFields;
  }

  abstract get gameId(): GameId;

  /** How many targets it can be applied to. */
  get targetLimit(): number {
    return Infinity;
  }

  /** The ids of the cards that it depends on. */
  get sources(): readonly string[] {
    const { follows } = this.common;
    return follows === null ? [] : [follows];
  }

  /** The changes that it lists for those who may see them. */
  get listedChanges(): readonly Change[] {
    return this.common.receipt.changes;
  }

  get id(): string {
    return this.parent.id ?? "";
  }

  get isUndoable(): boolean {
    return this.common.receipt.changes.length > 0;
  }

  get isUndone(): boolean {
    return this.common.receipt.undo !== "no";
  }

  /** Whether writing or undoing its changes was interrupted, or is still under way. */
  get isUnfinished(): boolean {
    const { changes, written, undo } = this.common.receipt;
    return undo === "begun" || (undo === "no" && written < changes.length);
  }

  /** Whether this user may write to it, as Foundry lets only a message's author and the GMs. */
  get isMine(): boolean {
    return game.user.isGM || this.parent.isAuthor;
  }

  /** Whether its author owns the actor in whose name it was posted. Anyone can post in any name. */
  get isGenuine(): boolean {
    const { author } = this.parent;
    if (!author) return false;
    return author.isGM || Boolean(actorAt(this.common.actor.uuid)?.testUserPermission(author, "OWNER"));
  }

  async save(system: Fields): Promise<void> {
    const changes: Fields = { system };
    await this.parent.update(changes);
  }
}

export function cardOf(message: { system: unknown } | null | undefined): Card | null {
  // instanceof leaves the schema open, and every card has the common one.
  return message?.system instanceof Card ? (message.system as Card) : null;
}

export function cardWithId(id: unknown): Card | null {
  return typeof id === "string" ? cardOf(game.messages.get(id)) : null;
}

/** The card with this id, if it is of this class. */
export function cardOfClass<Kind>(id: unknown, kind: ModelClass<Kind>): Kind | null {
  const card: unknown = cardWithId(id);
  return card instanceof kind ? card : null;
}

/** The actor in whose name a card was posted. */
export function actorOfCard({ common: { actor } }: Card): Actor.Implementation {
  const found = actorAt(actor.uuid);
  if (!found) throw new Refusal("actorGone", { name: THIS_USER.nameOf(actor) });
  return found;
}
