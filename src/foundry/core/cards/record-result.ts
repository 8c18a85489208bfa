// Stores what applying a card to one target comes to, on a new result card or on the one that gathers a burst's.
import { Refusal } from "../../../rules/refusal.ts";
import type { ActorRef } from "../documents/lookup.ts";
import { asKnownFrom, refOf } from "../documents/names.ts";
import { mayWrite } from "../documents/writer.ts";
import type { StoredText } from "../text/translate.ts";
import { type Audience, audienceOfHidden } from "./audience.ts";
import type { Result } from "./card-type.ts";
import { type Card, cardOfClass } from "./card.ts";
import { resultsOf } from "./follow-ups.ts";
import { createCard, resultDraft } from "./post.ts";
import { ANYONE } from "./reader.ts";
import { ResultCard } from "./result-card.ts";
import type { ApplyStep } from "./schemas.ts";

export interface TargetResult extends Result {
  readonly actor: Actor.Implementation;
  readonly step: ApplyStep;
}

/** A result with everyone in it called what the card that it follows calls them. */
interface NamedResult extends TargetResult {
  readonly ref: ActorRef;
}

function withNames({ common: { actor, targets } }: Card, result: TargetResult): NamedResult {
  const named = (ref: ActorRef): ActorRef => asKnownFrom([actor, ...targets], ref);
  const reworded = (text: StoredText): StoredText => ({
    ...text,
    actors: Object.fromEntries(Object.entries(text.actors ?? {}).map(([key, ref]) => [key, named(ref)])),
  });
  const lines = (result.lines ?? []).map(reworded);
  return { ...result, ref: named(refOf(result.actor)), headline: reworded(result.headline), lines };
}

/** A result is for those who could read its card, and the author of a private card is one of them. One on a hidden enemy is not. */
function audienceOf({ parent: { whisper, blind, author } }: Card, { actor, ref }: NamedResult): Audience {
  if (ref.hidden && !actor.hasPlayerOwner) return audienceOfHidden(actor);
  const readers = whisper.length > 0 && !blind && author ? [...whisper, author.id] : whisper;
  return { whisper: [...new Set(readers)].filter((id) => typeof id === "string"), blind: false };
}

/** The lock cannot part two tabs of one GM. The server puts their results in one order, and the later withdraws. */
function resultsOn(card: Card, { step, actor }: TargetResult): ResultCard[] {
  return resultsOf(card, step).filter(({ outcomes }) => outcomes.some((one) => one.actor.uuid === actor.uuid));
}

async function postResult(card: Card, result: NamedResult, isGroup: boolean): Promise<ResultCard> {
  const { actor, ref, step } = result;
  const draft = resultDraft({ game: card.gameId, parent: actor }, result);
  const system = { ...draft.system, follows: card.id, step, target: actor.uuid };
  const speaker = isGroup ? { alias: ANYONE.nameOf(card.common.actor) } : {};
  const posted = await createCard({ ...draft, ...speaker, system, ref, audience: audienceOf(card, result) });
  const [first] = resultsOn(card, result);
  if (first?.id === posted.id) return first;
  await posted.parent.delete();
  throw new Refusal("alreadyApplied");
}

async function addResult(card: Card, result: NamedResult, onto: ResultCard): Promise<ResultCard> {
  const { ref: actor, headline, lines, parts = [], changes, restsOn = [] } = result;
  if (!mayWrite(game.user, changes)) throw new Refusal("notAllYours");
  const before = { more: onto.more, restsOn: onto.restsOn, receipt: { changes: onto.receipt.changes } };
  await onto
    .save({
      more: [...before.more, { actor, headline, lines, parts }],
      restsOn: [...before.restsOn, ...restsOn],
      receipt: { changes: [...before.receipt.changes, ...changes] },
    })
    .catch(console.warn);
  const holders = resultsOn(card, result);
  if (!holders.some(({ id }) => id === onto.id)) throw new Refusal("notPosted");
  if (holders.length === 1) return onto;
  await onto.save(before);
  throw new Refusal("alreadyApplied");
}

interface Gathering {
  /** The card that has the results so far. If it has been undone, deleted or interrupted, a new one is posted. */
  readonly onto: ResultCard | null;
  /** Whether there are several that players know of, so that the roller speaks in place of the first. */
  readonly isGroup: boolean;
}

/** Stores a result with its receipt, and writes none of its changes yet. The caller holds the write lock. */
export function recordResult(card: Card, result: TargetResult, { onto, isGroup }: Gathering): Promise<ResultCard> {
  const named = withNames(card, result);
  const open = cardOfClass(onto?.id, ResultCard);
  return open && !open.isUndone && !open.isUnfinished ? addResult(card, named, open) : postResult(card, named, isGroup);
}
