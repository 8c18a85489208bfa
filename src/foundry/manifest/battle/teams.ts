// Finds who shares a turn with whom, and in which combat.
import { currentScene, modelsOf } from "../../core/documents/lookup.ts";
import { combatsByPriority, sideOf } from "../../core/documents/tracker.ts";
import { agentsByMember } from "../agent/members.ts";
import { AgentModel } from "../agent/model.ts";
import { ManifestationModel } from "../manifestation/model.ts";

/** Those who share a turn. */
export interface TeamDocuments {
  /** The actor on which the turn is stored: the Agent, or for wild Manifestations one of them. */
  readonly holder: AgentModel | ManifestationModel;
  readonly members: readonly ManifestationModel[];
}

export function isTeamActor(actor: Actor.Implementation | null): boolean {
  const system: unknown = actor?.system;
  return system instanceof AgentModel || system instanceof ManifestationModel;
}

export function idOf({ holder }: TeamDocuments): string {
  return holder.parent.uuid;
}

export function actorsOf({ holder, members }: TeamDocuments): Actor.Implementation[] {
  return [holder, ...members].map(({ parent }) => parent);
}

/** The world's teams as they are now. It remembers what it has looked up, so make a new one for each task. */
export class Teams {
  readonly #agents = agentsByMember();
  readonly #combats: readonly Combat.Implementation[];
  readonly #byActor = new Map<Actor.Implementation, TeamDocuments>();
  readonly #places = new Map<Combat.Implementation, Map<TeamDocuments, number>>();

  /** `preferred` is the combat to go by for anyone who is in several. One that has been deleted yields to the rest. */
  constructor(private readonly preferred: Combat.Implementation | null = null) {
    const combats = combatsByPriority();
    const begun = combats.filter(({ started }) => started);
    const waiting = combats.filter(({ started }) => !started);
    const own = preferred ? [preferred] : [];
    const isLive = game.combats.has(preferred?.id ?? "");
    this.#combats = [...(isLive ? own : []), ...begun, ...own, ...waiting];
    for (const combat of new Set(this.#combats)) this.#groupWild(combat);
  }

  /** An Agent has one team, so even an unlinked token of it stands for the world's Agent. */
  of(actor: Actor.Implementation | null | undefined): TeamDocuments | null {
    if (!actor) return null;
    const leader = actor.type === "agent" ? (game.actors.get(actor.id ?? "") ?? actor) : this.#agents.get(actor.uuid);
    const holder: unknown = (leader ?? actor).system;
    if (!(holder instanceof AgentModel || holder instanceof ManifestationModel)) return null;
    const team = this.#byActor.get(holder.parent) ?? {
      holder,
      members: holder instanceof AgentModel ? holder.members : [holder],
    };
    this.#byActor.set(holder.parent, team);
    return team;
  }

  /** One entry for each team that these actors belong to. */
  all(actors: readonly (Actor.Implementation | null | undefined)[]): TeamDocuments[] {
    return [...new Set(actors.flatMap((actor) => this.of(actor) ?? []))];
  }

  /** The row of the tracker at which each team acts: its Agent's, or else that of its first member still standing. */
  placesIn(combat: Combat.Implementation): ReadonlyMap<TeamDocuments, number> {
    const known = this.#places.get(combat);
    if (known) return known;
    const precedence = (combatant: Combatant.Implementation): number =>
      combatant.actor?.type === "agent" ? 0 : combatant.isDefeated ? 2 : 1;
    const rows = combat.turns.map((combatant, place) => ({
      team: this.of(combatant.actor),
      place,
      rank: precedence(combatant),
    }));
    const first = new Map<TeamDocuments, number>();
    for (const { team, place } of rows.toSorted((one, other) => one.rank - other.rank))
      if (team && !first.has(team)) first.set(team, place);
    const places = new Map([...first].toSorted(([, one], [, other]) => one - other));
    this.#places.set(combat, places);
    return places;
  }

  /** The combat that a team has joined, or else one that has a place for it. Null if it fights with no tracker. */
  combatOf(team: TeamDocuments): Combat.Implementation | null {
    const { preferred } = this;
    const { key } = team.holder.fight;
    if (preferred && this.placesIn(preferred).has(team)) return preferred;
    if (key !== null) return game.combats.get(key) ?? null;
    return this.#combats.find((combat) => this.placesIn(combat).has(team)) ?? null;
  }

  /** The combat that runs a team's turns, if one has begun and has a place for it. */
  trackerOf(team: TeamDocuments): Combat.Implementation | null {
    const combat = this.combatOf(team);
    return combat?.started && this.placesIn(combat).has(team) ? combat : null;
  }

  /** A side's wild Manifestations in one combat share a turn. The one that last stored it goes on holding it. */
  #groupWild(combat: Combat.Implementation): void {
    const sides = new Map<string, ManifestationModel[]>();
    const actors = new Set(combat.combatants.contents.flatMap(({ actor }) => actor ?? []));
    for (const wild of modelsOf([...actors], ManifestationModel)) {
      if (this.#agents.has(wild.parent.uuid) || this.#byActor.has(wild.parent)) continue;
      const side = sideOf(wild.parent);
      sides.set(side, [...(sides.get(side) ?? []), wild]);
    }
    const lastRound = ({ fight }: ManifestationModel): number => (fight.key === combat.id ? fight.round : -1);
    for (const members of sides.values()) {
      const team = {
        holder: members.reduce((holder, one) => (lastRound(one) > lastRound(holder) ? one : holder)),
        members,
      };
      for (const { parent } of members) this.#byActor.set(parent, team);
    }
  }
}

/** Every actor that has joined some fight: the world's, and the unlinked tokens' on the current scene. */
export function actorsInFights(): { actor: Actor.Implementation; fight: string }[] {
  const tokens =
    currentScene()?.tokens.contents.flatMap(({ actorLink, actor }) => (actorLink ? [] : (actor ?? []))) ?? [];
  return [...game.actors, ...tokens].flatMap((actor) => {
    const system: unknown = actor.system;
    const fight = system instanceof AgentModel || system instanceof ManifestationModel ? system.fight.key : null;
    return fight === null ? [] : [{ actor, fight }];
  });
}
