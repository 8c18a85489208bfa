import { playMarkedTurns } from "./autoplay.ts";
import { playTurnByMacro } from "./play-turn.ts";
import { registerProgramSettings } from "./settings.ts";
import { addTrackerControls } from "./tracker-controls.ts";

/** Returns `game.triptych.playTurn`. */
export function registerProgram(): typeof playTurnByMacro {
  registerProgramSettings();
  addTrackerControls();
  playMarkedTurns();
  return playTurnByMacro;
}
