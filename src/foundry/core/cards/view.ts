// What one user is shown of a card.
import type { GameId } from "../../../content/games.ts";
import { actorAt, type ActorRef } from "../documents/lookup.ts";
import { asKnownFrom, isKnown, refOf } from "../documents/names.ts";
import { subjectAt } from "../documents/source.ts";
import { showValue } from "../documents/writer.ts";
import { describeNote } from "../effects/notes.ts";
import { ActorModel } from "../models/actor-model.ts";
import { mayApply } from "../settings.ts";
import { fieldLabel, flagText, translateStored } from "../text/translate.ts";
import { type CardContext, type TargetRow, typeOfCard } from "./card-type.ts";
import { Card } from "./card.ts";
import { outcomesOf } from "./follow-ups.ts";
import { faceOf, maySeeNumbersOf, THIS_USER } from "./reader.ts";

/** One changed number or flag, as a card lists it. */
interface ChangeView {
  /** Whose it is. Null where all are the card's own actor's. */
  readonly name: string | null;
  readonly label: string;
  /** The whole sentence, for a flag. */
  readonly flag: string | null;
  readonly before: string | null;
  readonly after: string | null;
}

/** What the frame that all cards share is given. */
interface FrameContext {
  readonly actor: Pick<ActorRef, "name" | "img">;
  /** Whether the message's header leaves out a name that this user may know. */
  readonly unnamed: boolean;
  readonly label: string;
  readonly changes: readonly ChangeView[];
  readonly game: GameId;
  readonly mine: boolean;
  readonly applies: boolean;
  readonly transparent: boolean;
  /** The Active Effects that counted. */
  readonly effects: readonly string[];
  readonly open: boolean;
  readonly undone: boolean;
  readonly unfinished: boolean;
  readonly mayUndo: boolean;
}

export type CardView = CardContext & { readonly card: FrameContext };

export function targetRows(card: Card): TargetRow[] {
  const results = outcomesOf(card);
  return card.common.targets.filter(isKnown).map((target) => {
    const result = results.find((one) => one.actor.uuid === target.uuid);
    const owned = actorAt(target.uuid)?.isOwner ?? false;
    const open = !result && results.length < card.targetLimit && !card.isUndone;
    return {
      ...target,
      owned,
      open,
      mayApply: open && mayApply() && (card.isMine || owned),
      result: result ? translateStored(result.headline, THIS_USER) : null,
    };
  });
}

/** The numbers that changed, of those that this user may look at. */
function visibleChanges(card: Card): ChangeView[] {
  const shown = card.listedChanges.flatMap(({ who, field, before, after, onlyWhile, secret }) => {
    if (secret && !game.user.isGM) return [];
    // Moves and actions that are reset between turns, as when a fight ends, are of no use to anyone.
    if (field.startsWith("turn.") && onlyWhile?.value === null) return [];
    const subject = subjectAt(who);
    if (!subject?.testUserPermission(game.user, "OBSERVER") || subject instanceof TokenDocument) return [];
    const system: unknown = subject.system;
    const model = system instanceof ActorModel ? system : null;
    if (showValue(after) === null || model?.bookkeeping.some((path) => `${field}.`.startsWith(`${path}.`))) return [];
    const ref = subject instanceof Actor ? asKnownFrom([card.common.actor], refOf(subject)) : null;
    if (ref && ref.hidden && !isKnown(ref)) return [];
    const shared = field.startsWith("turn.") ? model?.turnName : null;
    const name = shared ?? ref?.name ?? subject.name;
    return [
      {
        name,
        own: who === card.common.actor.uuid && !shared,
        label: fieldLabel(field),
        flag: typeof after === "boolean" ? flagText(field, after) : null,
        before: showValue(before),
        after: showValue(after),
      },
    ];
  });
  // Beside another's numbers, those with no name would be read as that one's.
  return shown.every(({ own }) => own) ? shown.map((change) => ({ ...change, name: null })) : shown;
}

export function viewOf(card: Card): CardView {
  const { actor, label, effects, receipt } = card.common;
  const transparent = maySeeNumbersOf(actor);
  return {
    card: {
      actor: faceOf(actor),
      unnamed: actor.hidden && isKnown(actor),
      label,
      changes: visibleChanges(card),
      game: card.gameId,
      mine: card.isMine,
      applies: mayApply(),
      transparent,
      effects: transparent ? effects.map(describeNote) : [],
      open: card.isMine && !card.isUndone,
      undone: receipt.undo === "done",
      unfinished: card.isUnfinished,
      mayUndo: card.isMine && !card.isUndone && (card.isUndoable || card.isUnfinished),
    },
    ...typeOfCard(card).context(card),
  };
}
