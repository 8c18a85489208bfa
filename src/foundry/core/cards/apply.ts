// Applying a card: to its targets, or after a blind roll to its own roller.
import { Refusal } from "../../../rules/refusal.ts";
import { readList } from "../choices.ts";
import { assertOverruled, overrule } from "../dialogs/overrule.ts";
import { actorAt } from "../documents/lookup.ts";
import { isKnown, refAt } from "../documents/names.ts";
import { askGM, type GmRequest } from "../documents/relay.ts";
import { withWriteLock } from "../documents/write-lock.ts";
import { mayWrite } from "../documents/writer.ts";
import { latest } from "../models/latest.ts";
import { awaitsUpgrade, mayApply } from "../settings.ts";
import { explainRefusal, runOrWarn, warn } from "../text/notices.ts";
import { type CardControls, controlsOf } from "./card-type.ts";
import { actorOfCard, type Card, cardWithId } from "./card.ts";
import { appliedTo } from "./follow-ups.ts";
import { commitReceipt } from "./receipts.ts";
import { recordResult, type TargetResult } from "./record-result.ts";
import type { ResultCard } from "./result-card.ts";
import { APPLY_STEPS, type ApplyStep } from "./schemas.ts";

/** One press of Apply. It is made of names alone, as it may be sent to a GM, who is not told who asks. */
interface Application {
  readonly step: ApplyStep;
  readonly targets: readonly string[];
  /** The objections that the user has overruled. */
  readonly overruled: readonly unknown[];
}

/** What applying a card to one target would do now. It writes nothing. */
export function workOut(card: Card, controls: CardControls, target: string, step: ApplyStep = "target"): TargetResult {
  actorOfCard(card);
  if (!card.isGenuine && !game.user.isGM) throw new Refusal("notGenuine");
  if (card.isUndone) throw new Refusal("cardUndone");
  if (card.isUnfinished) throw new Refusal("cardUnfinished");
  const actor = actorAt(target);
  if (!actor) throw new Refusal("targetGone");
  if (appliedTo(card, step).includes(target)) throw new Refusal("alreadyApplied");

  const isOwn = target === card.common.actor.uuid;
  const result =
    step === "target"
      ? controls.resultOnTarget?.(latest(card), target)
      : isOwn && controls.resultOnSelf?.(latest(card));
  if (!result) throw new Refusal("nothingToApply");
  return { ...result, actor, step, secret: card.parent.blind || Boolean(result.secret) };
}

/** Whether this user cannot write a result, and must ask a GM to. */
export function needsGM(result: TargetResult): boolean {
  const mayWriteAll = result.actor.isOwner && mayWrite(game.user, result.changes) && !("prepare" in result);
  return !game.user.isGM && !(mayWriteAll && !awaitsUpgrade());
}

function isHidden(target: string): boolean {
  return refAt(target).hidden;
}

/**
 * Applies a card to each target in turn, each against what the last has left, and gathers the results on one card.
 * Resolves to the refusals, by target. The hidden come last, so that the card opens with someone whom players know.
 */
async function applyHere(card: Card, application: Application, relayed: boolean): Promise<Map<string, Refusal>> {
  const { step, overruled } = application;
  const controls = await controlsOf(card);
  const targets = application.targets.toSorted((one, other) => Number(isHidden(one)) - Number(isHidden(other)));
  const isGroup = targets.filter((target) => !isHidden(target)).length > 1;
  const refusals = new Map<string, Refusal>();
  let gathering: ResultCard | null = null;
  for (const target of targets) {
    // The lock is taken for each, since a holder loses it after some seconds.
    await withWriteLock(async () => {
      const result = workOut(card, controls, target, step);
      if (result.secret && (relayed || !game.user.isGM)) throw new Refusal("gmApplies");
      assertOverruled(result.objections ?? [], overruled);
      if (!Hooks.call("triptych.preApply", card.parent, result.actor, result.changes)) throw new Refusal("vetoed");
      await result.prepare?.();
      gathering = await recordResult(card, result, { onto: gathering, isGroup });
      await commitReceipt(gathering);
      Hooks.callAll("triptych.apply", card.parent, result.actor, gathering.parent);
    }).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
      refusals.set(target, error);
    });
  }
  return refusals;
}

function warnOf(refusals: Iterable<Refusal>): void {
  for (const text of new Set([...refusals].map(explainRefusal))) warn(text);
}

/** The GM's side of `apply`, which works everything out again for itself. A request's `target` is one uuid or a list. */
export async function applyOnRequest(request: GmRequest): Promise<void> {
  const card = cardWithId(request.card);
  const step = APPLY_STEPS.find((one) => one === request.step);
  const targets = [...new Set([request.target].flat())].filter((target) => typeof target === "string");
  if (!card || targets.length === 0) throw new Refusal("cardGone");
  if (!step) throw new Refusal("nothingToApply");
  if (game.settings.get("triptych", "gmApplies")) throw new Refusal("gmKeepsApplying");
  if (!card.isGenuine) throw new Refusal("notGenuine");
  const refusals = [...(await applyHere(card, { step, targets, overruled: readList(request.overruled) }, true))];
  // What went wrong with someone hidden is for the GM to hear, and not the player who asked.
  warnOf(refusals.flatMap(([target, refusal]) => (isHidden(target) ? [refusal] : [])));
  const told = refusals.find(([target]) => !isHidden(target));
  if (told) throw told[1];
}

/** Those of a burst's victims whom its author cannot see. They go with the last of those whom the author can. */
function unseenAlongWith(card: Card, targets: readonly string[]): string[] {
  const done = new Set([...appliedTo(card), ...targets]);
  const left = card.common.targets.filter(({ uuid }) => !done.has(uuid));
  return card.isMine && card.targetLimit === Infinity && !left.some(isKnown) ? left.map(({ uuid }) => uuid) : [];
}

/** Applies a card to each target, once, with one result card. If this user may not write it all, the active GM does. */
export async function apply(card: Card, named: readonly string[], step: ApplyStep = "target"): Promise<void> {
  if (!mayApply()) throw new Refusal("gmKeepsApplying");
  const controls = await controlsOf(card);
  const results: TargetResult[] = [];
  for (const target of named) {
    const result = await runOrWarn(() => workOut(card, controls, target, step));
    if (result) results.push(result);
  }
  const overruled = [...new Set(results.flatMap(({ objections = [] }) => objections))];
  if (!(await overrule(overruled, { dialog: true }))) return;

  const ask = (target: readonly string[]): Promise<void> => askGM("apply", { card: card.id, step, target, overruled });
  const hasGM = Boolean(game.users.activeGM);
  const isForGM = (result: TargetResult): boolean => needsGM(result) && !result.secret;
  // With no GM there, a player still applies what they can.
  const relayed = hasGM && results.some(isForGM) ? results : results.filter(isForGM);
  const uuidsOf = (some: readonly TargetResult[]): string[] => some.map(({ actor }) => actor.uuid);
  const targets = uuidsOf(results.filter((result) => !relayed.includes(result)));
  warnOf((await applyHere(card, { step, targets, overruled }, false)).values());

  const unseen = hasGM && step === "target" ? unseenAlongWith(card, uuidsOf(relayed)) : [];
  if (relayed.length > 0) await runOrWarn(() => ask([...uuidsOf(relayed), ...unseen]));
  // A notice would say that someone is there. If this fails, the GM still has their rows.
  else if (unseen.length > 0) await ask(unseen).catch(() => null);
}
