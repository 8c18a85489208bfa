// The GM's controls for the program, on Foundry's combat tracker.
import type { GameId } from "../../../content/games.ts";
import { actOnce } from "../../core/double-click.ts";
import { elementOf } from "../../core/elements.ts";
import { redrawSheets } from "../../core/redraw-sheets.ts";
import { runOrWarn } from "../../core/text/notices.ts";
import { renderTemplate } from "../../core/text/templates.ts";
import { t } from "../../core/text/translate.ts";
import { PlayedTurnCard, playingCardIn, waitingCardIn } from "./card-model.ts";
import { currentGroup, groupsIn } from "./game-program.ts";
import { hasMarks, isPaused, markOf, resume } from "./marks.ts";
import { stopTurn } from "./stop.ts";

/** The context of `program/tracker-controls`. */
interface ControlsContext {
  readonly game: GameId;
  readonly playing: boolean;
  readonly mayPlay: boolean;
  readonly paused: boolean;
  /** Whether marked turns wait for Foundry's own pause to end. */
  readonly waiting: boolean;
  /** Whether a played turn waits for its hits to be answered. */
  readonly awaitsHits: boolean;
}

const ACTIONS: Readonly<Record<string, (combat: Combat.Implementation) => Promise<unknown> | null>> = {
  play: async (combat) => (await import("./play-turn.ts")).playCurrentTurn(combat, true),
  stop: (combat) => {
    const card = playingCardIn(combat);
    return card && stopTurn(card);
  },
  resume,
  marks: async (combat) => (await import("./marks-dialog.ts")).askWhoPlays(combat),
};

function runControl(combat: Combat.Implementation, { target }: Event): void {
  const button = elementOf(target, "*")?.closest<HTMLElement>("[data-program]");
  if (button) void actOnce(button, () => runOrWarn(() => ACTIONS[button.dataset.program ?? ""]?.(combat)));
}

/** Names the level on the row of each combatant who is marked. */
function showMarks(combat: Combat.Implementation, tracker: HTMLElement): void {
  for (const group of groupsIn(combat)) {
    const level = markOf(group);
    if (!level) continue;
    const mark = t("Program.mark", { level: t(`Program.Level.${level}`) });
    for (const { id } of group.combatants)
      tracker.querySelector(`[data-combatant-id="${id}"] .name`)?.setAttribute("data-triptych-mark", mark);
  }
}

/** Null where the program can play nobody, so that other games' trackers are left as they are. */
function contextOf(combat: Combat.Implementation): ControlsContext | null {
  const groups = groupsIn(combat);
  if (!groups[0]) return null;
  return {
    game: groups[0].program.game,
    playing: playingCardIn(combat) !== null,
    mayPlay: currentGroup(combat) !== null && !waitingCardIn(combat),
    paused: isPaused(combat) && hasMarks(combat),
    awaitsHits: waitingCardIn(combat) !== null,
    waiting: game.paused && hasMarks(combat),
  };
}

async function drawControls(combat: Combat.Implementation | null, tracker: HTMLElement): Promise<void> {
  const context = combat && game.user.isGM ? contextOf(combat) : null;
  const html = context && (await renderTemplate("program/tracker-controls", { ...context }));
  // Foundry may redraw only a part of the tracker, and leave the old controls.
  tracker.querySelector(".t-program-controls")?.remove();
  if (!combat || !html) return;
  tracker.querySelector(".combat-tracker-header")?.insertAdjacentHTML("beforeend", html);
  tracker.querySelector(".t-program-controls")?.addEventListener("click", (event) => runControl(combat, event));
  showMarks(combat, tracker);
}

export function addTrackerControls(): void {
  Hooks.on("renderCombatTracker", ({ viewed }, element) => void drawControls(viewed, element));
  Hooks.on("pauseGame", () => void ui.combat?.render());
  const redraw = ({ system }: { system: unknown }): void => {
    if (!(system instanceof PlayedTurnCard)) return;
    redrawSheets();
    if (game.user.isGM) void ui.combat?.render();
  };
  for (const hook of ["createChatMessage", "deleteChatMessage"] as const) Hooks.on(hook, redraw);
  Hooks.on("updateChatMessage", (message, changed) => {
    const fields = ["playing", "waits", "receipt.undo"];
    if (fields.some((field) => foundry.utils.hasProperty(changed, `system.${field}`))) redraw(message);
  });
}
