// The levels that a GM awards to an Agent, and that its player spends on a Manifestation.
import type { Fields } from "../../../content/fields.ts";
import type { Change } from "../../../rules/changes.ts";
import { levelledUp, objectionsToLevel } from "../../../rules/manifest/campaign.ts";
import { modelAt } from "../../core/documents/lookup.ts";
import { refOf } from "../../core/documents/names.ts";
import { sourceChanges } from "../../core/documents/source.ts";
import { withWriteLock } from "../../core/documents/write-lock.ts";
import { latest } from "../../core/models/latest.ts";
import { runAction } from "../../core/run-roll.ts";
import type { ManifestationModel } from "../manifestation/model.ts";
import { currentRules } from "../rules/setting.ts";
import { agentOf } from "./members.ts";
import { AgentModel } from "./model.ts";

function levelsChanged(agent: AgentModel, by: number): Change[] {
  const before = { id: agent.parent.uuid, unspentLevels: latest(agent).unspentLevels };
  const after = { ...before, unspentLevels: before.unspentLevels + by };
  return sourceChanges([before], [after]);
}

/** One for each of these Agents. */
export function awardedLevels(agents: readonly AgentModel[]): Change[] {
  return agents.flatMap((agent) => levelsChanged(agent, 1));
}

export function awardLevel(agent: AgentModel): Promise<unknown> {
  return runAction(agent, () => ({
    changes: awardedLevels([agent]),
    headline: { key: "Result.levelAwarded", actors: { name: refOf(agent.parent) } },
  }));
}

/** Spends one of its Agent's levels. A wild one, or one in a pack, is only being built, so it costs nothing and has no card. */
export function levelUp(member: ManifestationModel, raised: "tier" | "bond"): Promise<unknown> {
  const { parent: actor } = member;
  const agent = modelAt(agentOf(actor)?.uuid ?? "", AgentModel);
  if (!agent) {
    const system: Fields = { [raised]: member._source[raised] + 1 };
    return withWriteLock(() => actor.update({ system }));
  }
  return runAction(member, () => {
    const { id, tier, bond, lp } = member.state;
    const before = { id, tier, bond, lp };
    const after = { id, ...levelledUp(currentRules(), before, raised) };
    return {
      changes: [...sourceChanges([before], [after]), ...levelsChanged(agent, -1)],
      objections: objectionsToLevel(agent.isInFight, latest(agent).unspentLevels),
      headline: { key: `Result.levelsUp.${raised}`, actors: { name: refOf(actor) }, values: { level: after[raised] } },
    };
  });
}
