import { Refusal } from "../../rules/refusal.ts";
import { actorAt, type Portrait } from "../documents/lookup.ts";
import { ActorModel } from "../models/actor-model.ts";
import { latest } from "../models/latest.ts";
import { mayApply } from "../settings.ts";
import { attempt } from "../text/notices.ts";
import { renderTemplate } from "../text/templates.ts";
import { fieldText, say } from "../text/translate.ts";
import { apply, ON_TARGET, resultsOf } from "./apply.ts";
import type { Card, CardAction } from "./card.ts";
import { finish, isUnfinished, undo } from "./receipts.ts";
import { askTargets, isKnown, readTargets } from "./targets.ts";
import { showValue, subjectAt } from "./writer.ts";

export interface TargetRow {
  readonly uuid: string;
  readonly name: string;
  readonly img: string;
  readonly owned: boolean;
  readonly result: string;
  readonly open: boolean;
  readonly mayApply: boolean;
}

export function targetRows(card: Card): TargetRow[] {
  const spent = resultsOf(card, ON_TARGET).length >= card.targetLimit;
  return card.common.targets.filter(isKnown).map((target) => {
    const [result] = resultsOf(card, ON_TARGET, target.uuid);
    const owned = actorAt(target.uuid)?.isOwner ?? false;
    const open = !result && !spent && !card.isUndone;
    return {
      ...target,
      owned,
      open,
      mayApply: open && mayApply() && (card.isMine || owned),
      result: result ? say(result.headline) : "",
    };
  });
}

/** The numbers that changed, of those that this user may look at. */
function visibleChanges(card: Card): object[] {
  const shown = card.common.receipt.changes.flatMap(({ who, field, before, after, turn }) => {
    const subject = subjectAt(who);
    if (!subject?.testUserPermission(game.user, "OBSERVER") || subject instanceof TokenDocument) return [];
    if (!showValue(after) || /^(fight|reacted|turn\.resumed|turn\.(offensive|defensive))/.test(field)) return [];
    const system: unknown = subject.system;
    const name = turn !== undefined && system instanceof ActorModel ? system.turnName : subject.name;
    return [
      {
        name,
        own: who === card.common.actor.uuid && name === subject.name,
        label: fieldText(field, "label"),
        flag: typeof after === "boolean" && { on: after },
        before: showValue(before),
        after: showValue(after),
      },
    ];
  });
  // Beside another's numbers, those with no name would be read as that one's.
  return shown.every(({ own }) => own) ? shown.map((change) => ({ ...change, name: "" })) : shown;
}

/** Targets that the card has already been applied to stay on it. */
async function retarget(card: Card, picked: readonly Portrait[]): Promise<void> {
  const aimed = await card.aimAt(picked);
  if (!aimed) return;
  const settled = card.common.targets.filter(({ uuid }) => resultsOf(card, ON_TARGET, uuid).length > 0);
  await card.save({ targets: [...settled, ...aimed.filter(({ uuid }) => !settled.some((one) => one.uuid === uuid))] });
}

function sharedActions(card: Card): Record<string, CardAction> {
  const types = card.targetTypes;
  return {
    undo: () => undo(card),
    finish: () => finish(card),
    apply: ({ step = ON_TARGET, target = "" }) => apply(card, step, target),
    applyAll: async () => {
      if (card.common.targets.length === 0) {
        const targets = readTargets(undefined, types);
        if (targets.length === 0) throw new Refusal("noTarget");
        await retarget(card, targets);
      }
      for (const { uuid, open } of targetRows(card)) {
        if (open) await attempt(() => apply(card, ON_TARGET, uuid));
      }
    },
    pickTargets: async () => {
      const named = card.common.targets.filter(isKnown);
      const picked = await askTargets(
        { game: card.palette, types },
        named.length > 0 ? named : readTargets(undefined, types),
      );
      if (picked) await retarget(card, picked);
    },
  };
}

function listen(card: Card, control: HTMLElement): void {
  const isButton = control.matches("button");
  const run = async (): Promise<void> => {
    const action = { ...sharedActions(card), ...latest(card).actions }[control.dataset.cardAction ?? ""];
    if (isButton) control.toggleAttribute("disabled", true);
    try {
      await attempt(() => action?.(control.dataset, control));
    } finally {
      if (isButton) control.toggleAttribute("disabled", false);
    }
  };
  control.addEventListener(isButton ? "click" : "change", () => void run());
}

/** Draws a card for this user, from its typed data, and binds its controls. */
export async function drawCard(card: Card, into: Element): Promise<void> {
  const { actor, label, receipt } = card.common;
  const changes = visibleChanges(card);
  into.innerHTML = await renderTemplate(card.template, {
    card: {
      actor,
      label,
      changes,
      game: card.palette,
      mine: card.isMine,
      applies: mayApply(),
      // What a roll was made of tells an enemy's ratings.
      transparent:
        game.user.isGM ||
        Boolean(actorAt(actor.uuid)?.hasPlayerOwner || actorAt(actor.uuid)?.testUserPermission(game.user, "OBSERVER")),
      open: card.isMine && !card.isUndone,
      undone: receipt.undo === "done",
      unfinished: isUnfinished(card),
      mayUndo: card.isMine && !card.isUndone && (card.isUndoable || isUnfinished(card)),
    },
    ...card.context(),
  });
  // Outside a form, Foundry would take Tab and Space for its own keybindings.
  for (const control of into.querySelectorAll<HTMLElement>("button, summary")) control.dataset.keyboardFocus = "true";
  for (const control of into.querySelectorAll<HTMLElement>("[data-card-action]")) listen(card, control);
}
