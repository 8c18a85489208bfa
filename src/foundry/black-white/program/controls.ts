// Play this turn and Suggest on a character's sheet. They are the GM's, since the bot knows every foe's numbers.
import { combatsByPriority } from "../../core/documents/tracker.ts";
import { ownerAction } from "../../core/window-actions.ts";
import { playingCardIn, waitingCardIn } from "../../shared/program/card-model.ts";
import { stopTurn } from "../../shared/program/stop.ts";

interface CharacterWindow {
  readonly actor: Actor.Implementation;
  readonly isEditable: boolean;
}

export interface ProgramContext {
  readonly playing: boolean;
}

function combatAt(actor: Actor.Implementation): Combat.Implementation | null {
  return combatsByPriority().find(({ started, combatant }) => started && combatant?.actor === actor) ?? null;
}

/** Null unless it is this character's turn. */
export function programContext(actor: Actor.Implementation): ProgramContext | null {
  const combat = game.user.isGM ? combatAt(actor) : null;
  return combat && !waitingCardIn(combat) ? { playing: playingCardIn(combat) !== null } : null;
}

export const PROGRAM_ACTIONS = {
  playTurn: ownerAction(async ({ actor }: CharacterWindow) =>
    (await import("../../shared/program/play-turn.ts")).playCurrentTurn(combatAt(actor), true),
  ),
  stopTurn: ownerAction(({ actor }: CharacterWindow) => {
    const card = playingCardIn(combatAt(actor));
    return card && stopTurn(card);
  }),
  suggest: ownerAction(async ({ actor }: CharacterWindow) => {
    const combat = combatAt(actor);
    if (combat) await (await import("./suggest.ts")).suggestStep(actor.uuid, combat);
  }),
};
