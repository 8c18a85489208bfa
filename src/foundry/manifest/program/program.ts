// Manifest's part in the program: who shares a turn.
import { refOf } from "../../core/documents/names.ts";
import { t } from "../../core/text/translate.ts";
import type { GameProgram, TurnGroup } from "../../shared/program/game-program.ts";
import { Teams } from "../battle/teams.ts";

function groupsIn(combat: Combat.Implementation): TurnGroup[] {
  const teams = new Teams(combat);
  const rows = combat.turns.map((combatant) => ({ combatant, team: teams.of(combatant.actor) }));
  return [...teams.placesIn(combat).keys()].map((team) => {
    const actor = team.holder.parent;
    const { name } = refOf(actor);
    const others = actor.type === "agent" ? 0 : team.members.length - 1;
    return {
      actor,
      name: others > 0 ? t("Program.andOthers", { name, count: others }) : name,
      combatants: rows.filter((row) => row.team === team).map(({ combatant }) => combatant),
    };
  });
}

export const MANIFEST_PROGRAM: GameProgram = {
  game: "manifest",
  groupsIn,
  load: async () => (await import("./player.ts")).MANIFEST_PLAYER,
};
