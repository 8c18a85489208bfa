// Joining and leaving an Agent's team.
import type { Fields } from "../../../content/fields.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { actorAt, modelAt } from "../../core/documents/lookup.ts";
import { askGM, type GmRequest } from "../../core/documents/relay.ts";
import { withWriteLock } from "../../core/documents/write-lock.ts";
import { latest } from "../../core/models/latest.ts";
import { ManifestationModel } from "../manifestation/model.ts";
import { agentOf, copyFor, isInPack, ownershipOf, tokenOnTeam } from "./members.ts";
import { AgentModel } from "./model.ts";

function setTeam(agent: AgentModel, change: (team: readonly string[]) => string[]): Promise<unknown> {
  return withWriteLock(() => {
    const system: Fields = { team: change(latest(agent).team) };
    return agent.parent.update({ system });
  });
}

export function leaveTeam(agent: AgentModel, uuid: string): Promise<unknown> {
  return setTeam(agent, (team) => team.filter((member) => member !== uuid));
}

/** The GM's side of a player's drop from a pack. */
export async function bringOnRequest({ agent: agentUuid, manifestation }: GmRequest): Promise<void> {
  const agent = modelAt(String(agentUuid), AgentModel);
  const original = isInPack(String(manifestation)) ? await fromUuid(String(manifestation)) : null;
  if (!agent?.parent.hasPlayerOwner || !(original instanceof Actor)) throw new Refusal("targetGone");
  await joinTeam(agent, original);
}

/** The wild tokens of an actor, on all scenes. The likeliest to be meant comes first: selected, or else in view. */
function wildTokensOf({ id }: Actor.Implementation): TokenDocument.Implementation[] {
  const likelihood = ({ object }: TokenDocument.Implementation): number => (object ? 1 + Number(object.controlled) : 0);
  return game.scenes.contents
    .flatMap(({ tokens }) => tokens.filter(({ actorId, actorLink }) => actorId === id && !actorLink))
    .toSorted((one, other) => likelihood(other) - likelihood(one));
}

/** A wild token becomes a member's own, and the member takes on its LP and conditions. */
async function linkToken(
  agent: Actor.Implementation,
  member: Actor.Implementation,
  token: TokenDocument.Implementation,
): Promise<void> {
  const wild: unknown = token.actor?.system;
  if (wild instanceof ManifestationModel) {
    const system: Fields = { lp: wild._source.lp, conditions: wild._source.conditions };
    await member.update({ system });
  }
  await token.update({ ...tokenOnTeam(agent), actorId: member.id });
  const places = game.combats.contents.flatMap(({ combatants }) => combatants.filter((one) => one.token === token));
  for (const combatant of places) if (game.user.isGM) await combatant.update({ actorId: member.id });
}

/**
 * Takes a Manifestation of the world's away from its former Agent, or out of the wild, and resolves to the member's
 * uuid. One of several wild tokens joins as a copy, since the others take their owner and their values from the actor.
 */
async function takeOver(agent: Actor.Implementation, dropped: Actor.Implementation): Promise<string> {
  const former = modelAt(agentOf(dropped)?.uuid ?? "", AgentModel);
  if (!dropped.isOwner || former?.parent.isOwner === false) throw new Refusal("notYours", { name: dropped.name });
  if (former) await leaveTeam(former, dropped.uuid);
  const [token, ...others] = former ? [] : wildTokensOf(dropped);
  if (others.length > 0 && !game.user.can("ACTOR_CREATE")) throw new Refusal("notYours", { name: dropped.name });
  const copy = others.length > 0 ? actorAt(await copyFor(agent, dropped)) : null;
  if (!copy)
    await dropped.update({
      prototypeToken: tokenOnTeam(agent),
      ...(game.user.isGM ? { ownership: ownershipOf(agent) } : {}),
    });
  const member = copy ?? dropped;
  if (token?.object) await linkToken(agent, member, token);
  else if (token && !copy) await token.update(tokenOnTeam(agent));
  return member.uuid;
}

/** One from a pack joins as a copy. A member that is dropped on another takes that one's place in the order. */
export async function joinTeam(
  agent: AgentModel,
  dropped: Actor.Implementation,
  before: string | null = null,
): Promise<void> {
  const { parent: actor } = agent;
  if (dropped.type !== "manifestation" || dropped.isToken) throw new Refusal("notAManifestation");
  let { uuid } = dropped;
  if (dropped.pack && !actor.pack) {
    if (!game.user.can("ACTOR_CREATE")) return askGM("bring", { agent: actor.uuid, manifestation: uuid });
    uuid = await copyFor(actor, dropped);
  } else if (!actor.pack && !agent.team.includes(uuid)) {
    uuid = await takeOver(actor, dropped);
  }
  const joined = actor.pack || agent.team.includes(uuid) ? null : modelAt(uuid, ManifestationModel);
  // One that comes out of another's storage joins the team itself.
  const system: Fields = { stored: false };
  if (joined?.stored) await joined.parent.update({ system });
  await setTeam(agent, (team) => {
    const place = team.indexOf(before !== null && team.includes(before) ? before : uuid);
    return team.filter((member) => member !== uuid).toSpliced(place < 0 ? team.length : place, 0, uuid);
  });
}
