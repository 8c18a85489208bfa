import { describe, expect, test } from "vitest";
import { manifestationIn } from "../../../src/rules/manifest/battle.ts";
import { legalCommands, objections, play } from "../../../src/rules/manifest/engine.ts";
import { rulesFor } from "../../../src/rules/manifest/rulesets.ts";
import { commandToCatchUp } from "../../../src/rules/manifest/turn.ts";
import { withTracker } from "../fights.js";
import { at, board, spaces } from "./battles.js";
import {
  atRest,
  beforeOurTurn,
  endTurn,
  heal,
  inOurTurn,
  lpOf,
  ours,
  overrule,
  playLegal,
  refusalOf,
  resolve,
  roll,
  shift,
  startTurn,
  walk,
  withFight,
} from "./scenes.js";

const SEETHING = { a: { conditions: { seething: 3 } } };
const ATTACK = [roll("a", ["foe"], { faces: [1, 1, 1] }), resolve("foe")];
const RESUME = { kind: "resumeTurn", team: "ours" };

describe("a turn", () => {
  test("starts with six Moves and two actions, and has a key only while it is under way", () => {
    const fresh = { moves: 6, actions: 2, pool: [], poolRolled: false, acted: [], movesFrom: [], resumed: false };
    const turns = [beforeOurTurn(), inOurTurn(), playLegal(inOurTurn(), endTurn())].map((state) => ours(state).turn);
    expect(turns).toEqual([null, "fight.1", null].map((key) => ({ ...fresh, key })));
  });

  test("is not counted outside a fight, and is waited for within one", () => {
    const options = { board: board(), a: at(0, 0), b: { lp: 1 } };
    const longWalk = walk("a", spaces(...[1, 2, 3, 4, 5, 6, 7].map((x) => [x, 0])));
    const reasons = (state) =>
      [roll("a", ["foe"]), heal("b"), shift("anger"), longWalk].map((command) => objections(state, command)[0]);
    const spent = playLegal(
      inOurTurn(options),
      ...ATTACK,
      ...ATTACK,
      ...["anger", "fear"].flatMap((from) => Array(3).fill(shift(from))),
    );
    expect(reasons(atRest({ ...options, rules: rulesFor(3) }))).toEqual(Array(4).fill(undefined));
    expect(reasons(beforeOurTurn(options))).toEqual(Array(4).fill("notYourTurn"));
    expect(reasons(inOurTurn(options))).toEqual([undefined, undefined, undefined, "noMoves"]);
    expect(reasons(spent)).toEqual(["noActions", "noActions", "noMoves", "noMoves"]);
    expect(ours(playLegal(atRest(options), ...ATTACK, heal("b"), longWalk))).toEqual(ours(atRest(options)));
  });

  test("pays an action for an ability or for the Agent, and nothing more once it has none", () => {
    const once = playLegal(inOurTurn({ b: { lp: 1 } }), ...ATTACK);
    const spent = playLegal(once, heal("b"));
    expect([once, spent].map((state) => ours(state).turn.actions)).toEqual([1, 0]);
    expect(ours(overrule(spent, ...ATTACK, heal("b"))).turn).toEqual(ours(spent).turn);
  });

  test("still pays for an action that is taken before the last roll is resolved", () => {
    const rolled = playLegal(inOurTurn({ b: { lp: 1 } }), roll("a", ["foe"]));
    expect([roll("a", ["foe"]), heal("b")].map((command) => ours(overrule(rolled, command)).turn.actions)).toEqual([
      0, 0,
    ]);
  });

  test.for(["frozen", "giddy", "hollow"])("ends by taking a level off %s, which costs no LP", (condition) => {
    const { state, events } = play(inOurTurn({ a: { conditions: { [condition]: 2 } } }), endTurn());
    expect([manifestationIn(state, "a").conditions[condition], lpOf(state, "a"), events]).toEqual([1, 9, []]);
  });

  test("ends with Seething costing one LP whatever its level, but not for one who is off the field", () => {
    const conditions = { seething: 3, giddy: 1 };
    const { state, events } = play(inOurTurn({ a: { conditions }, b: { conditions, benched: true } }), endTurn());
    expect(events).toEqual([{ kind: "suffer", who: "a", condition: "seething", amount: 1 }]);
    expect(manifestationIn(state, "a")).toMatchObject({
      lp: { value: 8 },
      conditions: { seething: 2, giddy: 0, frozen: 0 },
    });
  });

  test("that is resumed keeps what it had left, and does not tick conditions again", () => {
    const resumed = overrule(playLegal(inOurTurn(SEETHING), shift("anger"), endTurn()), RESUME);
    expect(ours(resumed).turn).toMatchObject({ key: "fight.1", moves: 5, resumed: true });
    expect(overrule(resumed, endTurn()).manifestations).toEqual(resumed.manifestations);
  });

  test("that is started while the last is open ends that one first", () => {
    const { state, events } = play(inOurTurn(SEETHING), startTurn("ours", 2));
    expect([ours(state).turn.key, events]).toEqual([
      "fight.2",
      [{ kind: "suffer", who: "a", condition: "seething", amount: 1 }],
    ]);
  });

  test.for([
    ["noFight", atRest(), startTurn("ours")],
    ["noFight", beforeOurTurn(), startTurn("ours", 0)],
    ["noTurn", beforeOurTurn(), endTurn()],
    ["noTurn", beforeOurTurn(), RESUME],
    ["noTurn", atRest(), RESUME],
  ])("that cannot start, end or resume is refused with %s", ([reason, state, command]) => {
    expect(refusalOf(state, command)).toBe(reason);
  });
});

