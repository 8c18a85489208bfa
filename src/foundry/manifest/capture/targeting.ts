import { candidatesFor, CIRCLE, type Targeting } from "../../core/dialogs/target-candidates.ts";
import { agentsByMember } from "../agent/members.ts";
import { targetingFor } from "../battle/use-controls.ts";

/** The wild Manifestations, with those that are next to the Agent first. */
export function wildTargeting({ uuid }: Actor.Implementation): Targeting {
  const agents = agentsByMember();
  return { ...targetingFor(uuid, false, { range: 1, attack: null }), offers: (actor) => !agents.has(actor.uuid) };
}

/** Whether this user knows of a wild one on the scene or in the fight. */
export function hasWildInReach(agent: Actor.Implementation): boolean {
  return candidatesFor(wildTargeting(agent), []).some(({ circle, facts }) => circle < CIRCLE.world && !facts?.absence);
}
