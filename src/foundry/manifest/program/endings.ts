// Why a played turn ended as it did.
import { pathTowards } from "../../../bots/manifest/sensible/paths.ts";
import { reachOf } from "../../../rules/manifest/aim.ts";
import { isOnField, membersOf, teamIn } from "../../../rules/manifest/battle.ts";
import { gapBetween } from "../../../rules/manifest/board.ts";
import type { Battle, Manifestation } from "../../../rules/manifest/state.ts";
import { endingOf, isBeaten } from "../../../rules/manifest/victory.ts";
import { ending, type TurnEnding } from "../../shared/program/game-program.ts";

/** How near a foe must be for one of its attacks to land. Negative if it has none. */
function attackReach({ rules }: Battle, one: Manifestation): number {
  const reaches = one.abilities.filter(({ kind }) => kind === "attack").map((ability) => reachOf(rules, one, ability));
  return Math.max(-1, ...reaches.map(({ range, burst }) => range + burst));
}

/** Whether it could ever walk within reach of a foe, if nobody stood in its way. */
function canReach(battle: Battle, mover: Manifestation, foe: Manifestation): boolean {
  const reach = attackReach(battle, mover);
  const path = pathTowards({ ...battle, teams: [], manifestations: [] }, mover, foe, reach, Infinity);
  return gapBetween(battle, { ...mover, space: path.at(-1) ?? mover.space }, foe) <= reach;
}

/** Why there is no turn to play, if so. The tracker then stays, or it would go round for ever. */
export function whyNoFight(battle: Battle, id: string): TurnEnding | null {
  const { side } = teamIn(battle, id);
  if (battle.teams.every((team) => team.side === side)) return ending("oneSide", "pause");
  return endingOf(battle) && ending("over", "stay");
}

/** Why a team that attacked nobody did not, if it could not have. `seen` is the battle as its bot saw it. */
export function whyNoAttack(seen: Battle, id: string): TurnEnding | null {
  const team = teamIn(seen, id);
  if (isBeaten(seen, team)) return ending("beaten", "pass");
  const attackers = membersOf(seen, id).filter((one) => isOnField(one) && attackReach(seen, one) >= 0);
  if (attackers.length === 0) return ending("noAttack", "pass");
  const foes = seen.manifestations.filter((one) => isOnField(one) && teamIn(seen, one.team).side !== team.side);
  if (foes.length === 0) return ending("noFoeInSight", "pass");
  return attackers.some((one) => foes.some((foe) => canReach(seen, one, foe))) ? null : ending("outOfReach", "pass");
}
