// The pool's dice that nobody holds, which an ability's dialog can invest as it rolls.
import { teamIn } from "../../../rules/manifest/battle.ts";
import type { Command } from "../../../rules/manifest/commands.ts";
import type { Battle, Manifestation, PoolDie } from "../../../rules/manifest/state.ts";

export interface SpareDie extends PoolDie {
  /** Its place in the pool. */
  readonly index: number;
}

export function spareDice(battle: Battle, { id, team }: Manifestation): SpareDie[] {
  const { key, pool, acted } = teamIn(battle, team).turn;
  if (!battle.rules.pool || key === null || acted.includes(id)) return [];
  return pool.map((die, index) => ({ ...die, index })).filter(({ holder }) => holder === null);
}

/** A die that has been invested elsewhere since it was ticked stays there. */
export function investmentsOf(battle: Battle, user: Manifestation, ticked: readonly number[]): Command<"invest">[] {
  return spareDice(battle, user)
    .filter(({ index }) => ticked.includes(index))
    .map(({ index }) => ({ kind: "invest", team: user.team, die: index, holder: user.id }));
}
