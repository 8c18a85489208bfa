import { type Level, LEVELS } from "../../../bots/levels.ts";
import { tabulate } from "../../../rules/numbers.ts";
import { showOnlyWithGames } from "../../core/games-in-play.ts";
import { redrawSheets } from "../../core/redraw-sheets.ts";
import { worldSetting } from "../../core/settings.ts";
import { sleep } from "../../core/sleep.ts";
import { fullKey } from "../../core/text/translate.ts";
import { gamePrograms } from "./game-program.ts";

export function registerProgramSettings(): void {
  game.settings.register("triptych", "programLevel", {
    ...worldSetting("programLevel"),
    type: String,
    choices: tabulate(LEVELS, (level) => fullKey(`Program.Level.${level}`)),
    default: "hard",
  });
  game.settings.register("triptych", "programPace", {
    ...worldSetting("programPace"),
    type: Number,
    range: { min: 0, max: 3000, step: 100 },
    default: 800,
  });
  game.settings.register("triptych", "suggestions", {
    ...worldSetting("suggestions"),
    type: Boolean,
    default: true,
    onChange: redrawSheets,
  });
  for (const key of ["programLevel", "programPace", "suggestions"]) showOnlyWithGames([...gamePrograms.keys()], key);
}

/** The level for a turn of someone who is not marked. */
export function usualLevel(): Level {
  return game.settings.get("triptych", "programLevel");
}

export function maySeeSuggestions(): boolean {
  return game.user.isGM || game.settings.get("triptych", "suggestions");
}

/** Waits between two steps, so that the table can follow them. */
export function keepPace(): Promise<void> {
  return sleep(game.settings.get("triptych", "programPace"));
}
