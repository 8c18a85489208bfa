import { expect, test } from "vitest";
import { SensibleBot } from "../../src/bots/manifest/sensible/bot.ts";
import { Simulator } from "../../src/lab/manifest/simulator.ts";
import { refusal } from "../rules/properties.js";
import { matchup, member, team } from "./matchups.js";

const shooter = (name) => member(name, { tier: 5, bond: 5 }, { range: 30 }, { range: 1 });
const PLAYED = matchup(
  1,
  [team("Us", shooter("Mine")), team("Allies", shooter("Friend"))],
  team("Them", shooter("Foe")),
);
const ROLL = { kind: "roll", who: "Mine", ability: 0, targets: ["Foe"], centre: null, dice: 1, faces: [] };
const HIT = [ROLL, { kind: "resolve", target: "Foe" }];

/** The first battle, whose first turn starts with these commands. A function among them makes one from the state. */
function recordWith(script) {
  const commands = [...script];
  const scripted = () => {
    const bot = new SensibleBot();
    return {
      choose: (battle, who) => {
        const next = commands.shift() ?? bot.choose(battle, who);
        return typeof next === "function" ? next(battle) : next;
      },
    };
  };
  return new Simulator(PLAYED, [scripted, () => new SensibleBot()]).record(1, 0);
}

/** A walk along a row. */
const walk = (who, ...columnsMoved) => {
  return ({ teams, manifestations }) => {
    const { x, y } = [...teams, ...manifestations].find(({ id }) => id === who).space;
    return { kind: "walk", who, path: columnsMoved.map((by) => ({ x: x + by, y })) };
  };
};

test.for([
  ["walking a foe's Manifestation", "notYourTurn", [walk("Foe", -1)]],
  ["walking a foe's Agent", "notYourTurn", [walk("Them", -1)]],
  ["walking an allied team's Manifestation", "notYourTurn", [walk("Friend", 1)]],
  ["walking further than the Moves allow", "noMoves", [walk("Mine", 1, 2, 3, 4, 5, 6, 7)]],
  ["walking off the map", "blocked", [walk("Us", -1)]],
  ["jumping", "brokenPath", [walk("Mine", 4)]],
  ["healing a foe's team", "notYourTurn", [...HIT, { kind: "heal", who: "Foe" }]],
  ["healing an allied team", "notYourTurn", [{ kind: "heal", who: "Friend" }]],
  ["Shifting a foe's stats", "notYourTurn", [{ kind: "shift", team: "Them", from: "anger" }]],
  ["rolling for another team", "notYourTurn", [{ ...ROLL, who: "Friend" }]],
  ["rolling out of range", "outOfRange", [{ ...ROLL, ability: 1 }]],
  ["a third action", "noActions", [...HIT, ...HIT, ROLL]],
  ["a Boost of +50 and -50", "badBoost", [ROLL, { kind: "boost", power: 50, sync: -50 }]],
  ["a Boost of half a point each", "badBoost", [ROLL, { kind: "boost", power: 0.5, sync: 0.5 }]],
  ["a Boost beyond the stat", "boostBeyondStat", [ROLL, { kind: "boost", power: 50, sync: 0 }]],
  ["resolving on someone else", "notTargeted", [ROLL, { kind: "resolve", target: "Friend" }]],
  ["leaving a roll unresolved", "resolveFirst", [ROLL, { kind: "endTurn", team: "Us" }]],
  ["starting another turn", "notYourTurn", [{ kind: "startTurn", team: "Us", round: 2, faces: [] }]],
  ["a command that is the GM's", "gmDecides", [{ kind: "restoreTeam", team: "Us" }]],
])("the lab refuses %s, with %s", ([, reason, commands]) => {
  expect(refusal(() => recordWith(commands))).toBe(reason);
});

test("the lab throws the dice itself, whatever faces a bot gives", () => {
  const rolled = (faces) => recordWith([{ ...ROLL, faces }]).steps[1].command.faces;
  expect(rolled([12, 12, 12, 12, 12])).toEqual(rolled([]));
});
