// The walks and Shifts that are worth judging, out of the hundreds that a team could make.
import { withManifestation, withTeam } from "../../../rules/manifest/battle.ts";
import { distanceBetween } from "../../../rules/manifest/board.ts";
import type { Command } from "../../../rules/manifest/commands.ts";
import { canShift, EMOTIONS, NEXT_HIGHER, shiftStats, type Stats } from "../../../rules/manifest/emotions.ts";
import type { Battle, Team } from "../../../rules/manifest/state.ts";
import { movesFor } from "../sensible/moves.ts";
import type { Fighter } from "./fighter.ts";
import { pathTo, type Stop } from "./flood.ts";
import type { Outlook } from "./outlook.ts";
import { worthOfStats } from "./stats.ts";
import { stepCounter } from "./threat.ts";
import { PRICE } from "./weights.ts";

/** One walk, or one run of Shifts. */
export interface Manoeuvre {
  readonly moves: number;
  commands(): Command[];
  /** Makes the same change to a battle in which the turn has ended. */
  applyTo(ended: Battle): Battle;
}

/** The best of each length, where it beats staying put and all that are shorter. At most `limit`, spread evenly. */
function bestOfEachLength<T>(
  all: readonly T[],
  lengthOf: (one: T) => number,
  scoreOf: (one: T) => number,
  limit: number,
): T[] {
  const best: T[] = [];
  let most = -Infinity;
  for (const one of all) {
    const score = scoreOf(one);
    if (score <= most) continue;
    most = score;
    best[lengthOf(one)] = one;
  }
  const found = best.filter((_, length) => length > 0);
  const stride = Math.ceil(found.length / limit);
  return found.filter((_, index) => (found.length - 1 - index) % stride === 0);
}

/** The walks worth judging: of each length, the safest one and the one that gets nearest to a foe. */
export function walksOf(outlook: Outlook, battle: Battle, member: Fighter, fighters: readonly Fighter[]): Manoeuvre[] {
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
    -outlook.stepsToFoe(profile, { space: stop.cell.space, extraSpaces: unit.extraSpaces }, unit) + 0.01 * safety(stop);
  const stops = routes.walks(battle, unit, moves).all();
  const bestBy = (score: (stop: Stop) => number): Stop[] =>
    bestOfEachLength(stops, ({ steps }) => steps, score, outlook.effort.walkLengths);
  const advances = outlook.stepsToFoe(profile, unit, unit) > 0 ? bestBy(nearness) : [];
  return [...new Set([...bestBy(safety), ...advances])].map((stop) => ({
    moves: stop.steps,
    commands: () => [{ kind: "walk", who: unit.id, path: pathTo(stop) }],
    applyTo: (ended) => withManifestation(ended, unit.id, { space: stop.cell.space }),
  }));
}

/** The runs of Shifts that take some points from one stat, each as far round the wheel. The first run is empty. */
function runsOfShifts({ rules }: Battle, team: Team): { stats: Stats; commands: Command[] }[] {
  const runs = [{ stats: team.stats, commands: new Array<Command>() }];
  for (const source of EMOTIONS) {
    for (let hops = 1; hops < EMOTIONS.length; hops++) {
      let [stats, from, commands] = [team.stats, source, new Array<Command>()];
      while (commands.length < team.turn.moves && canShift(stats, from, rules)) {
        stats = shiftStats(stats, from, rules);
        commands = [...commands, { kind: "shift", team: team.id, from }];
        const hasArrived = commands.length % hops === 0;
        from = hasArrived ? source : NEXT_HIGHER[from];
        if (hasArrived) runs.push({ stats, commands });
      }
    }
  }
  return runs.sort((one, other) => one.commands.length - other.commands.length);
}

/** The Shifts worth judging: of each length, the run that leaves the stats worth most. */
export function shiftsOf(outlook: Outlook, battle: Battle, team: Team): Manoeuvre[] {
  const prices = outlook.pricesOf(team);
  return bestOfEachLength(
    team.wild ? [] : runsOfShifts(battle, team),
    ({ commands }) => commands.length,
    ({ stats, commands }) => worthOfStats(stats, prices) - PRICE.effort * commands.length,
    outlook.effort.walkLengths,
  ).map(({ stats, commands }) => ({
    moves: commands.length,
    commands: () => commands,
    applyTo: (ended) => withTeam(ended, team.id, { stats }),
  }));
}
