import { beforeAll, describe, expect, test } from "vitest";
import { same } from "../../../src/rules/changes.ts";
import { aimOf } from "../../../src/rules/manifest/aim.ts";
import { isOnField, manifestationIn, maxLp, teamIn } from "../../../src/rules/manifest/battle.ts";
import { isOpenGround, spacesOf } from "../../../src/rules/manifest/board.ts";
import { outOfRange } from "../../../src/rules/manifest/emotions.ts";
import { play } from "../../../src/rules/manifest/engine.ts";
import { conditionIn } from "../../../src/rules/manifest/rulesets.ts";
import { SHIELD } from "../../../src/rules/manifest/state.ts";
import { sum } from "../../../src/rules/numbers.ts";
import { isWaiting } from "../../../src/rules/turn-order.ts";
import { expectReversible } from "../properties.js";
import {
  everyNth,
  expectSameThroughJson,
  failedChecks,
  isAccepted,
  isWhole,
  playRandomGame,
  seededRng,
} from "../random-play.js";
import { allLegalCommands, madeUpCommand, MANIFEST, randomBattle } from "./random-battles.js";

const GAMES = 2;
const STEPS_IN_A_GAME = 60;
const RULES = [
  [1, null],
  [2, null],
  [3, null],
  [1, "investedBond"],
  [1, "statSized"],
  [2, "tierPool"],
];
const SETUPS = RULES.flatMap(([ruleset, dice]) => ["square", "hex", null].map((grid) => ({ ruleset, dice, grid })));

function faultsOfTeam({ rules, manifestations }, { id, wild, stats, turn, items }, atStart) {
  const isMember = (who) => manifestations.some((one) => one.id === who && one.team === id);
  const keepsTotal = rules.linked && !rules.boost && !rules.fallCosts && !rules.remanifesting;
  return failedChecks({
    statsInRange: outOfRange(stats, rules).length === 0 && Object.values(stats).every(Number.isInteger),
    linkedTotal: !keepsTotal || sum(Object.values(stats)) === sum(Object.values(atStart.stats)),
    wildStats: !wild || same(stats, atStart.stats),
    allowance: isWhole(turn.moves, 0) && isWhole(turn.actions, 0, Math.max(rules.actions, atStart.turn.actions)),
    pool: turn.pool.every(
      ({ face, sides, holder }) => isWhole(face, 1, sides) && (holder === null || isMember(holder)),
    ),
    noPoolBetweenTurns: turn.key !== null || turn.pool.length === 0,
    actedOnce: turn.acted.every(isMember) && new Set(turn.acted).size === turn.acted.length,
    uses: items.every(({ uses }) => isWhole(uses.value, 0, uses.max)),
  });
}

function faultsOfManifestation(rules, one) {
  return failedChecks({
    lp: isWhole(one.lp.value, 0, maxLp(rules, one)),
    shield: isWhole(one.shield, 0, one.lp.value > 0 ? SHIELD.max : 0),
    captured: !one.captured || one.lp.value === 0,
    knownConditions: Object.keys(one.conditions).every((id) => conditionIn(rules, id)),
    conditions: Object.values(one.conditions).every((level) => isWhole(level, 0, 5)),
  });
}

/** The spaces that two units share, or that a unit covers and should not. */
function misplacements({ board, teams, manifestations }) {
  const covered = [...teams, ...manifestations.filter(isOnField)].flatMap(spacesOf);
  return covered
    .filter((space, index) => !isOpenGround(board, space) || covered.findIndex((other) => same(other, space)) < index)
    .map(({ x, y }) => `${x},${y}`);
}

/** A battle as the table stores it, where a unit's space belongs to its token and an item is a document of its own. */
function storedSubjects({ teams, manifestations }) {
  return [...teams, ...manifestations].flatMap(({ space, items = [], ...unit }) => [
    unit,
    { id: `token of ${unit.id}`, space },
    ...items.map((item) => ({ ...item, id: `${item.id} of ${unit.id}` })),
  ]);
}

