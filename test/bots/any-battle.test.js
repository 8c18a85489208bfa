// The bots on battles that the lab never sets up, as a table might hand them over.
import { describe, expect, test } from "vitest";
import { BOT_NAMES, botMakers } from "../../src/bots/manifest/bots.ts";
import { Rng } from "../../src/bots/rng.ts";
import { Deployment } from "../../src/lab/manifest/deployment.ts";
import { PreparedMatchup } from "../../src/lab/manifest/prepared-matchup.ts";
import { referee } from "../../src/lab/referee.ts";
import * as engine from "../../src/rules/manifest/engine.ts";
import { RULESETS } from "../../src/rules/manifest/rulesets.ts";
import { BETWEEN_TURNS, NO_FIGHT } from "../../src/rules/manifest/state.ts";
import { endingOf, nextTurn } from "../../src/rules/manifest/victory.ts";
import { MARLOWE, matchup, member, ROSTER, team, VESPER } from "../lab/matchups.js";
import { LARGE, wall } from "../rules/manifest/battles.js";
import { randomBattle } from "../rules/manifest/random-battles.js";
import { fc } from "../rules/properties.js";
import { deepFreeze, seededRng } from "../rules/random-play.js";

const BOUNDS = { left: 0, top: 0, right: 24, bottom: 14 };
/** Between the two sides, with a way round at the bottom. */
const WALL = wall(10, -1, 10, 10);

/** A match-up's battle, moved to another board or to none. Units stand two spaces apart, so any may be large. */
function battleOn(played, board, { large = [], offMap = [] } = {}) {
  const start = new Deployment(new PreparedMatchup(played)).open(0, new Rng(1, 0)).battle;
  const sideOf = (unit) => start.teams.find(({ id }) => id === unit.team).side;
  const manifestations = start.manifestations.map((unit, index) => ({
    ...unit,
    space: board && !offMap.includes(index) ? { x: sideOf(unit) === "0" ? 3 : 14, y: 2 * (index % 4) } : null,
    extraSpaces: large.includes(index) ? LARGE.twoByTwo : [],
  }));
  const teams = start.teams.map((one) => ({ ...one, space: null }));
  return { ...start, board: board && { bounds: BOUNDS, walls: [], obstacles: [], ...board }, teams, manifestations };
}

/** Plays until the battle ends or `limit` commands are played. The referee throws at any that is not legal. */
function playOut(start, choose, rng, limit = 5000) {
  let battle = structuredClone(start);
  for (let count = 0; count < limit && (battle.fight.current !== null || !endingOf(battle)); count++) {
    const who = battle.fight.current ?? nextTurn(battle).who;
    battle = referee(engine, battle, choose(deepFreeze(battle), who), rng).state;
  }
  return battle;
}

const newBot = (name, rng = new Rng(1, 0)) => botMakers()[name](rng);

test.for(["sensible", "tactical"])(
  "the %s and random bots play legally on any board, taking over from each other in mid-turn",
  (name) => {
    const someUnits = fc.subarray([0, 1, 2, 3, 4, 5], { maxLength: 3 });
    const board = fc.record({
      grid: fc.constantFrom("square", "hex"),
      walls: fc.subarray([WALL]),
      obstacles: fc.subarray([{ x: 7, y: 2 }]),
    });
    const abilities = fc.array(fc.constantFrom(...ROSTER.abilities), { minLength: 2, maxLength: 2 });
    const side = fc
      .tuple(fc.constantFrom(...ROSTER.teams), abilities)
      .map(([own, extra]) => ({ ...own, members: own.members.with(0, { ...own.members[0], abilities: extra }) }));
    const houseRules = fc.record({
      dice: fc.constantFrom(null, "investedBond", "tierPool"),
      manifesting: fc.boolean(),
      remanifesting: fc.boolean(),
    });
    const played = fc.tuple(fc.constantFrom(...RULESETS), side, side, fc.record({ houseRules }));
    const placing = fc.record({ large: someUnits, offMap: someUnits });
    fc.assert(
      fc.property(played, fc.option(board, { freq: 4 }), placing, fc.nat(), (parts, map, units, seed) => {
        const rng = new Rng(seed, 0);
        const [bot, random] = [newBot(name, rng), newBot("random", rng)];
        const choose = (battle, who) => (rng.below(5) > 0 ? bot : random).choose(battle, who);
        expect(playOut(battleOn(matchup(...parts), map, units), choose, rng, 120).fight.round).toBeGreaterThan(1);
      }),
      { numRuns: name === "tactical" ? 15 : 100 },
    );
  },
);

