// The walks and Shifts that are worth judging, out of the hundreds that a team could make.
import { manifestationIn, withManifestation, withTeam } from "../../../rules/manifest/battle.ts";
import { distanceBetween, type Grid, type Placed, sameSpace, type Space } from "../../../rules/manifest/board.ts";
import type { Command } from "../../../rules/manifest/commands.ts";
import { canShift, EMOTIONS, NEXT_HIGHER, shiftStats, type Stats } from "../../../rules/manifest/emotions.ts";
import type { Battle, Team } from "../../../rules/manifest/state.ts";
import { count } from "../../../rules/numbers.ts";
import { wardOf } from "../guards.ts";
import { movesFor, tollOf } from "../sensible/moves.ts";
import type { Fighter } from "./fighter.ts";
import { pathTo, type Stop } from "./flood.ts";
import type { Outlook } from "./outlook.ts";
import type { Routes } from "./routes.ts";
import { worthOfStats } from "./stats.ts";
import { nextMoves, stepCounter } from "./threat.ts";
import { PRICE, RISK } from "./weights.ts";

/** One walk, or one run of Shifts. */
export interface Manoeuvre {
  readonly moves: number;
  commands(): Command[];
  /** Makes the same change to a battle in which the turn has ended. */
  applyTo(ended: Battle): Battle;
}

/** The others on the map, as one member sees them. A foe with no weapon is left out. */
interface Surroundings {
  readonly friends: readonly Fighter[];
  readonly foes: readonly Fighter[];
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

/** Guesses how exposed a member would be on each space: to the foes' reach, to their nearness, and to a burst on a friend. */
function riskGauge(
  outlook: Outlook,
  battle: Battle,
  grid: Grid,
  { friends, foes }: Surroundings,
): (at: Placed) => number {
  const threats = foes.map((foe) => ({ foe, stepsTo: stepCounter(outlook, battle, foe, foe.profile.reach, []) }));
  const widestBurst = Math.max(0, ...foes.flatMap(({ profile }) => profile.weapons.map(({ spread }) => spread)));
  return (placed) => {
    let risk = 0;
    for (const { foe, stepsTo } of threats) {
      if (stepsTo(placed) !== Infinity) risk += foe.profile.might;
      risk += foe.profile.might / (RISK.halvingDistance + distanceBetween(grid, placed, foe.unit));
    }
    if (widestBurst === 0) return risk;
    return risk + RISK.huddle * count(friends, ({ unit }) => distanceBetween(grid, placed, unit) <= widestBurst);
  };
}

/** The narrow places, such as a doorway, on the foes' ways to the friend with the least LP. */
function guardPosts(outlook: Outlook, battle: Battle, routes: Routes, { friends, foes }: Surroundings): Space[] {
  if (routes.isOpen) return [];
  const [weakest] = friends.toSorted((one, other) => one.unit.lp.value - other.unit.lp.value);
  if (!weakest) return [];
  return foes.flatMap((foe) => {
    const way = routes
      .strikes(battle, foe.unit, foe.profile.reach, nextMoves(outlook, battle, foe))
      .wayTo(weakest.unit);
    return way?.filter((space) => routes.isNarrow(battle, foe.unit, space)) ?? [];
  });
}

/** The walks worth judging: of each length the safest and the nearest to a foe, and those that shield or guard a friend. */
export function walksOf(outlook: Outlook, battle: Battle, member: Fighter, fighters: readonly Fighter[]): Manoeuvre[] {
  const { routes, effort } = outlook;
  const { unit, team, profile } = member;
  const moves = movesFor(battle, team, unit);
  if (!routes || !unit.space || moves === 0) return [];
  const others = fighters.filter((one) => one !== member && one.status.isOnField && one.unit.space);
  const surroundings = {
    friends: others.filter((one) => outlook.isOurs(one)),
    foes: others.filter((one) => !outlook.isOurs(one) && one.profile.weapons.length > 0),
  };
  const stops = routes.walks(battle, unit, moves).all();
  const riskAt = riskGauge(outlook, battle, routes.board.grid, surroundings);
  const places = stops.map((stop) => {
    const at = { space: stop.cell.space, extraSpaces: unit.extraSpaces };
    return { stop, at, risk: riskAt(at) };
  });
  const bestBy = (score: (place: (typeof places)[number]) => number): Stop[] =>
    bestOfEachLength(places, ({ stop }) => stop.steps, score, effort.walkLengths).map(({ stop }) => stop);
  const retreats = bestBy(({ risk }) => -risk);
  const advances =
    outlook.stepsToFoe(profile, unit, unit) > 0
      ? bestBy(({ at, risk }) => -outlook.stepsToFoe(profile, at, unit) - RISK.tieBreak * risk)
      : [];
  const posts = guardPosts(outlook, battle, routes, surroundings);
  const shields = stops.filter(({ cell, steps }) => steps > 0 && posts.some((post) => sameSpace(post, cell.space)));
  const ward = wardOf(battle, unit);
  const escorts = ward
    ? bestBy(({ at, risk }) => -distanceBetween(routes.board.grid, at, ward) - RISK.tieBreak * risk)
    : [];
  return [...new Set([...retreats, ...advances, ...escorts, ...shields.slice(0, effort.walkLengths)])].map((stop) => ({
    moves: stop.steps,
    commands: () => [{ kind: "walk", who: unit.id, path: pathTo(stop) }],
    applyTo: (ended) => {
      const toll = tollOf(battle, unit) * stop.steps;
      const { lp } = manifestationIn(ended, unit.id);
      const paid = toll > 0 ? { value: Math.max(0, lp.value - toll) } : lp;
      return withManifestation(ended, unit.id, { space: stop.cell.space, lp: paid });
    },
  }));
}

/** The runs of Shifts that take some points from one stat, each as far round the wheel. The first run is empty. */
function runsOfShifts({ rules }: Battle, team: Team): { stats: Stats; commands: Command[] }[] {
  const runs = [{ stats: team.stats, commands: new Array<Command>() }];
  for (const source of EMOTIONS) {
    for (let hops = 1; hops < EMOTIONS.length; hops++) {
      let [stats, from, commands] = [team.stats, source, new Array<Command>()];
      while ((commands.length + 1) * rules.shiftCost <= team.turn.moves && canShift(stats, from, rules)) {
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
    moves: commands.length * battle.rules.shiftCost,
    commands: () => commands,
    applyTo: (ended) => withTeam(ended, team.id, { stats }),
  }));
}
