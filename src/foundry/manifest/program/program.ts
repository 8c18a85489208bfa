// Manifest's part in the program: who shares a turn, and whether that turn can be played.
import { teamIn } from "../../../rules/manifest/battle.ts";
import { commandToCatchUp } from "../../../rules/manifest/turn.ts";
import { endingOf, isBeaten } from "../../../rules/manifest/victory.ts";
import { refOf } from "../../core/documents/names.ts";
import { t } from "../../core/text/translate.ts";
import type { GameProgram, TurnGroup } from "../../shared/program/game-program.ts";
import { Teams } from "../battle/teams.ts";
import { tableOfFight } from "./field.ts";
import { rewindTurns } from "./rewind.ts";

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

function readiness(actor: Actor.Implementation, combat: Combat.Implementation): "ready" | "spent" | "wait" {
  const { battle } = tableOfFight(actor, combat, null);
  const team = teamIn(battle, actor.uuid);
  const due = commandToCatchUp(battle, team.id);
  if (due && due.kind !== "resumeTurn") return "wait";
  // Its card tells the GM that there is nobody to fight.
  if (battle.teams.every(({ side }) => side === team.side)) return due ? "wait" : "ready";
  if (endingOf(battle)) return "wait";
  return due || team.turn.resumed || isBeaten(battle, team) ? "spent" : "ready";
}

export const MANIFEST_PROGRAM: GameProgram = {
  game: "manifest",
  groupsIn,
  readiness,
  turnOf: async (actor, combat, level) => (await import("./turn.ts")).beginTurn(actor, combat, level),
  rewind: rewindTurns,
};
