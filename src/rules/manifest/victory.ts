import { type Ending, isStalled, lastSideStanding, nextInOrder, type NextTurn } from "../turn-order.ts";
import { isOutOfFight, teamIn } from "./battle.ts";
import type { Battle, Team } from "./state.ts";

/** Whether a team has no Manifestation on the field, and none that it can bring on. */
export function isBeaten(battle: Battle, team: Team): boolean {
  return battle.manifestations.every((one) => one.team !== team.id || isOutOfFight(battle.rules, team, one));
}

export function totalLp({ manifestations }: Battle): number {
  return manifestations.reduce((total, { lp }) => total + lp.value, 0);
}

/** The turn that is due to start. Null while one is under way. Beaten teams take none. */
export function nextTurn(battle: Battle): NextTurn | null {
  const { fight } = battle;
  if (!fight || fight.current !== null) return null;
  return nextInOrder(
    fight,
    (id) => !isBeaten(battle, teamIn(battle, id)),
    (id) => {
      const { key, round } = teamIn(battle, id).fight;
      return key === fight.key ? round : 0;
    },
  );
}

function hasStalled(battle: Battle): boolean {
  return isStalled(
    battle.fight,
    () => nextTurn(battle),
    () => totalLp(battle),
  );
}

/** How the battle has ended, or null while it goes on. */
export function endingOf(battle: Battle): Ending | null {
  const standing: string[] = [];
  for (const team of battle.teams) if (!isBeaten(battle, team)) standing.push(team.side);
  return lastSideStanding(standing) ?? (hasStalled(battle) ? { winner: null } : null);
}
