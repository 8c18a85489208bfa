import { isActiveGM } from "../../core/active-gm.ts";
// Plays or passes the turn that a tracker is at, if that is the program's to do.
import { withWriteLock } from "../../core/documents/write-lock.ts";
import { type PlayedTurnCard, playingCardIn, waitingCardIn } from "./card-model.ts";
import { currentGroup, type ProgramGroup } from "./game-program.ts";
import { hasMarks, isPaused, markOf, pause, steppedBack } from "./marks.ts";
import { playCurrentTurn } from "./play-turn.ts";
import { passTurn } from "./stop.ts";

/** Those whose turn a tracker is at, if they are marked and nothing holds the program back. */
function groupDueIn(combat: Combat.Implementation): ProgramGroup | null {
  const isHeld = game.paused || isPaused(combat) || steppedBack.has(combat);
  const mayPlay = isActiveGM() && game.combats.has(combat.id ?? "") && hasMarks(combat) && !isHeld;
  const group = mayPlay ? currentGroup(combat) : null;
  const isTaken = Boolean(group && (playingCardIn(combat) ?? waitingCardIn(combat)));
  return group && markOf(group) && !isTaken ? group : null;
}

/** Passes a played turn once the hits that it left open have landed. */
async function passIfLanded(combat: Combat.Implementation): Promise<void> {
  const landed = (): PlayedTurnCard | null => {
    const card = waitingCardIn(combat);
    return card && !card.hasOpenHits ? card : null;
  };
  if (!landed()) return;
  await withWriteLock(async () => {
    const card = landed();
    if (card) await passTurn(combat);
    await card?.save({ waits: false });
  });
}

export async function playIfMarked(combat: Combat.Implementation): Promise<void> {
  await passIfLanded(combat);
  const program = groupDueIn(combat)?.program;
  if (!program) return;
  const player = await program.load();
  const dutyNow = (): "ready" | "spent" | "wait" => {
    const group = groupDueIn(combat);
    // If the tracker has moved on to another game's turn, that has caused another look.
    return group?.program === program ? player.readiness(group.actor, combat) : "wait";
  };
  if (dutyNow() === "wait") return;
  // Under the lock, an Undo that is stepping the tracker back has finished, and has paused the program.
  const duty = await withWriteLock(async () => {
    const fresh = dutyNow();
    if (fresh === "spent") await passTurn(combat);
    return fresh;
  });
  if (duty !== "ready") return;
  const { round, combatant } = combat;
  await playCurrentTurn(combat, true);
  // Whatever has kept the tracker here, such as a module, would have this turn played again and again.
  if (combat.round === round && combat.combatant === combatant && dutyNow() !== "wait") await pause(combat);
}
