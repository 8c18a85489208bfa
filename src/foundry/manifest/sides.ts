import { modelsOf, tokenOf } from "../documents/lookup.ts";
import { AgentModel } from "./agent.ts";
import { ManifestationModel } from "./manifestation.ts";
import { agentOf } from "./team.ts";

/** Those who share a turn, and the actor on which that turn is stored: their Agent, or one of them if they are wild. */
export interface Company {
  readonly holder: AgentModel | ManifestationModel;
  readonly members: readonly ManifestationModel[];
}

export function sideOf(actor: Actor.Implementation): string {
  const { disposition } = actor.token ?? tokenOf(actor) ?? actor.prototypeToken;
  return String(actor.hasPlayerOwner ? CONST.TOKEN_DISPOSITIONS.FRIENDLY : disposition);
}

function wildCompany(wild: ManifestationModel): Company {
  const combat = game.combats.find(({ combatants }) =>
    combatants.some(({ actor }) => actor?.uuid === wild.parent.uuid),
  );
  if (!combat) return { holder: wild, members: [wild] };
  const side = sideOf(wild.parent);
  const fighters = new Set(combat.combatants.contents.flatMap(({ actor }) => actor ?? []));
  const members = modelsOf([...fighters], ManifestationModel).filter(
    ({ parent }) => !agentOf(parent) && sideOf(parent) === side,
  );
  return { holder: members.find(({ fight }) => fight.key === combat.id) ?? members[0] ?? wild, members };
}

export function companyOf(actor: Actor.Implementation | null | undefined): Company | null {
  // An Agent has one team, so even an unlinked token of it stands for the world's Agent.
  const system: unknown = (actor?.type === "agent" ? (game.actors.get(actor.id ?? "") ?? actor) : actor)?.system;
  if (system instanceof AgentModel) return { holder: system, members: system.members };
  if (!(system instanceof ManifestationModel)) return null;
  const agent = agentOf(system.parent);
  return agent ? { holder: agent, members: agent.members } : wildCompany(system);
}

/** One entry for each turn that these actors belong to. */
export function companiesOf(actors: readonly (Actor.Implementation | null | undefined)[]): Company[] {
  const companies = actors.flatMap((actor) => companyOf(actor) ?? []);
  return [...new Map(companies.map((company) => [company.holder.parent.uuid, company])).values()];
}