/** Whether legalCommands has a command, or what stands for it according to that function's comment. */
function isListed(state, command, legal = allLegalCommands(state)) {
  const has = (wanted) => legal.some((one) => same(one, wanted));
  const inParts = (first, rest) => has(first) && isListed(play(state, first).state, rest);
  const { kind, path, power, sync } = command;
  if (kind === "walk" && path.length > 1)
    return inParts({ ...command, path: [path[0]] }, { ...command, path: path.slice(1) });
  if (kind === "boost" && power + sync > 1) {
    const first = power > 0 ? { kind, power: 1, sync: 0 } : { kind, power: 0, sync: 1 };
    return inParts(first, { kind, power: power - first.power, sync: sync - first.sync });
  }
  if (kind !== "roll") return has(command);
  const user = manifestationIn(state, command.who);
  const { targets, centre } = aimOf(state, user, user.abilities[command.ability], command);
  const aims = centre ? [{ targets: [], centre }] : targets.map((target) => ({ targets: [target], centre }));
  return aims.length > 0 && aims.every((aim) => has({ ...command, ...aim, dice: 1 }));
}

/** A team's stats between fights, which only a reset changes, or a Shift made outside the fight. */
function statsAtRest(start, steps, id) {
  return steps.reduce((stats, { before, command, after }) => {
    const isOutside = teamIn(before, id).fight.key === null && !isWaiting(before.fight, id);
    const lasts = command.kind === "resetStats" || (command.kind === "shift" && isOutside);
    return lasts && command.team === id ? teamIn(after, id).stats : stats;
  }, teamIn(start, id).stats);
}

describe.for(SETUPS)("random battles in Ruleset $ruleset, with the variant $dice and the grid $grid", (setup) => {
  const rng = seededRng(SETUPS.indexOf(setup));
  let games, steps, samples;

  beforeAll(() => {
    games = Array.from({ length: GAMES }, (_, index) => {
      const start = randomBattle(rng, setup);
      return {
        start,
        steps: playRandomGame(MANIFEST, rng, start, { length: STEPS_IN_A_GAME, overruling: index % 2 === 1 }),
      };
    });
    steps = games.flatMap((game) => game.steps);
    samples = everyNth(steps, 5).map(({ after }) => ({ state: after, legal: allLegalCommands(after) }));
  });

  test("keep every number in its range, a linked total constant, and a wild team's stats as they were", () => {
    const faults = games.flatMap(({ start, steps: played }) =>
      played.flatMap(({ after }) => [
        ...after.teams.flatMap((team) => faultsOfTeam(after, team, teamIn(start, team.id))),
        ...after.manifestations.flatMap((one) => faultsOfManifestation(after.rules, one)),
      ]),
    );
    expect(faults).toEqual([]);
  });

  test("put no unit on another or off the map, unless a GM decided so", () => {
    const unforced = steps.filter(
      ({ objections }) => !objections.includes("blocked") && !objections.includes("gmDecides"),
    );
    const misplacing = unforced.filter(({ before, after }) =>
      misplacements(after).some((space) => !misplacements(before).includes(space)),
    );
    expect([...games.flatMap(({ start }) => misplacements(start)), ...misplacing]).toEqual([]);
  });

  test("survive JSON, and play on from the parsed copy in the same way", () => {
    expect(() => expectSameThroughJson(MANIFEST, everyNth(steps, 3))).not.toThrow();
  });

  test("can be stored and undone a step at a time", () => {
    const storeAll = () =>
      steps.forEach(({ before, after }) => expectReversible(storedSubjects(before), storedSubjects(after)));
    expect(storeAll).not.toThrow();
  });

  test("accept every command that legalCommands lists", () => {
    expect(
      samples.flatMap(({ state, legal }) => legal.filter((command) => !isAccepted(MANIFEST, rng, state, command))),
    ).toEqual([]);
  });

  test("object to, or refuse, every command that it does not list", () => {
    const unlisted = samples.flatMap(({ state, legal }) =>
      rng
        .list(20, 20, () => madeUpCommand(rng, state, legal))
        .filter((command) => isAccepted(MANIFEST, rng, state, command) && !isListed(state, command, legal)),
    );
    expect(unlisted).toEqual([]);
  });

  test("leave nothing changed after the fight but where units stand, their items' uses and who was captured", () => {
    const unplaced = (units) => units.map((unit) => ({ ...unit, space: null, items: [] }));
    for (const { start, steps: played } of games) {
      const end = played.at(-1).after;
      const inFight = end.teams.filter(({ id, fight }) => fight.key !== null || end.fight.order.includes(id));
      const left = inFight.reduce((state, { id }) => play(state, { kind: "leaveFight", team: id }).state, end);
      const rested = start.teams.map((team) => ({ ...team, stats: statsAtRest(start, played, team.id) }));
      const uncaptured = (units) => units.filter(({ id }) => !manifestationIn(end, id).captured);
      expect([left.teams, uncaptured(left.manifestations)].map(unplaced)).toEqual(
        [rested, uncaptured(start.manifestations)].map(unplaced),
      );
    }
  });
});
