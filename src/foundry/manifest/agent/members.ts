// Who is on whose team, and the copies and ownership that go with joining one. An Agent's data model uses these too.
import { MEMBER_TOKEN } from "../../../content/appearance.ts";
import type { Fields } from "../../../content/fields.ts";
import { valueAt } from "../../../rules/changes.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { actorAt } from "../../core/documents/lookup.ts";
import { sideOf } from "../../core/documents/tracker.ts";

/** Each team member's Agent, by the member's uuid. It reads every Agent, so ask once and keep the answer for the task. */
export function agentsByMember(
  actors: Iterable<Actor.Implementation> = game.actors,
): Map<string, Actor.Implementation> {
  const agents = new Map<string, Actor.Implementation>();
  for (const actor of actors) {
    const team = actor.type === "agent" ? valueAt(actor.system, "team") : null;
    if (Array.isArray(team)) for (const uuid of team.map(String)) if (!agents.has(uuid)) agents.set(uuid, actor);
  }
  return agents;
}

export function agentOf({ uuid }: Actor.Implementation): Actor.Implementation | null {
  return agentsByMember().get(uuid) ?? null;
}

/** Levels are spelt out for every user, since an update cannot remove a key in the same way on v13 and v14. */
export function ownershipOf({ ownership }: Actor.Implementation): Actor.Implementation["ownership"] {
  const fallback = ownership.default ?? CONST.DOCUMENT_OWNERSHIP_LEVELS.NONE;
  const levels = game.users.filter(({ isGM }) => !isGM).map(({ id }) => [id, ownership[id] ?? fallback] as const);
  return { default: fallback, ...Object.fromEntries(levels) };
}

/** What a member's token takes from being on this Agent's team. */
export function tokenOnTeam(agent: Actor.Implementation): Fields {
  return { ...MEMBER_TOKEN, disposition: Number(sideOf(agent)) };
}

/** Makes a copy of a Manifestation for an Agent, and resolves to its uuid. `own` replaces keys of its data, such as `_id`. */
export async function copyFor(
  agent: Actor.Implementation,
  original: Actor.Implementation,
  own: Fields = {},
): Promise<string> {
  const source = original.pack ? game.actors.fromCompendium(original) : original.toObject();
  const copy = await Actor.implementation.create(
    {
      ...source,
      _id: null,
      ...own,
      folder: agent.folder?.id ?? null,
      // Only a GM may give a document to others.
      ownership: game.user.isGM ? ownershipOf(agent) : {},
      prototypeToken: { ...source.prototypeToken, ...tokenOnTeam(agent) },
    },
    { keepId: "_id" in own },
  );
  if (!copy) throw new Refusal("notCreated", { name: original.name });
  return copy.uuid;
}

/**
 * The team of an Agent that is being imported or duplicated: copies of those in a pack or on another's team.
 * `replaces` is the id of the Agent whose place it takes, and whose members it may keep.
 */
export async function ownCopies(
  agent: Actor.Implementation,
  team: readonly string[],
  replaces: string | null,
): Promise<string[]> {
  const taken = agentsByMember(game.actors.filter(({ id }) => id !== replaces));
  const copies: string[] = [];
  for (const uuid of team) {
    const member = isInPack(uuid) ? await fromUuid(uuid) : taken.has(uuid) && actorAt(uuid);
    copies.push(member instanceof Actor ? await copyFor(agent, member) : uuid);
  }
  return copies;
}

export function isInPack(uuid: string): boolean {
  return uuid.startsWith("Compendium.");
}
