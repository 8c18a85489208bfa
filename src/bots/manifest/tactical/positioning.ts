// How the tactical bot spends the Moves that its actions leave over.
import { teamIn, withManifestation, withTeam } from "../../../rules/manifest/battle.ts";
import { distanceBetween } from "../../../rules/manifest/board.ts";
import type { Command } from "../../../rules/manifest/commands.ts";
import { canShift, EMOTIONS, NEXT_HIGHER, shiftStats } from "../../../rules/manifest/emotions.ts";
import type { Battle, Team } from "../../../rules/manifest/state.ts";
import { movesFor } from "../sensible/moves.ts";
import type { Fighter } from "./fighter.ts";
import { pathTo, type Stop } from "./flood.ts";
import { afterTurn, judge } from "./judge.ts";
import type { Outlook } from "./outlook.ts";
import { stepCounter } from "./threat.ts";
import { PRICE } from "./weights.ts";

/** One walk, or one run of Shifts. */
interface Manoeuvre {
  readonly moves: number;
  commands(): Command[];
  /** Makes the same change to a battle in which the turn has ended. */
  applyTo(ended: Battle): Battle;
}

/** For each length of walk, the stop that scores highest. */
function bestOfEachLength(stops: readonly Stop[], score: (stop: Stop) => number): Stop[] {
  const best: { stop: Stop; score: number }[] = [];
  for (const stop of stops) {
    if (stop.steps === 0) continue;
    const own = score(stop);
    if (own > (best[stop.steps - 1]?.score ?? -Infinity)) best[stop.steps - 1] = { stop, score: own };
  }
  return best.flatMap(({ stop }) => stop);
}

/** The walks worth judging: of each length, the safest one and the one that gets nearest to a foe. */
function walksOf(outlook: Outlook, battle: Battle, member: Fighter, fighters: readonly Fighter[]): Manoeuvre[] {
  const { routes } = outlook;
  const { unit, team, profile } = member;
  const moves = movesFor(battle, team, unit);
  if (!routes || !unit.space || moves === 0) return [];
  const { grid } = routes.board;
  const others = fighters.filter((one) => one !== member && one.status.isOnField && one.unit.space);
  const friends = others.filter((one) => outlook.isOurs(one));
  const foes = others
    .filter((one) => !outlook.isOurs(one) && one.profile.weapons.length > 0)
    .map((foe) => ({ foe, stepsTo: stepCounter(outlook, battle, foe, foe.profile.reach) }));
  const spread = 2 * Math.max(0, ...foes.flatMap(({ foe }) => foe.profile.weapons.map(({ burst }) => burst)));
  const safety = ({ cell: { space } }: Stop): number => {
    const placed = { space, extraSpaces: unit.extraSpaces };
    let risk = 0;
    for (const { foe, stepsTo } of foes) {
      risk += foe.profile.might * (stepsTo(placed) === Infinity ? 0 : 1);
      risk += foe.profile.might / (2 + distanceBetween(grid, placed, foe.unit));
    }
    if (spread > 0) for (const friend of friends) if (distanceBetween(grid, placed, friend.unit) <= spread) risk += 0.5;
    return -risk;
  };
  const nearness = (stop: Stop): number =>
    -outlook.stepsToFoe({ profile, unit: { ...unit, space: stop.cell.space } }) + 0.01 * safety(stop);
  const stops = routes.walks(battle, unit, moves).all();
  const advances = outlook.stepsToFoe(member) > 0 ? bestOfEachLength(stops, nearness) : [];
  return [...new Set([...bestOfEachLength(stops, safety), ...advances])].map((stop) => ({
    moves: stop.steps,
    commands: () => [{ kind: "walk", who: unit.id, path: pathTo(stop) }],
    applyTo: (ended) => withManifestation(ended, unit.id, { space: stop.cell.space }),
  }));
}

/** The runs of Shifts that take some points from one stat, each as far round the wheel. */
function shiftsOf({ rules }: Battle, team: Team): Manoeuvre[] {
  const runs: Manoeuvre[] = [];
  for (const source of team.wild ? [] : EMOTIONS) {
    for (let hops = 1; hops < EMOTIONS.length; hops++) {
      let [stats, from, commands] = [team.stats, source, new Array<Command>()];
      while (commands.length < team.turn.moves && canShift(stats, from, rules)) {
        const shifted = (stats = shiftStats(stats, from, rules));
        const run = (commands = [...commands, { kind: "shift", team: team.id, from }]);
        const hasArrived = run.length % hops === 0;
        from = hasArrived ? source : NEXT_HIGHER[from];
        if (hasArrived)
          runs.push({
            moves: run.length,
            commands: () => run,
            applyTo: (ended) => withTeam(ended, team.id, { stats: shifted }),
          });
      }
    }
  }
  return runs;
}

interface Choice {
  readonly manoeuvre: Manoeuvre;
  readonly gain: number;
}

/** The choices, at most one from each group, that gain most together within the Moves. This is a knapsack problem. */
function bestCombination(groups: readonly (readonly Choice[])[], moves: number): Choice[] {
  let byMoves = Array.from({ length: moves + 1 }, () => ({ gain: 0, choices: new Array<Choice>() }));
  for (const group of groups) {
    const without = byMoves;
    byMoves = without.map((best, budget) => {
      for (const choice of group) {
        const rest = without[budget - choice.manoeuvre.moves];
        if (rest && rest.gain + choice.gain > best.gain)
          best = { gain: rest.gain + choice.gain, choices: [...rest.choices, choice] };
      }
      return best;
    });
  }
  return byMoves[moves]?.choices ?? [];
}

export interface Positioning {
  /** The first walk or run of Shifts. Empty if the team is best left as it stands. */
  readonly commands: readonly Command[];
  /** What `judge` makes of the battle once all the Moves are spent. */
  readonly worth: number;
}

export function bestPositioning(outlook: Outlook, battle: Battle): Positioning {
  const team = teamIn(battle, outlook.teamId);
  const ended = afterTurn(outlook, battle);
  const standing = judge(outlook, ended);
  if (team.turn.moves === 0) return { commands: [], worth: standing };
  const fighters = outlook.fightersIn(battle);
  const members = fighters.filter((one) => one.team === team && one.status.isOnField);
  const groups = members.map((member) => walksOf(outlook, battle, member, fighters));
  if (members.some((member) => outlook.stepsToFoe(member) !== Infinity)) groups.push(shiftsOf(battle, team));
  const rated = groups.map((group) =>
    group
      .map((manoeuvre) => {
        const gain = judge(outlook, manoeuvre.applyTo(ended)) - standing - PRICE.effort * manoeuvre.moves;
        return { manoeuvre, gain };
      })
      .filter(({ gain }) => gain > 0),
  );
  const choices = bestCombination(rated, team.turn.moves).sort((one, other) => other.gain - one.gain);
  const [first] = choices;
  if (!first) return { commands: [], worth: standing };
  const together = judge(
    outlook,
    choices.reduce((state, { manoeuvre }) => manoeuvre.applyTo(state), ended),
  );
  return { commands: first.manoeuvre.commands(), worth: Math.max(together, standing + first.gain) };
}
