// Whether a turn can be played, and how it is played and taken back.
import { teamIn } from "../../../rules/manifest/battle.ts";
import { commandToCatchUp } from "../../../rules/manifest/turn.ts";
import { endingOf, isBeaten } from "../../../rules/manifest/victory.ts";
import type { TurnPlayer } from "../../shared/program/game-program.ts";
import { tableOfFight } from "./field.ts";
import { rewindTurns } from "./rewind.ts";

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

export const MANIFEST_PLAYER: TurnPlayer = {
  readiness,
  turnOf: async (actor, combat, level) => (await import("./turn.ts")).beginTurn(actor, combat, level),
  rewind: rewindTurns,
};
