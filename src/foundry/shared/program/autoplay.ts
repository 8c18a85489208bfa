// Has the active GM's client play and pass the turns of those who are marked.
import { valueAt } from "../../../rules/changes.ts";
import { redrawIfChanged } from "../../core/cards/redraw.ts";
import { ResultCard } from "../../core/cards/result-card.ts";
import { makeQueue } from "../../core/documents/queue.ts";
import { withWriteLock } from "../../core/documents/write-lock.ts";
import { ignoreRefusal, warn } from "../../core/text/notices.ts";
import { t } from "../../core/text/translate.ts";
import { PlayedTurnCard, playingCardIn, playingCards, waitingCardIn } from "./card-model.ts";
import { currentGroup, ending } from "./game-program.ts";
import { hasMarks, isPaused, markOf, pause } from "./marks.ts";
import { playCurrentTurn } from "./play-turn.ts";
import { passTurn, stopTurn } from "./stop.ts";

const GM_LEFT = ending("gmLeft", "pause");

const inOrder = makeQueue();
/** Whether a look at the trackers is already waiting in the queue, so that many changes cause only one. */
let isLookQueued = false;
/** The trackers that were stepped back, until their pause is stored. */
const steppedBack = new Set<Combat.Implementation>();

function isActiveGM(): boolean {
  return game.users.activeGM?.isSelf ?? false;
}

/** What the program should do about the turn that a tracker is at. */
function dutyIn(combat: Combat.Implementation): "ready" | "spent" | "wait" {
  const isHeld = game.paused || isPaused(combat) || steppedBack.has(combat);
  const mayPlay = isActiveGM() && game.combats.has(combat.id ?? "") && hasMarks(combat) && !isHeld;
  const group = mayPlay ? currentGroup(combat) : null;
  const isTaken = Boolean(group && (playingCardIn(combat) ?? waitingCardIn(combat)));
  return group && markOf(group) && !isTaken ? group.program.readiness(group.actor, combat) : "wait";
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

async function playIfMarked(combat: Combat.Implementation): Promise<void> {
  await passIfLanded(combat);
  if (dutyIn(combat) === "wait") return;
  // Under the lock, an Undo that is stepping the tracker back has finished, and has paused the program.
  const duty = await withWriteLock(async () => {
    const fresh = dutyIn(combat);
    if (fresh === "spent") await passTurn(combat);
    return fresh;
  });
  if (duty !== "ready") return;
  const { round, combatant } = combat;
  await playCurrentTurn(combat, true);
  // Whatever has kept the tracker here, such as a module, would have this turn played again and again.
  if (combat.round === round && combat.combatant === combatant && dutyIn(combat) !== "wait") await pause(combat);
}

function lookAtTrackers(): void {
  if (isLookQueued || !isActiveGM() || game.combats.size === 0) return;
  isLookQueued = true;
  void inOrder(async () => {
    isLookQueued = false;
    // A refusal means that the turn was taken or moved on meanwhile.
    for (const combat of game.combats.contents) await playIfMarked(combat).catch(ignoreRefusal);
  });
}

/** A turn whose GM has left, or has reloaded, stops where it is. */
async function stopAbandoned(hasJustLoaded: boolean): Promise<void> {
  for (const card of playingCards()) {
    redrawIfChanged(card.id);
    const isLost = card.isAbandoned ? isActiveGM() : hasJustLoaded && card.parent.isAuthor;
    if (isLost) await stopTurn(card, GM_LEFT);
  }
  lookAtTrackers();
}

/** Otherwise the program would pass the turn straight on again. */
async function pauseAfterStepBack(combat: Combat.Implementation): Promise<void> {
  steppedBack.add(combat);
  await pause(combat).finally(() => steppedBack.delete(combat));
}

function warnIfNoGM(combat: Combat.Implementation): void {
  const group = game.users.activeGM ? null : currentGroup(combat);
  if (group && markOf(group)) warn(t("Program.needsGM"));
}

export function playMarkedTurns(): void {
  Hooks.once("ready", () => void stopAbandoned(true));
  Hooks.on("userConnected", () => void stopAbandoned(false));
  Hooks.on("updateCombat", (combat, changed, options, userId) => {
    if (userId === game.user.id && ("turn" in changed || "round" in changed)) warnIfNoGM(combat);
    if (valueAt(options, "direction") === -1 && isActiveGM()) void pauseAfterStepBack(combat);
    lookAtTrackers();
  });
  for (const hook of ["createCombatant", "updateCombatant", "deleteCombatant", "updateActor", "pauseGame"] as const)
    Hooks.on(hook, lookAtTrackers);
  Hooks.on(
    "updateChatMessage",
    ({ system }: { system: unknown }) => system instanceof PlayedTurnCard && lookAtTrackers(),
  );
  Hooks.on("createChatMessage", ({ system }: { system: unknown }) => system instanceof ResultCard && lookAtTrackers());
}
