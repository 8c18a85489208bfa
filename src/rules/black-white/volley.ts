// Attacks that land on one target together, as a mob's do.
import { Refusal, tryRule } from "../refusal.ts";
import { isGone } from "./character.ts";
import { play } from "./engine.ts";
import { characterIn, type Encounter, type HitEvent } from "./state.ts";

/**
 * Lands each open attack on a target in turn, until it is gone. `killing` has the ids of those that are to kill, and a kill
 * that can no longer be made is given up.
 */
export function landTogether(
  encounter: Encounter,
  target: string,
  killing: readonly string[] = [],
): { state: Encounter; hits: HitEvent[] } {
  let state = encounter;
  const hits: HitEvent[] = [];
  for (const { who, id } of encounter.attacks) {
    const before = state;
    if (hits.length > 0 && isGone(characterIn(before, target))) break;
    const command = { kind: "resolve", who, attack: id, target, kill: false } as const;
    const killed = killing.includes(id) && tryRule(() => play(before, { ...command, kill: true }));
    const played = killed && !(killed instanceof Refusal) ? killed : play(before, command);
    hits.push(...played.events.filter((event) => event.kind === "hit"));
    state = played.state;
  }
  return { state, hits };
}
