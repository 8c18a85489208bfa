// Applying a card: to one of its targets, or after a blind roll to its own roller.
import { type Reason, Refusal } from "../../../rules/refusal.ts";
import { readList } from "../choices.ts";
import { assertOverruled, overrule } from "../dialogs/overrule.ts";
import { actorAt, type ActorRef } from "../documents/lookup.ts";
import { asKnownFrom, refOf } from "../documents/names.ts";
import { askGM, type GmRequest } from "../documents/relay.ts";
import { withWriteLock } from "../documents/write-lock.ts";
import { mayWrite } from "../documents/writer.ts";
import { latest } from "../models/latest.ts";
import { awaitsUpgrade, mayApply } from "../settings.ts";
import { runOrWarn } from "../text/notices.ts";
import type { StoredText } from "../text/translate.ts";
import { type Audience, audienceOfHidden } from "./audience.ts";
import { type Result, typeOfCard } from "./card-type.ts";
import { actorOfCard, Card, cardWithId } from "./card.ts";
import { resultsOf } from "./follow-ups.ts";
import { createCard, resultDraft } from "./post.ts";
import { commitReceipt } from "./receipts.ts";
import { ResultCard } from "./result-card.ts";
import { APPLY_STEPS, type ApplyStep } from "./schemas.ts";

/** One Apply. It is made of names alone, as it may be sent to a GM, who is not told who asks. */
interface Application {
  readonly step: ApplyStep;
  readonly target: string;
  /** The objections that the user has overruled. */
  readonly overruled: readonly unknown[];
}

function resultsOn(card: Card, { step, target }: Application): ResultCard[] {
  return resultsOf(card, step).filter((result) => result.target === target);
}

function workOut(card: Card, application: Application): Result & { actor: Actor.Implementation } {
  const { step, target } = application;
  actorOfCard(card);
  if (!card.isGenuine && !game.user.isGM) throw new Refusal("notGenuine");
  if (card.isUndone) throw new Refusal("cardUndone");
  if (card.isUnfinished) throw new Refusal("cardUnfinished");
  const actor = actorAt(target);
  if (!actor) throw new Refusal("targetGone");
  if (resultsOn(card, application).length > 0) throw new Refusal("alreadyApplied");
  const type = typeOfCard(card);
  const isOwn = target === card.common.actor.uuid;
  const result =
    step === "target" ? type.resultOnTarget?.(latest(card), target) : isOwn && type.resultOnSelf?.(latest(card));
  if (!result) throw new Refusal("nothingToApply");
  return { ...result, actor, secret: card.parent.blind || Boolean(result.secret) };
}

/** A result is for those who could read its card, and the author of a private card is one of them. One on a hidden enemy is not. */
function audienceOf(
  { parent: { whisper, blind, author } }: Card,
  target: Actor.Implementation,
  { hidden }: ActorRef,
): Audience {
  if (hidden && !target.hasPlayerOwner) return audienceOfHidden(target);
  const readers = whisper.length > 0 && !blind && author ? [...whisper, author.id] : whisper;
  return { whisper: [...new Set(readers)].filter((id) => typeof id === "string"), blind: false };
}

function renamed(result: Result, named: (ref: ActorRef) => ActorRef): Result {
  const reworded = (text: StoredText): StoredText => ({
    ...text,
    actors: Object.fromEntries(Object.entries(text.actors ?? {}).map(([key, ref]) => [key, named(ref)])),
  });
  return { ...result, headline: reworded(result.headline), lines: (result.lines ?? []).map(reworded) };
}

function applyHere(card: Card, application: Application, relayed: boolean): Promise<void> {
  return withWriteLock(async () => {
    const { actor, ...result } = workOut(card, application);
    if (result.secret && (relayed || !game.user.isGM)) throw new Refusal("gmApplies");
    assertOverruled(result.objections ?? [], application.overruled);
    if (!Hooks.call("triptych.preApply", card.parent, actor, result.changes)) throw new Refusal("vetoed");
    const named = (ref: ActorRef): ActorRef => asKnownFrom([card.common.actor, ...card.common.targets], ref);
    const draft = resultDraft({ game: card.gameId, parent: actor }, renamed(result, named));
    const ref = named(refOf(actor));
    const system = { ...draft.system, follows: card.id, step: application.step, target: application.target };
    const posted = await createCard({ ...draft, system, ref, audience: audienceOf(card, actor, ref) });
    // The lock cannot part two tabs of one GM. The server puts their results in one order, and the later withdraws.
    if (resultsOn(card, application)[0]?.id !== posted.id) {
      await posted.parent.delete();
      throw new Refusal("alreadyApplied");
    }
    await commitReceipt(posted);
    Hooks.callAll("triptych.apply", card.parent, actor, posted.parent);
  });
}

/** The GM's side of `apply`, which works everything out again for itself. */
export async function applyOnRequest(request: GmRequest): Promise<void> {
  const { target, overruled } = request;
  const card = cardWithId(request.card);
  const step = APPLY_STEPS.find((one) => one === request.step);
  if (!card || typeof target !== "string") throw new Refusal("cardGone");
  if (!step) throw new Refusal("nothingToApply");
  if (game.settings.get("triptych", "gmApplies")) throw new Refusal("gmKeepsApplying");
  if (!card.isGenuine) throw new Refusal("notGenuine");
  await applyHere(card, { step, target, overruled: readList(overruled) }, true);
}

/** Applies a card to each target in turn, once. What this user may not write goes to the active GM. */
export async function apply(card: Card, targets: readonly string[], step: ApplyStep = "target"): Promise<void> {
  if (!mayApply()) throw new Refusal("gmKeepsApplying");
  const overruled: Reason[] = [];
  for (const target of targets) {
    const application = { step, target, overruled };
    const result = await runOrWarn(() => workOut(card, application));
    if (!result) continue;
    const objections = (result.objections ?? []).filter((reason) => !overruled.includes(reason));
    if (!(await overrule(objections, { dialog: true }))) return;
    overruled.push(...objections);
    const mayWriteAll = result.actor.isOwner && mayWrite(game.user, result.changes) && !awaitsUpgrade();
    await runOrWarn(() =>
      game.user.isGM || mayWriteAll || result.secret
        ? applyHere(card, application, false)
        : askGM("apply", { card: card.id, ...application }),
    );
  }
}
