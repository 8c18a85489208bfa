// Has the active GM's client play and pass the turns of those who are marked.
import { valueAt } from "../../../rules/changes.ts";
import { isActiveGM } from "../../core/active-gm.ts";
import { redrawIfChanged } from "../../core/cards/redraw.ts";
import { ResultCard } from "../../core/cards/result-card.ts";
import { makeQueue } from "../../core/documents/queue.ts";
import { ignoreRefusal, warn } from "../../core/text/notices.ts";
import { t } from "../../core/text/translate.ts";
import { PlayedTurnCard, playingCards, waitingCardIn } from "./card-model.ts";
import { currentGroup, ending } from "./game-program.ts";
import { hasMarks, markOf, pauseAfterStepBack } from "./marks.ts";
import { stopTurn } from "./stop.ts";

const GM_LEFT = ending("gmLeft", "pause");

const inOrder = makeQueue();
/** Whether a look at the trackers is already waiting in the queue, so that many changes cause only one. */
let isLookQueued = false;

function lookAtTrackers(): void {
  if (isLookQueued || !isActiveGM() || game.combats.size === 0) return;
  isLookQueued = true;
  void inOrder(async () => {
    isLookQueued = false;
    for (const combat of game.combats.filter((one) => hasMarks(one) || waitingCardIn(one) !== null)) {
      const { playIfMarked } = await import("./marked-turns.ts");
      // A refusal means that the turn was taken or moved on meanwhile.
      await playIfMarked(combat).catch(ignoreRefusal);
    }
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
