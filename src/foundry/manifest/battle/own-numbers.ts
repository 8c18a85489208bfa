// Two commands change only what is an actor's own, since what an Active Effect adds lasts as long as the effect does.
import { manifestationIn, teamIn, withManifestation, withTeam } from "../../../rules/manifest/battle.ts";
import type { Command } from "../../../rules/manifest/commands.ts";
import { levelOf } from "../../../rules/manifest/conditions.ts";
import { canShift } from "../../../rules/manifest/emotions.ts";
import { isAtRest } from "../../../rules/manifest/moves.ts";
import type { Battle } from "../../../rules/manifest/state.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { modelAt } from "../../core/documents/lookup.ts";
import { AgentModel } from "../agent/model.ts";
import { ManifestationModel } from "../manifestation/model.ts";

/** Between fights a Shift is for good. */
function forShift(battle: Battle, { team: id, from }: Command<"shift">): Battle {
  const [team, stats] = [teamIn(battle, id), modelAt(id, AgentModel)?._source.stats];
  if (!stats || !isAtRest(battle, team)) return battle;
  if (canShift(team.stats, from, battle.rules) && !canShift(stats, from, battle.rules))
    throw new Refusal("shiftOwnPoints");
  return withTeam(battle, id, { stats });
}

function forEase(battle: Battle, { who, condition }: Command<"ease">): Battle {
  const conditions = modelAt(who, ManifestationModel)?._source.conditions;
  if (!conditions) return battle;
  if (levelOf(conditions, condition) === 0 && levelOf(manifestationIn(battle, who).conditions, condition) > 0)
    throw new Refusal("heldByEffect");
  return withManifestation(battle, who, { conditions });
}

/** The battle that a command is to be played on. */
export function battleFor(battle: Battle, command: Command): Battle {
  if (command.kind === "shift") return forShift(battle, command);
  return command.kind === "ease" ? forEase(battle, command) : battle;
}
