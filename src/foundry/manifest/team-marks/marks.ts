// Which letter and colour each token of a team has, for this user.
import type { ActorRef } from "../../core/documents/lookup.ts";
import { isKnown, refOf } from "../../core/documents/names.ts";
import { agentsByMember } from "../agent/members.ts";

export interface TeamMark {
  readonly letters: string;
  readonly colour: string;
}

/** All are dark enough for white letters. */
const COLOURS = ["#0b5c8a", "#9c3a00", "#00664a", "#7a2a78", "#3d3d3d", "#6b5600"] as const;

/** Of the last word that starts with a letter, since many names start with "Agent". */
function initialOf({ name }: ActorRef): string {
  return [...name.matchAll(/(?<!\S)\p{L}/gu)].at(-1)?.[0].toLocaleUpperCase() ?? "#";
}

/**
 * The marks of a scene's tokens, by uuid. They come only from the names by which this user knows the Agents, so that no
 * letter, number or colour tells of one who is hidden.
 */
export function teamMarks({ tokens }: Scene.Implementation): Map<string, TeamMark> {
  const agents = agentsByMember();
  const teams = new Map<Actor.Implementation, TokenDocument.Implementation[]>();
  for (const token of tokens) {
    const { actor } = token;
    const agent = actor?.type === "agent" ? actor : agents.get(actor?.uuid ?? "");
    const isSeen = game.user.isGM || !token.hidden;
    if (agent && isSeen) teams.set(agent, [...(teams.get(agent) ?? []), token]);
  }
  const known = [...teams]
    .filter(([agent, team]) => !team.some((token) => token.actor === agent && token.isSecret))
    .map(([agent, team]) => ({ ref: refOf(agent), team: team.filter((token) => !token.isSecret) }))
    .filter(({ ref, team }) => team.length > 0 && isKnown(ref));
  const marks = new Map<string, TeamMark>();
  for (const [place, { ref, team }] of known.entries()) {
    const initial = initialOf(ref);
    const alike = known.filter((other) => initialOf(other.ref) === initial).map((other) => other.ref);
    const letters = alike.length > 1 ? `${initial}${alike.indexOf(ref) + 1}` : initial;
    for (const { uuid } of team) marks.set(uuid, { letters, colour: COLOURS[place % COLOURS.length] ?? COLOURS[0] });
  }
  return marks;
}