test.for([
  ["sensible", 45],
  ["tactical", 6],
])("the %s bot plays legally under random house rules, conditions and abilities", ([name, battles]) => {
  for (let seed = 0; seed < battles; seed++) {
    const [draws, bot] = [seededRng(seed), newBot(name)];
    const start = randomBattle(draws, {
      ruleset: RULESETS[seed % RULESETS.length],
      dice: draws.pick([null, null, "investedBond", "statSized", "tierPool"]),
      grid: draws.pick(["square", "square", "hex", null]),
    });
    const end = playOut(start, (battle, who) => bot.choose(battle, who), new Rng(seed, 0), 150);
    expect(end.fight.round > 1 || endingOf(end) !== null, `seed ${seed}`).toBe(true);
  }
});

describe.for(["sensible", "tactical"])("the %s bot", (name) => {
  const boxers = matchup(1, team("Us", member("Left")), team("Them", member("Right")));

  test.for([
    ["round a wall", { grid: "square", walls: [WALL] }, {}],
    ["round a wall on hexes", { grid: "hex", walls: [WALL] }, {}],
    ["round a wall with large tokens", { grid: "square", walls: [WALL] }, { large: [0, 1] }],
    ["with no board", null, {}],
  ])("fights to a finish %s", ([, board, units]) => {
    const bot = newBot(name);
    const end = playOut(battleOn(boxers, board, units), (battle, who) => bot.choose(battle, who), new Rng(1, 0));
    expect(endingOf(end).winner).not.toBeNull();
  });

  test("does not bring on a Manifestation for which the map has no room", () => {
    const start = battleOn(boxers, { grid: "square", bounds: { left: 3, top: 0, right: 4, bottom: 1 } });
    const [left, right] = start.manifestations;
    const crowded = {
      ...start,
      manifestations: [
        { ...left, benched: true },
        { ...right, space: left.space },
      ],
    };
    const bot = newBot(name);
    const end = playOut(crowded, (battle, who) => bot.choose(battle, who), new Rng(1, 0), 20);
    expect(end.manifestations[0].benched).toBe(true);
  });

  // With no count of its heals the sensible bot never stops healing, so the ending may be a draw.
  test.for(RULESETS)("plays legally to an ending in Ruleset %d with no memory between commands", (ruleset) => {
    const start = battleOn(matchup(ruleset, MARLOWE, VESPER), { grid: "square" });
    const end = playOut(start, (battle, who) => newBot(name).choose(battle, who), new Rng(1, 0));
    expect(endingOf(end)).not.toBeNull();
  });
});

describe.for(BOT_NAMES)("the %s bot", (name) => {
  const start = battleOn(matchup(1, MARLOWE, VESPER), { grid: "square" });

  test("starts the turn that is due, and gives no command for a team that must wait", () => {
    expect(newBot(name).choose(start, MARLOWE.name)).toMatchObject({ kind: "startTurn", round: 1 });
    expect(newBot(name).choose(start, VESPER.name)).toBeNull();
  });

  test("gives no command outside a fight", () => {
    const teams = start.teams.map((one) => ({ ...one, fight: NO_FIGHT, turn: BETWEEN_TURNS }));
    expect(newBot(name).choose({ ...start, teams, fight: null }, MARLOWE.name)).toBeNull();
  });
});
