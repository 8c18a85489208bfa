// Takes back a played turn, and with it the tracker's moving on.
import { Refusal } from "../../../rules/refusal.ts";
import { Card, cardOf } from "../../core/cards/card.ts";
import { followUpsOf } from "../../core/cards/follow-ups.ts";
import { reverse } from "../../core/cards/receipts.ts";
import { ResultCard } from "../../core/cards/result-card.ts";
import { actorAt } from "../../core/documents/lookup.ts";
import { withWriteLock } from "../../core/documents/write-lock.ts";
import { writeWithoutCard } from "../../core/documents/writer.ts";
import { type PlayedTurnCard, playingCardIn } from "./card-model.ts";
import type { TurnPlayer } from "./game-program.ts";
import { pause } from "./marks.ts";
import { endPlay, STOPPED } from "./stop.ts";

/** Whether a later card of this game has changed anything. One that cannot be undone, such as a pool's, only began a turn. */
function hasLaterCard({ parent, gameId }: PlayedTurnCard): boolean {
  const messages = game.messages.contents;
  return messages.slice(messages.findIndex(({ id }) => id === parent.id) + 1).some((message) => {
    const later = cardOf(message);
    const isFinal = later instanceof ResultCard && later.final;
    return later?.gameId === gameId && !later.isUndone && !isFinal && later.common.receipt.changes.length > 0;
  });
}

/** Puts the tracker and the turns back to where the played turn began, unless someone has acted since. */
async function rewind(card: PlayedTurnCard, combat: Combat.Implementation, player: TurnPlayer): Promise<void> {
  const { round, combatant } = card.tracker;
  const turn = combat.turns.findIndex(({ id }) => id === combatant);
  const isAhead = combat.round > round || (combat.round === round && (combat.turn ?? 0) >= turn);
  const actor = actorAt(card.actor.uuid);
  if (!actor || turn < 0 || !isAhead || hasLaterCard(card)) return;
  const changes = player.rewind(card.start, actor, combat);
  if (!changes) return;
  // The tracker goes first. Otherwise the turn that it is at would look due to begin again.
  if (!card.isCurrent) await combat.update({ round, turn });
  await writeWithoutCard(changes);
}

export function undoTurn(card: PlayedTurnCard, player?: TurnPlayer): Promise<void> {
  return withWriteLock(async () => {
    const { combat } = card;
    if ((playingCardIn(combat) ?? card).id !== card.id) throw new Refusal("programPlaying");
    await endPlay(card, STOPPED);
    // What came of the hits that it left open goes too, the latest first.
    for (const later of followUpsOf<Card>(card, Card).toReversed()) await reverse(later);
    await reverse(card);
    await pause(combat);
    if (combat && player) await rewind(card, combat, player);
  });
}
