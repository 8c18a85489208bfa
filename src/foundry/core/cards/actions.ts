// What the controls on a card do. It is loaded when the first is used.
import { same } from "../../../rules/changes.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { overrule } from "../dialogs/overrule.ts";
import type { Targeting } from "../dialogs/target-candidates.ts";
import type { ActorRef } from "../documents/lookup.ts";
import { isKnown } from "../documents/names.ts";
import { latest } from "../models/latest.ts";
import { apply } from "./apply.ts";
import { type CardAction, type CardControls, controlsOf } from "./card-type.ts";
import { type Card, cardWithId } from "./card.ts";
import { appliedTo } from "./follow-ups.ts";
import { finish, undo } from "./receipts.ts";
import { askTargets, offeredTargets } from "./targets.ts";
import { targetRows } from "./view.ts";

function uuidsOf(actors: readonly ActorRef[]): string[] {
  return actors.map(({ uuid }) => uuid).toSorted();
}

/** Targets that the card has already been applied to stay on it, and so do those that this user could not have picked. */
async function retarget(card: Card, controls: CardControls, picked: readonly ActorRef[]): Promise<void> {
  const aimed = controls.aimAt ? await controls.aimAt(card, picked) : picked;
  if (!aimed) return;
  const applied = appliedTo(card);
  // An aim that the game has worked out afresh has found its hidden targets again.
  const keepsHidden = aimed === picked && card.targetLimit > 1;
  const staying = card.common.targets.filter((one) => applied.includes(one.uuid) || (keepsHidden && !isKnown(one)));
  const added = aimed.filter(({ uuid }) => !uuidsOf(staying).includes(uuid));
  await card.save({ targets: [...staying, ...added] });
}

function sharedActions(card: Card, controls: CardControls): Record<string, CardAction> {
  const targeting = (): Targeting => controls.targeting?.(card) ?? { types: [] };
  return {
    undo: async () => {
      const roll = cardWithId(card.common.follows) ?? card;
      const objections = (await controlsOf(roll)).objectionsToUndo?.(latest(roll)) ?? [];
      if (await overrule(objections, { dialog: true })) await undo(card);
    },
    finish: () => finish(card),
    apply: ({ target = "" }) => apply(card, [target]),
    applyToSelf: () => apply(card, [card.common.actor.uuid], "self"),
    applyAll: async () => {
      if (!card.common.targets.some(isKnown)) {
        const targets = offeredTargets(undefined, targeting());
        if (targets.length === 0) throw new Refusal("noTarget");
        await retarget(card, controls, targets);
      }
      await apply(
        card,
        targetRows(card).flatMap(({ uuid, open }) => (open ? [uuid] : [])),
      );
    },
    pickTargets: async () => {
      const named = card.common.targets.filter(isKnown);
      const question = { ...targeting(), game: card.gameId };
      const picked = await askTargets(question, named.length > 0 ? named : offeredTargets(undefined, question));
      if (picked && !same(uuidsOf(named), uuidsOf(picked))) await retarget(card, controls, picked);
    },
  };
}

/** Runs the action that a control names in `data-card-action`. */
export async function runCardAction(drawn: Card, control: HTMLElement): Promise<unknown> {
  const controls = await controlsOf(drawn);
  const card = latest(drawn);
  const actions = { ...sharedActions(card, controls), ...controls.actions?.(card) };
  return actions[control.dataset.cardAction ?? ""]?.(control.dataset, control);
}
