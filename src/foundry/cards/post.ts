import type { GameId } from "../../content/games.ts";
import type { Change } from "../../rules/changes.ts";
import { Refusal } from "../../rules/refusal.ts";
import { portraitOf, tokenOf } from "../documents/lookup.ts";
import { oneAtATime } from "../documents/queue.ts";
import { attempt } from "../text/notices.ts";
import { type Audience, dicelessAudience } from "./audience.ts";
import { type Card, cardOf, type Settlement } from "./card.ts";
import { colourDice } from "./dice-so-nice.ts";
import { honour } from "./receipts.ts";
import { mayWrite } from "./writer.ts";

export interface Draft {
  readonly type: ChatMessage.SubType;
  readonly actor: Actor.Implementation;
  readonly system: object;
  readonly changes: readonly Change[];
  readonly audience: Audience;
  readonly roll?: Roll | null;
  /** Who speaks, where that is not the actor itself. */
  readonly alias?: string;
}

/** Whoever rolls physical dice sees them, so a blind roll is never entered by hand. */
export async function throwDice<R extends Roll>(roll: R, { blind }: Audience): Promise<R> {
  colourDice(roll);
  await roll.evaluate({ allowInteractive: !blind });
  return roll;
}

/** Spelt out, since getSpeaker would prefer whichever token is selected. */
export function speakerFor(actor: Actor.Implementation): ChatMessage.SpeakerData {
  const token = actor.token ?? tokenOf(actor);
  return { actor: actor.id, token: token?.id ?? null, scene: token?.parent?.id ?? null, alias: portraitOf(actor).name };
}

/** Stores a card with its receipt, and writes nothing yet. */
export async function createCard({ type, actor, system, changes, audience, roll, alias }: Draft): Promise<Card> {
  if (!mayWrite(game.user, changes)) throw new Refusal("notAllYours");
  const data: ChatMessage.CreateData = {
    type,
    speaker: { ...speakerFor(actor), ...(alias ? { alias } : {}) },
    whisper: [...audience.whisper],
    blind: audience.blind,
    ...(roll ? { rolls: [JSON.stringify(roll)], sound: CONFIG.sounds.dice } : {}),
  };
  const typed: object = { system: { actor: portraitOf(actor), ...system, receipt: { changes } } };
  const card = cardOf((await ChatMessage.implementation.create({ ...data, ...typed }).catch(console.warn)) ?? null);
  if (!card) throw new Refusal("notPosted");
  return card;
}

/** Posts a step and pays for it. `draft` runs once earlier steps have landed, so that it reads fresh values. */
export function post(draft: () => Draft): Promise<ChatMessage.Implementation> {
  return oneAtATime(async () => {
    const card = await createCard(draft());
    await attempt(() => honour(card));
    return card.parent;
  });
}

export function resultDraft(
  game: GameId,
  actor: Actor.Implementation,
  settlement: Settlement,
  audience: Audience,
): Draft {
  const { changes, headline, lines = [], parts = [], restsOn = [] } = settlement;
  return { type: "result", actor, changes, audience, system: { game, headline, lines, parts, restsOn } };
}

/** Posts a step that needs no dice and no target, such as meditating. */
export function postResult(
  owner: { game: GameId; parent: Actor.Implementation },
  settle: () => Settlement,
): Promise<ChatMessage.Implementation> {
  return post(() => resultDraft(owner.game, owner.parent, settle(), dicelessAudience()));
}
