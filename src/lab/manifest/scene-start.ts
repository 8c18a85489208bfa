// How a lab battle starts on a scene: with everyone where they stand.
import { teamIn, withBattle, withTeam } from "../../rules/manifest/battle.ts";
import { joinFight } from "../../rules/manifest/fight.ts";
import type { Battle } from "../../rules/manifest/state.ts";
import { nextTurn } from "../../rules/manifest/victory.ts";
import type { Fight } from "../../rules/turn-order.ts";
import type { SideIndex } from "../totals.ts";
import { battleOf, type Opening, type Start, joinedBattle } from "./deployment.ts";
import type { SceneSetup } from "./matchup.ts";
import type { PreparedMatchup } from "./prepared-matchup.ts";

/** The tracker says who has had a turn this round, whatever a team that joined late or was skipped has stored. */
function inStepWith(fight: Fight, start: Battle): Battle {
  const { key, round, order, current } = fight;
  const joined = order.reduce((next, id) => (teamIn(next, id).fight.key === key ? next : joinFight(next, id)), start);
  if (current === null) return joined;
  const isUnderWay = teamIn(joined, current).turn.key !== null;
  const due = order.indexOf(current) + (isUnderWay ? 1 : 0);
  return order.reduce(
    (next, id, place) =>
      withTeam(next, id, { fight: { ...teamIn(next, id).fight, round: place < due ? round : round - 1 } }),
    withBattle(joined, { fight: { ...fight, current: isUnderWay ? current : null } }),
  );
}

function midFight(matchup: PreparedMatchup, { board }: SceneSetup, fight: Fight): Opening {
  const battle = inStepWith(fight, battleOf(matchup, board, fight));
  const mover = matchup.teamById.get(battle.fight?.current ?? nextTurn(battle)?.who ?? "");
  return { battle, first: mover?.side ?? 0 };
}

export class SceneStart implements Start {
  /** By the side whose turn it is to go first. A fight that is under way keeps its own order. */
  readonly #openings: readonly [Opening, Opening];

  constructor(matchup: PreparedMatchup, scene: SceneSetup) {
    const opening = (first: SideIndex): Opening =>
      scene.fight
        ? midFight(matchup, scene, scene.fight)
        : { battle: joinedBattle(matchup, scene.board, first), first };
    this.#openings = [opening(0), opening(1)];
  }

  open(first: SideIndex): Opening {
    return this.#openings[first];
  }
}
