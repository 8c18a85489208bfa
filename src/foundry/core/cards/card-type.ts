// What a game says about one type of card, apart from its data: how it is drawn, and what its buttons do.
import type { Change } from "../../../rules/changes.ts";
import { type Reason, Refusal } from "../../../rules/refusal.ts";
import type { Targeting } from "../dialogs/target-candidates.ts";
import type { ActorRef, ModelClass } from "../documents/lookup.ts";
import type { StoredText } from "../text/translate.ts";
import type { Card } from "./card.ts";
import type { Reader } from "./reader.ts";
import type { NamedPart } from "./schemas.ts";

/** Something worked out against the documents as they are: what it changes, and what to tell the table. */
export interface Result {
  readonly changes: readonly Change[];
  readonly headline: StoredText;
  readonly lines?: readonly StoredText[];
  readonly parts?: readonly NamedPart[];
  /** What the user must overrule first. */
  readonly objections?: readonly Reason[];
  /** The ids of other cards that it took into account. */
  readonly restsOn?: readonly string[];
  /** Whether it rests on a blind roll, so that only a GM may apply it. */
  readonly secret?: boolean;
  /** Makes a document that its changes name, just before they are written. Only a GM's client does that. */
  prepare?(): Promise<unknown>;
}

/** What a control does, given its `data-` attributes and the control itself. */
export type CardAction = (data: DOMStringMap, control: HTMLElement) => Promise<unknown>;

/** One target's row on a card. */
export interface TargetRow extends ActorRef {
  /** The label of a button by which a GM has the program answer for the target. */
  readonly delegate?: string | null;
  readonly owned: boolean;
  /** What came of applying the card to this target. */
  readonly result: string | null;
  /** Whether the card can still be applied to it. */
  readonly open: boolean;
  readonly mayApply: boolean;
  readonly note?: string | null;
  /** The label of a button by which the target's owner answers the card. */
  readonly answer?: string | null;
  /** The label of a quiet button by which someone else's owner answers it for the target. */
  readonly stepIn?: string | null;
  /** The id of what those two answer, on a card that may hold several things to answer. */
  readonly answers?: string;
}

/** The part of a card's context that the shared frame draws. A type's own template may be given more. */
export interface CardContext {
  readonly title?: string;
  readonly tags?: readonly string[];
  readonly targets?: {
    readonly rows: readonly TargetRow[];
    /** Whether the targets cannot be chosen again. */
    readonly fixed?: boolean;
    /** Whether Apply is offered even with no rows, for the targeted tokens. */
    readonly applies?: boolean;
    /** Whether Apply to all is offered. */
    readonly many?: boolean;
  } | null;
  /** Whether the GM is offered to apply the card to its own roller. */
  readonly applyToSelf?: boolean;
}

/** What a type of card does when it is aimed, applied or undone, and when its own buttons are pressed. */
export interface CardControls<Model extends Card = Card> {
  /** Handlers for the controls that name them in `data-card-action`. */
  actions?(card: Model): Readonly<Record<string, CardAction>>;
  /** Whom it can be aimed at. Left out by a card whose targets are fixed. */
  targeting?(card: Model): Targeting;
  /** The targets that picking these comes to, or null to keep the old ones. */
  aimAt?(card: Model, picked: readonly ActorRef[]): Promise<readonly ActorRef[] | null>;
  /** Works out what applying it to a target would do. It writes nothing. */
  resultOnTarget?(card: Model, target: string): Result;
  /** The targets about whom nobody has anything left to choose, for the setting that applies a hit at once. */
  settledTargets?(card: Model): readonly string[];
  /** Works out what a blind roll does to its own roller, which waits for a GM. */
  resultOnSelf?(card: Model): Result;
  /** What the user must overrule to undo it, or one of its results. */
  objectionsToUndo?(card: Model): readonly Reason[];
  /** Clears away what a result's `prepare` made, once that result is undone. */
  afterResultUndone?(card: Model): Promise<unknown>;
}

export interface CardType<Model extends Card = Card> {
  readonly model: ModelClass<Model> & { readonly TYPE: string };
  /** Its path under `templates`. */
  readonly template: string;
  context(card: Model): CardContext;
  /** What it is and how it came out, as lines of plain text. Empty lines are left out. */
  summary(card: Model, reader: Reader): readonly string[];
  /** Whether it is applied to its settled targets at once, whatever the setting for that says. */
  readonly appliesAtOnce?: boolean;
  /** Loads what it can do. Drawing cannot wait like that, since Export Chat Log is synchronous. */
  controls?(card: Model): Promise<CardControls<Model>>;
}

/** By the sub-type of chat message. Each game's declaration fills it. */
export const cardTypes = new Map<string, CardType>();

export function typeOfCard(card: Card): CardType {
  const type = cardTypes.get(card.parent.type);
  if (!type) throw new Refusal("nothingToApply");
  return type;
}

/** Call this before taking the write lock, since the first call for a type waits for the network. */
export async function controlsOf(card: Card): Promise<CardControls> {
  return (await typeOfCard(card).controls?.(card)) ?? {};
}
