// Ending a played turn. Its card says that it is over, and whoever is playing it sees that before the next step.
import { withWriteLock } from "../../core/documents/write-lock.ts";
import { latest } from "../../core/models/latest.ts";
import type { PlayedTurnCard } from "./card-model.ts";
import { currentGroup, ending, type TurnEnding } from "./game-program.ts";
import { pause } from "./marks.ts";

export const STOPPED = ending("stopped", "pause");

export function isStillPlaying(card: PlayedTurnCard): boolean {
  return game.messages.has(card.id) && latest(card).playing;
}

/** Moves the tracker past all who share the turn that it is at. */
export async function passTurn(combat: Combat.Implementation): Promise<void> {
  const { round } = combat;
  const left = new Set(currentGroup(combat)?.combatants);
  while (combat.round === round && combat.combatant && left.delete(combat.combatant)) await combat.nextTurn();
}

/** The card is saved last, so that nothing else takes the turn for one that still waits. The caller holds the write lock. */
export async function endPlay(card: PlayedTurnCard, { line, next }: TurnEnding): Promise<void> {
  if (!isStillPlaying(card)) return;
  if (next === "pause") await pause(card.combat);
  const { combat, hasOpenHits } = card;
  const passes = next === "pass" && combat !== null && card.isCurrent;
  if (passes && !hasOpenHits) await passTurn(combat);
  await card.save({ playing: false, ending: line, waits: passes && hasOpenHits });
}

export function stopTurn(card: PlayedTurnCard, how = STOPPED): Promise<void> {
  return withWriteLock(() => endPlay(card, how));
}
