// Random Manifest battles, and random commands in them, legal and not.
import { maxLp } from "../../../src/rules/manifest/battle.ts";
import { offset, STEPS } from "../../../src/rules/manifest/board.ts";
import { noConditions } from "../../../src/rules/manifest/conditions.ts";
import { EMOTIONS } from "../../../src/rules/manifest/emotions.ts";
import * as engine from "../../../src/rules/manifest/engine.ts";
import { rulesFor, wildStats } from "../../../src/rules/manifest/rulesets.ts";
import { endingOf } from "../../../src/rules/manifest/victory.ts";
import { fight } from "../fights.js";
import { ANY_NUMBERS, mutate, pickByKind } from "../random-play.js";
import { at, battle, board, item, LARGE, manifestation, spaces, team, wall } from "./battles.js";
import { CONDITION_IDS, EFFECTS, randomAbilities, randomEffect, randomHouseRules } from "./random-rules.js";

/** Where the units start. Those at the first two places may be large. */
const PLACES = spaces([0, 0], [2, 2], [2, 0], [3, 0], [2, 1], [3, 1], [0, 2], [1, 2], [0, 3], [1, 3], [4, 0]);

/** Two Agents and a wild team, crowded together under random house rules. A unit may be off the map, or a team have no turns. */
export function randomBattle(rng, { ruleset, dice, grid }) {
  const rules = rulesFor(ruleset, randomHouseRules(rng, ruleset, dice));
  const place = (index) => {
    if (!grid || rng.oneIn(12)) return {};
    const shape = grid === "hex" ? LARGE.threeHexes : LARGE.twoByTwo;
    return at(PLACES[index].x, PLACES[index].y, index < 2 && rng.oneIn(2) ? shape : []);
  };
  const gear = (effect) => ({ ...item(effect.kind), effect });
  const agent = (id, index) => team(id, rules.startingStats, { ...place(index), items: [gear(randomEffect(rng))] });
  const teams = [
    agent("red", 8),
    agent("blue", 9),
    team("wild", wildStats(rules), { wild: true, side: rng.pick(["red", "wild"]) }),
  ];
  const manifestations = rng.list(6, 8, (index) => {
    const levels = { tier: rng.between(1, 5), bond: rng.between(1, 3) };
    return manifestation(`m${index}`, teams[index % 3].id, {
      emotion: rng.pick(EMOTIONS),
      ...levels,
      weight: rng.between(1, 3),
      lp: maxLp(rules, levels),
      conditions: noConditions(rules.conditions),
      abilities: randomAbilities(rng),
      ...place(index),
    });
  });
  const order = teams.map(({ id }) => id).filter((id) => id !== "blue" || !rng.oneIn(6));
  return battle(rules, teams, manifestations, {
    board: grid && board(grid, { size: 6, walls: [wall(0, 4, 2, 4), wall(5, 1, 5, 3)], obstacles: spaces([2, 4]) }),
    fight: fight(order, { round: rng.between(0, 1) }),
  });
}

export function allLegalCommands(state) {
  return state.teams.flatMap(({ id }) => engine.legalCommands(state, id));
}

/** For each kind of command, a way to make up its fields. */
function fieldMakers(rng, { teams, manifestations, board: map }) {
  const ids = (list) => list.map(({ id }) => id);
  const anyId = () => rng.pick([...ids(teams), ...ids(manifestations), "stranger"]);
  const member = () => (rng.oneIn(8) ? anyId() : rng.pick(ids(manifestations)));
  const ofTeam = () => ({ team: rng.oneIn(8) ? anyId() : rng.pick(ids(teams)) });
  const number = () => rng.pick(ANY_NUMBERS);
  const anySpace = () => ({ x: number(), y: number() });
  const walk = (who) => {
    let space = [...teams, ...manifestations].find(({ id }) => id === who)?.space ?? PLACES[0];
    const step = () => (space = rng.oneIn(12) ? anySpace() : offset(space, rng.pick(STEPS[map?.grid ?? "square"])));
    return { who, path: rng.list(0, 3, step) };
  };
  return {
    walk: () => walk(anyId()),
    shift: () => ({ ...ofTeam(), from: rng.pick([...EMOTIONS, "envy"]) }),
    invest: () => ({ ...ofTeam(), die: number(), holder: rng.oneIn(4) ? null : member() }),
    roll: () => ({
      who: member(),
      ability: rng.pick([0, 0, 0, 1, 1, null, number()]),
      targets: rng.list(0, 2, member),
      centre: rng.oneIn(3) ? anySpace() : null,
      dice: rng.pick([1, 1, 3, -1, 0.5, 50]),
      faces: [],
    }),
    boost: () => ({ power: number(), sync: number() }),
    resolve: () => ({ target: anyId() }),
    useItem: () => ({ ...ofTeam(), item: rng.pick(EFFECTS), target: anyId() }),
    heal: () => ({ who: member() }),
    ease: () => ({ who: member(), condition: rng.pick([...CONDITION_IDS, "sleepy"]) }),
    bringOn: () => ({ who: member() }),
    capture: () => ({ ...ofTeam(), target: member(), faces: [] }),
    startTurn: () => ({ ...ofTeam(), round: number(), faces: [] }),
    endTurn: ofTeam,
    rollPool: () => ({ ...ofTeam(), faces: [] }),
    resumeTurn: ofTeam,
    joinFight: ofTeam,
    leaveFight: ofTeam,
    restoreTeam: ofTeam,
    resetStats: ofTeam,
    dance: ofTeam,
  };
}

/** A command that is made up whole, or one of the `legal` ones with a field made up. */
export function madeUpCommand(rng, state, legal = []) {
  const makers = fieldMakers(rng, state);
  const real = legal.length > 0 && !rng.oneIn(3) ? pickByKind(rng, legal) : null;
  const kind = real?.kind ?? rng.pick(["roll", "roll", "walk", "resolve", ...Object.keys(makers)]);
  const madeUp = { kind, ...makers[kind]() };
  return real ? mutate(rng, real, madeUp) : madeUp;
}

function legalCommand(rng, state) {
  const legal = allLegalCommands(state);
  // Left to chance, turns would end and dice would be moved about before much was rolled.
  const rolls = legal.filter(({ kind }) => kind === "roll");
  const pool = rolls.length > 0 && rng.oneIn(3) ? rolls : legal;
  return pool.length > 0 ? pickByKind(rng, pool) : null;
}

export const MANIFEST = {
  engine,
  endingOf,
  legalCommand,
  madeUpCommand,
  throwDice: (rng, dice) =>
    dice.flatMap(({ number, sides }) => Array.from({ length: number }, () => rng.between(1, sides))),
};
