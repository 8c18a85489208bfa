import { deepStrictEqual } from "node:assert";
import { expect, test } from "vitest";
import { wildTeams } from "../../src/lab/manifest/matchup.ts";
import { Simulator } from "../../src/lab/manifest/simulator.ts";
import { isOnField, maxLp } from "../../src/rules/manifest/battle.ts";
import { outOfRange } from "../../src/rules/manifest/emotions.ts";
import { play } from "../../src/rules/manifest/engine.ts";
import { RULESETS } from "../../src/rules/manifest/rulesets.ts";
import { randomAbilities, randomHouseRules } from "../rules/manifest/random-rules.js";
import { fc } from "../rules/properties.js";
import { seededRng } from "../rules/random-play.js";
import { MARLOWE, matchup, member, OKORO, play as playMany, ROSTER, team, VESPER } from "./matchups.js";

/** Plays a recording's commands from its start, checks each one's events, and gives the last state. */
function replay({ start, steps }) {
  return steps.reduce((battle, { command, events }) => {
    const played = play(battle, command);
    deepStrictEqual(played.events, events);
    return played.state;
  }, start);
}

test("a battle goes the same way by itself as in the middle of a run, and the sides swap who goes first", () => {
  const played = matchup(1, [MARLOWE, OKORO], VESPER);
  const simulator = new Simulator(played);
  const run = Array.from({ length: 40 }, (_, number) => simulator.record(7, number));
  expect(new Simulator(played).record(7, 39).steps).toEqual(run[39].steps);
  expect(run.slice(0, 2).map(({ start }) => start.fight.order)).toEqual([
    ["Agent Marlowe", "Agent Vesper", "Agent Okoro"],
    ["Agent Vesper", "Agent Marlowe", "Agent Okoro"],
  ]);
});

test.for(RULESETS)("a recording in Ruleset %d survives JSON, and replays to the same end", (ruleset) => {
  const recording = new Simulator(matchup(ruleset, MARLOWE, OKORO)).record(1, 0);
  expect(replay(JSON.parse(JSON.stringify(recording)))).toEqual(recording.end);
});

// The referee refuses whatever the rules object to, so a battle that ends was played legally.
test("any teams, rules and players give a legal battle, whose recording replays", () => {
  const level = fc.integer({ min: 1, max: 5 });
  const members = fc.array(
    fc.record({
      name: fc.constantFrom("Twin", "Other"),
      emotion: fc.constantFrom("anger", "fear", "delight", "grief"),
      tier: level,
      bond: level,
      abilities: fc.array(fc.constantFrom(...ROSTER.abilities), { minLength: 1, maxLength: 3 }),
    }),
    { minLength: 1, maxLength: 6 },
  );
  const one = fc
    .tuple(members, fc.constantFrom(...ROSTER.teams, null))
    .map(([own, agent]) => (agent ? { ...agent, members: own } : wildTeams("Wild", own)[0]));
  const side = fc.array(one, { minLength: 1, maxLength: 2 });
  const houseRules = fc.record({
    dice: fc.constantFrom(null, "investedBond", "statSized", "tierPool"),
    linked: fc.constantFrom(null, true, false),
    manifesting: fc.boolean(),
    fallCosts: fc.boolean(),
    remanifesting: fc.boolean(),
  });
  const players = fc.array(fc.constantFrom("sensible", "random"), { minLength: 2, maxLength: 2 });
  const matchups = fc.tuple(fc.constantFrom(...RULESETS), side, side, fc.record({ houseRules, players }));
  fc.assert(
    fc.property(matchups, fc.nat(), (parts, seed) => {
      const recording = new Simulator(matchup(...parts)).record(seed, seed % 2);
      const { end } = recording;
      deepStrictEqual(replay(recording), end);
      const squares = [...end.teams, ...end.manifestations.filter(isOnField)].flatMap(({ space }) =>
        space ? [`${space.x},${space.y}`] : [],
      );
      expect(new Set(squares).size).toBe(squares.length);
      expect(end.teams.flatMap(({ stats }) => outOfRange(stats, end.rules))).toEqual([]);
      expect(end.manifestations.filter((own) => own.lp.value < 0 || own.lp.value > maxLp(end.rules, own))).toEqual([]);
    }),
  );
});

test.for(RULESETS)("in Ruleset %d any house rules and abilities give a battle that ends, and replays", (ruleset) => {
  const rng = seededRng(ruleset);
  const randomTeam = (name) => team(name, ...rng.list(1, 4, () => member(name, {}, ...randomAbilities(rng))));
  for (let seed = 0; seed < 15; seed++) {
    const houseRules = randomHouseRules(rng, ruleset);
    const recording = new Simulator(matchup(ruleset, randomTeam("Us"), randomTeam("Them"), { houseRules })).record(
      seed,
      0,
    );
    expect(replay(recording)).toEqual(recording.end);
  }
});

test.for([
  ["nobody can move", { moves: 0 }],
  ["the fallen come back for nothing", { remanifesting: true, remanifestPoints: 0 }],
])("rules under which %s give a stalemate with each bot", async ([, houseRules]) => {
  for (const player of ["random", "sensible", "tactical"]) {
    const played = matchup(1, team("Us", member("Left")), team("Them", member("Right")), {
      houseRules,
      players: [player, player],
    });
    expect((await playMany(played, 2)).draws).toBe(2);
  }
});
