import { describe, expect, test } from "vitest";
import {
  changesBetween,
  hasLapsed,
  isAmount,
  netChanges,
  planWrite,
  reversed,
  same,
  toStoredPaths,
  valueAt,
} from "../../src/rules/changes.ts";
import { expectReversible } from "./properties.js";

const lp = { who: "a", field: "lp", before: 5, after: 2 };
const stat = { who: "b", field: "stat", before: 3, after: 4 };
const flag = { who: "a", field: "benched", before: true, after: false };
const reading = (values) => (who, field) => values[`${who}.${field}`];
const written = ({ writes }) =>
  Object.fromEntries([...writes].map(([who, fields]) => [who, Object.fromEntries(fields)]));
const entry = (id, total = 11) => ({ id, total });

describe("changesBetween", () => {
  test("names whose, which field, before and after, and replaces a list without ids whole", () => {
    const before = { id: "a", lp: { value: 5, max: 5 }, team: ["x"], turn: { key: "t1", moves: 6 } };
    const after = { id: "a", lp: { value: 2, max: 5 }, team: ["x", "y"], turn: { key: "t1", moves: 5 } };
    expect(changesBetween([before], [after])).toEqual([
      { who: "a", field: "lp.value", before: 5, after: 2 },
      { who: "a", field: "team", before: ["x"], after: ["x", "y"] },
      { who: "a", field: "turn.moves", before: 6, after: 5, onlyWhile: { field: "turn.key", value: "t1" } },
    ]);
  });

  test("gives one change for a value that takes the place of null", () => {
    expect(changesBetween([{ id: "a", space: null }], [{ id: "a", space: { x: 1 } }])).toEqual([
      { who: "a", field: "space", before: null, after: { x: 1 } },
    ]);
  });

  test("gives one change for each entry with an id that is removed, changed or added", () => {
    const before = { id: "a", list: [entry("gone"), entry("kept"), entry("changed")] };
    const after = { id: "a", list: [entry("kept"), entry("changed", 20), entry("new")] };
    expect(changesBetween([before], [after])).toEqual([
      { who: "a", field: "list.gone", before: entry("gone"), after: null },
      { who: "a", field: "list.changed", before: entry("changed"), after: entry("changed", 20) },
      { who: "a", field: "list.new", before: null, after: entry("new") },
    ]);
  });

  test("fills and empties a list of names whole", () => {
    const [empty, filled] = [[], ["x"]].map((acted) => [{ id: "a", acted }]);
    expect([...changesBetween(empty, filled), ...changesBetween(filled, empty)].map(({ field }) => field)).toEqual([
      "acted",
      "acted",
    ]);
  });
});

test("same tells values of different shapes apart", () => {
  expect([same([], {}), same({}, []), same({}, null), same({}, 0), same(["a"], "a")]).toEqual(Array(5).fill(false));
});

test("valueAt follows a path through records and ids, and gives null for an absent entry", () => {
  const data = { lp: { value: 3 }, list: [entry("x")] };
  expect(["lp.value", "list.x", "list.y", "lp.value.more"].map((field) => valueAt(data, field))).toEqual([
    3,
    entry("x"),
    null,
    undefined,
  ]);
});

