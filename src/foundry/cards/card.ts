import type { AnyMutableObject } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { migrateSystem } from "../../content/format.ts";
import type { GameId } from "../../content/games.ts";
import type { Change } from "../../rules/changes.ts";
import { Refusal } from "../../rules/refusal.ts";
import { actorAt, type Portrait } from "../documents/lookup.ts";
import { latest } from "../models/latest.ts";
import type { Line } from "../text/translate.ts";
import type { cardSchema, NamedPart } from "./schemas.ts";

export interface Receipt {
  readonly changes: readonly Change[];
  readonly written: number;
  readonly undo: "no" | "begun" | "done";
}

/** A step worked out against the world as it is: what it changes, and what to tell the table. */
export interface Settlement {
  readonly changes: readonly Change[];
  readonly headline: Line;
  readonly lines?: readonly Line[];
  readonly parts?: readonly NamedPart[];
  readonly restsOn?: readonly string[];
  /** It rests on a blind roll, so only a GM may apply it. */
  readonly secret?: boolean;
}

/** What a control does, given its `data-` attributes and the control itself. */
export type CardAction = (data: DOMStringMap, control: HTMLElement) => Promise<unknown>;

export type CardSchema = ReturnType<typeof cardSchema>;

/** A chat message's typed data. It keeps its numbers when what it came from changes. */
export abstract class Card<Schema extends CardSchema = CardSchema> extends foundry.abstract.TypeDataModel<
  Schema,
  ChatMessage.Implementation
> {
  static override migrateData(source: AnyMutableObject): AnyMutableObject {
    return super.migrateData(migrateSystem(source, ""));
  }

  /** The part of the schema that all cards share, which the types cannot see through the generic. */
  get common(): { actor: Portrait; label: string; follows: string; targets: readonly Portrait[]; receipt: Receipt } {
    return latest(this) as unknown as Card["common"];
  }

  abstract get palette(): GameId;

  abstract get template(): string;

  abstract context(): object;

  /** Handlers for the controls that name them in `data-card-action`. */
  get actions(): Record<string, CardAction> {
    return {};
  }

  /** The types of actor that it can be applied to. */
  get targetTypes(): readonly string[] {
    return [];
  }

  /** How many targets it can be applied to. */
  get targetLimit(): number {
    return Infinity;
  }

  /** The ids of the cards that it depends on. */
  get sources(): readonly string[] {
    return [this.common.follows].filter(Boolean);
  }

  get isUndoable(): boolean {
    return this.common.receipt.changes.length > 0;
  }

  get id(): string {
    return this.parent.id ?? "";
  }

  get isUndone(): boolean {
    return this.common.receipt.undo !== "no";
  }

  /** Foundry lets only a message's author and the GMs write to it. */
  get isMine(): boolean {
    return game.user.isGM || this.parent.isAuthor;
  }

  /** Anyone can post a card in another actor's name. It counts only if its author owns that actor. */
  get isGenuine(): boolean {
    const { author } = this.parent;
    if (!author) return false;
    return author.isGM || Boolean(actorAt(this.common.actor.uuid)?.testUserPermission(author, "OWNER"));
  }

  /** Works out one step against one target. It writes nothing. */
  settle(_step: string, _target: string): Settlement {
    throw new Refusal("nothingToApply");
  }

  /** The targets that picking these comes to, or null to keep the old ones. */
  async aimAt(picked: readonly Portrait[]): Promise<readonly Portrait[] | null> {
    return picked;
  }

  async save(system: object): Promise<void> {
    await this.parent.update({ system });
  }
}

export function cardOf(message: { system: unknown } | null | undefined): Card | null {
  // instanceof leaves the schema open, and every card has the common one.
  return message?.system instanceof Card ? (message.system as Card) : null;
}

export function cardWithId(id: unknown): Card | null {
  return typeof id === "string" ? cardOf(game.messages.get(id)) : null;
}
