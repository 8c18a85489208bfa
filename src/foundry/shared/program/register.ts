import type { Level } from "../../../bots/levels.ts";
import { playMarkedTurns } from "./autoplay.ts";
import { registerProgramSettings } from "./settings.ts";
import { addTrackerControls } from "./tracker-controls.ts";

/** Returns `game.triptych.playTurn`. */
export function registerProgram(): (options?: { level?: Level }) => Promise<ChatMessage.Implementation | null> {
  registerProgramSettings();
  addTrackerControls();
  playMarkedTurns();
  return async (options) => (await import("./play-turn.ts")).playTurnByMacro(options);
}