test("only a change from one number to another is an amount", () => {
  expect([lp, flag, { ...lp, before: null }, { ...lp, after: null }].map(isAmount)).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

describe("planWrite", () => {
  test("writes each field that holds its change's start, and reports the others with what they hold", () => {
    const plan = planWrite([lp, stat], reading({ "a.lp": 1, "b.stat": 3 }));
    expect([written(plan), plan.conflicts]).toEqual([{ b: { stat: 4 } }, [{ change: lp, found: 1 }]]);
  });

  test("skips a flag that is already set, and writes only what is missing", () => {
    const plan = planWrite([flag, stat], reading({ "a.benched": false, "b.stat": 3 }));
    expect([written(plan), plan.conflicts]).toEqual([{ b: { stat: 4 } }, []]);
  });

  test("finds a conflict in an amount that is already at its end", () => {
    expect(planWrite([lp], reading({ "a.lp": 2 })).conflicts).toEqual([{ change: lp, found: 2 }]);
  });

  test("does not take a field as written because another has its new value", () => {
    const changes = [
      ["a", "name", "x"],
      ["b", "name", "y"],
      ["a", "title", "z"],
    ].map(([who, field, after]) => ({ who, field, before: "", after }));
    const conflictsAt = (name) =>
      planWrite(changes, (who, field) => (who === "a" && field === "name" ? name : "")).conflicts.length;
    expect(["x", "y", "z"].map(conflictsAt)).toEqual([0, 1, 1]);
  });
});

describe("undoing", () => {
  test("reversed swaps each change's ends, last first", () => {
    expect(reversed([lp, stat])).toEqual([
      { ...stat, before: 4, after: 3 },
      { ...lp, before: 2, after: 5 },
    ]);
  });

  test("two changes to one field undo to the first one's start", () => {
    const changes = reversed([stat, { ...stat, before: 4, after: 5 }]);
    expect(written(planWrite(changes, reading({ "b.stat": 5 })))).toEqual({ b: { stat: 3 } });
  });

  test.for([
    ["has moved on", 1],
    ["is back at its start", 5],
  ])("an amount that %s is in conflict", ([, found]) => {
    expect(planWrite(reversed([lp, stat]), reading({ "a.lp": found, "b.stat": 4 })).conflicts).toEqual([
      { change: { ...lp, before: 2, after: 5 }, found },
    ]);
  });

  test("an action lapses once its turn has ended, and LP never does", () => {
    const subject = (value, actions) => [{ id: "a", lp: value, turn: { key: "t1", actions } }];
    const changes = changesBetween(subject(5, 2), subject(2, 1));
    const lapsedIn = (key) => changes.map((change) => hasLapsed(change, reading({ "a.turn.key": key })));
    expect(["t1", "t2", null].map(lapsedIn)).toEqual([
      [false, false],
      [false, true],
      [false, true],
    ]);
  });

  test("an entry is taken out of a list that has since grown", () => {
    const [added] = changesBetween([{ id: "a", list: [] }], [{ id: "a", list: [entry("x")] }]);
    const now = { list: [entry("x"), entry("later")] };
    const { writes } = planWrite(reversed([added]), (_, field) => valueAt(now, field));
    expect([...toStoredPaths(now, writes.get("a"))]).toEqual([["list", [entry("later")]]]);
  });
});

describe("toStoredPaths", () => {
  test("leaves other fields as they are, and joins the writes to one list's entries", () => {
    const data = { wounds: 0, kit: { list: [entry("x"), entry("y"), entry("z")] } };
    const writes = {
      wounds: 2,
      "kit.list.x": entry("x", 20),
      "kit.list.y": null,
      "kit.list.new": entry("new"),
      "kit.list.absent": null,
    };
    expect([...toStoredPaths(data, new Map(Object.entries(writes)))]).toEqual([
      ["wounds", 2],
      ["kit.list", [entry("x", 20), entry("z"), entry("new")]],
    ]);
  });

  test("keeps a list's order through a change and its undoing", () => {
    const subject = (total) => [{ id: "a", list: [entry("x", total), entry("y")] }];
    expect(() => expectReversible(subject(11), subject(20))).not.toThrow();
  });
});

test("an exact plan counts a value that something else has already set as a conflict", () => {
  const change = { who: "a", field: "fight.stats.anger", before: null, after: 3 };
  expect(planWrite([change], () => 3).conflicts).toEqual([]);
  expect(planWrite([change], () => 3, { exact: true }).conflicts).toEqual([{ change, found: 3 }]);
});

test("netChanges merges a run of changes to one field, unless another hand or another turn came between", () => {
  const change = (field, before, after, rest) => ({ who: "a", field, before, after, ...rest });
  const inTurn = { onlyWhile: { field: "turn.key", value: "k" } };
  const apart = [change("x", 1, 2), change("x", 5, 6), change("x", 6, 7, inTurn)];
  expect(netChanges(apart)).toEqual(apart);
  expect(netChanges([change("x", 1, 2), change("y", 0, 4), change("x", 2, 3), change("x", 3, 1)])).toEqual([
    change("x", 1, 1),
    change("y", 0, 4),
  ]);
});
