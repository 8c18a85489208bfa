import type { Fields } from "../../../content/fields.ts";
import type { GameId } from "../../../content/games.ts";
import type { Change } from "../../../rules/changes.ts";
import { Refusal } from "../../../rules/refusal.ts";
import type { ActorRef } from "../documents/lookup.ts";
import { refOf, speakerFor } from "../documents/names.ts";
import { withWriteLock } from "../documents/write-lock.ts";
import { mayWrite } from "../documents/writer.ts";
import { runOrWarn } from "../text/notices.ts";
import type { Audience } from "./audience.ts";
import type { Result } from "./card-type.ts";
import { Card, cardOf } from "./card.ts";
import { colourDice } from "./dice-so-nice.ts";
import { commitReceipt } from "./receipts.ts";

/** What a game gives for a card that is about to be posted. */
export interface CardDraft {
  readonly type: ChatMessage.SubType;
  readonly actor: Actor.Implementation;
  readonly system: Fields;
  readonly changes: readonly Change[];
  /** Who speaks, where that is not the actor itself. */
  readonly alias?: string;
  /** What the actor is called, where that is not what it is called now. */
  readonly ref?: ActorRef;
}

/** A draft with what posting adds to it. */
export interface Posting extends Omit<CardDraft, "actor"> {
  /** Null for a card that its user posts in their own name. Its `ref` then says whom it is about. */
  readonly actor: Actor.Implementation | null;
  readonly audience: Audience;
  readonly id?: string;
  readonly rolls?: readonly Roll[];
}

/** In whose name, and in which game's look, a result is posted. An actor's data model will do. */
export interface ResultOwner {
  readonly game: GameId;
  readonly parent: Actor.Implementation;
}

/** Whoever rolls physical dice sees them, so a blind roll is never entered by hand. */
export async function throwDice<Dice extends Roll>(roll: Dice, { blind }: Audience): Promise<Dice> {
  colourDice(roll);
  await roll.evaluate({ allowInteractive: !blind });
  return roll;
}

/** Stores a card with its receipt, and writes none of its changes yet. */
export async function createCard(posting: Posting): Promise<Card> {
  const { id, type, actor, system, changes, audience, alias, ref = actor && refOf(actor) } = posting;
  if (!mayWrite(game.user, changes)) throw new Refusal("notAllYours");
  const rolls = (posting.rolls ?? []).map((roll) => JSON.stringify(roll));
  const speaker =
    actor && ref ? speakerFor(actor, ref) : { actor: null, token: null, scene: null, alias: game.user.name };
  const data: ChatMessage.CreateData = {
    _id: id ?? foundry.utils.randomID(),
    type,
    speaker: { ...speaker, ...(alias ? { alias } : {}) },
    whisper: [...audience.whisper],
    blind: audience.blind,
    ...(rolls.length > 0 ? { rolls, sound: CONFIG.sounds.dice } : {}),
  };
  const typed: Fields = { system: { actor: ref, ...system, receipt: { changes } } };
  const message = await ChatMessage.implementation.create({ ...data, ...typed }, { keepId: true }).catch(console.warn);
  const card = cardOf(message ?? null);
  if (!card) throw new Refusal("notPosted");
  return card;
}

/** Posts a card and writes its changes. `draft` runs under the write lock, so that it reads fresh values. */
export function post(draft: () => Posting): Promise<ChatMessage.Implementation> {
  return withWriteLock(async () => {
    const card = await createCard(draft());
    await runOrWarn(() => commitReceipt(card));
    return card.parent;
  });
}

/** A result's card, whoever it is about. */
export function resultContent(game: GameId, result: Result): Omit<CardDraft, "actor"> {
  const { changes, headline, lines = [], parts = [], restsOn = [] } = result;
  return { type: "result", changes, system: { game, headline, lines, parts, restsOn } };
}

export function resultDraft({ game, parent: actor }: ResultOwner, result: Result): CardDraft {
  return { ...resultContent(game, result), actor };
}
