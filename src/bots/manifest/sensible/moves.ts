// How the sensible bot spends its Moves: on walking, and on Shifting.
import { isOnField } from "../../../rules/manifest/battle.ts";
import { gapBetween, type Space } from "../../../rules/manifest/board.ts";
import type { Command } from "../../../rules/manifest/commands.ts";
import { totalOf } from "../../../rules/manifest/conditions.ts";
import { canShift, CAUSTIC_TO, type Emotion, statOf } from "../../../rules/manifest/emotions.ts";
import { whyNoWalk } from "../../../rules/manifest/moves.ts";
import { LEVEL } from "../../../rules/manifest/power-roll.ts";
import type { Battle, Manifestation, Team } from "../../../rules/manifest/state.ts";
import { wardOf } from "../guards.ts";
import type { Fighter } from "./battle-view.ts";
import { diceDependOnStat } from "./forecasts.ts";
import { pathTowards } from "./paths.ts";

/** The LP that each step costs a Manifestation. */
export function tollOf({ rules }: Battle, { conditions }: Manifestation): number {
  return totalOf(rules.conditionsWith.lpPerSpace, conditions);
}

/** How many spaces a member of the team may walk now, without falling for it. */
export function movesFor(battle: Battle, { turn }: Team, member: Manifestation): number {
  if (turn.moves === 0 || whyNoWalk(battle, member, 1)) return 0;
  const toll = tollOf(battle, member);
  return toll > 0 ? Math.min(turn.moves, Math.floor((member.lp.value - 1) / toll)) : turn.moves;
}

/** The next Shift that draws a point round the wheel to an emotion. Null if none helps, or only `spare` Moves are left. */
export function shiftTowards({ rules }: Battle, team: Team, emotion: Emotion, spare: number): Command<"shift"> | null {
  const { id, wild, stats, turn } = team;
  if (wild || turn.moves - rules.shiftCost < spare || !(rules.boost || diceDependOnStat(rules))) return null;
  if (statOf(stats, emotion) >= (rules.scoring === "statSized" ? LEVEL.max : rules.range.max)) return null;
  let from: Emotion = CAUSTIC_TO[emotion];
  while (from !== emotion && !canShift(stats, from, rules)) from = CAUSTIC_TO[from];
  return from === emotion ? null : { kind: "shift", team: id, from };
}

function nearestFoe(battle: Battle, { current, side }: Fighter, fighters: readonly Fighter[]): Manifestation | null {
  let nearest = null;
  let least = Infinity;
  for (const other of fighters) {
    if (other.side === side || !isOnField(other.current) || !other.current.space) continue;
    const gap = gapBetween(battle, current, other.current);
    if (gap >= least) continue;
    nearest = other.current;
    least = gap;
  }
  return nearest;
}

/**
 * A walk towards the nearest foe, until all of the member's attacks reach it. A guard goes to its ward's side instead,
 * and one whom walking would hurt waits.
 */
export function pathIntoPosition(battle: Battle, team: Team, member: Fighter, fighters: readonly Fighter[]): Space[] {
  const moves = tollOf(battle, member.current) > 0 ? 0 : movesFor(battle, team, member.current);
  const foe = moves > 0 && isOnField(member.current) ? nearestFoe(battle, member, fighters) : null;
  if (!foe) return [];
  const ward = wardOf(battle, member.current);
  if (ward) return pathTowards(battle, member.current, ward, 1, moves);
  const range = member.options.reduce(
    (least, { payload, reach }) => (payload.attack ? Math.min(least, reach) : least),
    Infinity,
  );
  return pathTowards(battle, member.current, foe, range, moves);
}
