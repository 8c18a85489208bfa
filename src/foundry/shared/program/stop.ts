// Ending a played turn. Its card says that it is over, and whoever is playing it sees that before the next step.
import { withWriteLock } from "../../core/documents/write-lock.ts";
import { latest } from "../../core/models/latest.ts";
import type { PlayedTurnCard } from "./card-model.ts";
import type { TurnEnding } from "./game-program.ts";
import { pause } from "./marks.ts";

export const STOPPED: TurnEnding = { line: { key: "Program.Ending.stopped" }, next: "pause" };

export function isStillPlaying(card: PlayedTurnCard): boolean {
  return game.messages.has(card.id) && latest(card).playing;
}

/** The card is saved last, so that nothing else takes the turn for one that still waits. The caller holds the write lock. */
export async function endPlay(card: PlayedTurnCard, { line, next }: TurnEnding): Promise<void> {
  if (!isStillPlaying(card)) return;
  if (next === "pause") await pause(card.combat);
  if (next === "pass" && card.isCurrent) await card.combat?.nextTurn();
  await card.save({ playing: false, ending: line });
}

export function stopTurn(card: PlayedTurnCard, ending = STOPPED): Promise<void> {
  return withWriteLock(() => endPlay(card, ending));
}
