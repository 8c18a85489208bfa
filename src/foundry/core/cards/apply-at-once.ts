// The setting that saves a click on Apply when nobody has anything left to choose.
import { Refusal, tryRule } from "../../../rules/refusal.ts";
import { latest } from "../models/latest.ts";
import { mayApply } from "../settings.ts";
import { apply, needsGM, workOut } from "./apply.ts";
import { type CardControls, controlsOf, typeOfCard } from "./card-type.ts";
import { type Card, cardOf, cardWithId } from "./card.ts";
import { diceLanded } from "./dice-so-nice.ts";
import { targetRows } from "./view.ts";

/** Whether Apply would go through for this user with no question and no notice. */
function wouldApply(card: Card, controls: CardControls, target: string): boolean {
  const result = tryRule(() => workOut(card, controls, target));
  if (result instanceof Refusal || result.objections?.length) return false;
  return game.user.isGM || (!result.secret && (!needsGM(result) || Boolean(game.users.activeGM)));
}

/** Applies a roll that has just been posted, or the one that it answers, wherever that is settled. */
export async function applyAtOnce(message: ChatMessage.Implementation): Promise<void> {
  const posted = cardOf(message);
  const card = posted && cardWithId(posted.common.follows ?? posted.id);
  if (!card || !(game.settings.get("triptych", "applyAtOnce") || typeOfCard(card).appliesAtOnce)) return;
  const [controls] = await Promise.all([controlsOf(card), diceLanded(message)]);
  const settled = game.messages.has(card.id) ? (controls.settledTargets?.(latest(card)) ?? []) : [];
  if (settled.length === 0 || !mayApply()) return;
  const targets = targetRows(card).flatMap((row) => (row.mayApply && settled.includes(row.uuid) ? [row.uuid] : []));
  if (targets.every((target) => wouldApply(card, controls, target))) await apply(card, targets);
}
