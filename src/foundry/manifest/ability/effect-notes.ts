import type { EffectNote } from "../../core/cards/schemas.ts";
import { modelAt } from "../../core/documents/lookup.ts";
import { effectNotes } from "../../core/effects/notes.ts";
import { AgentModel } from "../agent/model.ts";
import { ManifestationModel } from "../manifestation/model.ts";
import type { UsePlan } from "./plan.ts";

/** The Active Effects that count in a Power Roll: the roller's own, and its Agent's on the stat for its Type. */
export function effectsOnRoll({ user, table }: UsePlan): EffectNote[] {
  const [roller, agent] = [modelAt(user.id, ManifestationModel), modelAt(user.team, AgentModel)];
  const { power, sync } = table.battle.rules.conditionsWith;
  const conditions = [...power, ...sync].map(({ id }) => `conditions.${id}`);
  return [
    ...(roller ? effectNotes(roller, ["tier", "bond", ...conditions]) : []),
    ...(agent ? effectNotes(agent, [`stats.${user.emotion}`]) : []),
  ];
}