describe("turn order", () => {
  const offered = (state) => ["ours", "theirs"].flatMap((id) => legalCommands(state, id));

  test("offers only the next team's turn between turns, round after round", () => {
    const second = playLegal(inOurTurn(), endTurn());
    const third = playLegal(second, startTurn("theirs"), endTurn("theirs"));
    expect([withFight(), second, third].map(offered)).toEqual([
      [startTurn("ours")],
      [startTurn("theirs")],
      [startTurn("ours", 2)],
    ]);
  });

  test("objects to a turn out of order, in another round, or during another's", () => {
    const tries = [
      [withFight(), startTurn("theirs")],
      [withFight(), startTurn("ours", 2)],
      [inOurTurn(), startTurn("theirs")],
    ];
    expect(tries.flatMap(([state, command]) => objections(state, command))).toEqual(Array(3).fill("notYourTurn"));
  });

  test("passes over a team that is beaten", () => {
    expect(offered(withFight({ a: { lp: 0 }, b: { lp: 0 } }))).toEqual([startTurn("theirs")]);
  });
});

describe("catching up with the tracker", () => {
  /** Moves the tracker, and plays what each team then needs. */
  function moveTo(before, round, current) {
    let state = withTracker(before, { round, current });
    const played = [];
    for (const id of ["ours", "theirs"]) {
      for (
        let command = commandToCatchUp(state, id);
        command && played.length < 9;
        command = commandToCatchUp(state, id)
      ) {
        played.push(`${command.kind} ${id}`);
        state = play(state, command).state;
      }
    }
    return { state, played };
  }
  const first = moveTo(withFight(SEETHING), 1, "ours");
  const second = moveTo(first.state, 1, "theirs");

  test("does nothing with no fight, before it begins, or for a team with no place in it", () => {
    const states = [atRest(), withFight({}, { round: 0 }), withFight({}, { order: ["theirs"] })];
    expect(states.map((state) => commandToCatchUp(state, "ours"))).toEqual([null, null, null]);
  });

  test("joins every team as the fight begins, and then ends and starts one turn at a time", () => {
    expect([first.played, second.played]).toEqual([
      ["joinFight ours", "startTurn ours", "joinFight theirs"],
      ["endTurn ours", "startTurn theirs"],
    ]);
    expect([moveTo(second.state, 1, "theirs").played, moveTo(first.state, 1, null).played]).toEqual([[], []]);
  });

  test("resumes a turn that is stepped back to, and repeats nothing on the way forward again", () => {
    const back = moveTo(second.state, 1, "ours");
    const forward = moveTo(back.state, 1, "theirs");
    expect([back.played, forward.played, lpOf(forward.state, "a")]).toEqual([["resumeTurn ours"], ["endTurn ours"], 8]);
  });

  test("ends the old turn and starts a new one when the tracker jumps a round to the same team", () => {
    const { state } = moveTo(first.state, 2, "ours");
    expect([ours(state).turn.key, state.fight.current, lpOf(state, "a")]).toEqual(["fight.2", "ours", 8]);
  });

  test("gives no actions back when the tracker goes back a whole round", () => {
    const spent = playLegal(moveTo(second.state, 2, "ours").state, ...ATTACK, ...ATTACK);
    const { state } = moveTo(moveTo(spent, 2, "theirs").state, 1, "ours");
    expect(objections(state, roll("a", ["foe"]))).toEqual(["noActions"]);
  });
});
