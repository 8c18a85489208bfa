import { describe, expect, test } from "vitest";
import { planWrite, reversed, toStoredPaths, valueAt } from "../../src/rules/changes.ts";
import { checkCounter, counterChanges, stepReached } from "../../src/rules/counters.ts";
import { tryRule } from "../../src/rules/refusal.ts";
import { fc } from "./properties.js";

const STEPS = [
  { at: 4, label: "Broken" },
  { at: 2, label: "Shaken" },
];
const HARM = { id: "harm", name: "Harm", value: 1, max: 6, secret: false, steps: STEPS };
const PLACE = { who: "hero", field: "counters.harm.value", upTo: "counters.harm.max" };

/** The list of counters once these changes are stored. None may be in conflict. */
function store(counters, changes) {
  const { writes, conflicts } = planWrite(changes, (_who, field) => valueAt({ counters }, field), { exact: true });
  expect(conflicts).toEqual([]);
  return toStoredPaths({ counters }, writes.get("hero") ?? new Map()).get("counters") ?? counters;
}

test("the step reached is the highest at or below the value", () => {
  const labels = [1, 2, 3, 4, 6].map((value) => stepReached({ value, steps: STEPS })?.label);
  expect(labels).toEqual([undefined, "Shaken", "Shaken", "Broken", "Broken"]);
});

describe("moving a counter", () => {
  test("stops at its ends, changes nothing else, and is undone exactly", () => {
    const other = { ...HARM, id: "debt" };
    fc.assert(
      fc.property(fc.nat(6), fc.integer({ min: -9, max: 9 }), (value, by) => {
        const before = [other, { ...HARM, value }];
        const changes = counterChanges(before[1], by, PLACE);
        const after = store(before, changes);
        expect(after).toEqual([other, { ...HARM, value: Math.max(0, Math.min(6, value + by)) }]);
        expect(store(after, reversed(changes))).toEqual(before);
      }),
    );
  });

  test("is no change at an end, and a secret one for a GM's counter", () => {
    expect(counterChanges({ ...HARM, value: 6 }, 1, PLACE)).toEqual([]);
    expect(counterChanges({ ...HARM, secret: true }, 1, PLACE)).toEqual([
      { ...PLACE, before: 1, after: 2, secret: true },
    ]);
  });

  test("is undone by its amount, from wherever the counter stands by then and within its maximum by then", () => {
    const undone = (by, now, place = PLACE) =>
      store([{ ...HARM, ...now }], reversed(counterChanges({ ...HARM, value: 3 }, by, place)))[0].value;
    expect([undone(2, { value: 6 }), undone(2, { value: 1 }), undone(-3, { value: 1, max: 2 })]).toEqual([4, 0, 2]);
    expect(undone(-3, { value: 4 }, { ...PLACE, upTo: 5 })).toBe(5);
  });

  test("is not undone once the counter is deleted", () => {
    expect(store([], reversed(counterChanges(HARM, 1, PLACE)))).toEqual([]);
  });
});

describe("checkCounter", () => {
  test("fills in the defaults, reads typed numbers, sorts the steps and leaves markup as text", () => {
    expect(checkCounter({ name: " <b>Harm</b> ", max: "6", steps: [...STEPS, { at: "0", label: 10 }] }, [])).toEqual({
      name: "<b>Harm</b>",
      value: 0,
      max: 6,
      secret: false,
      steps: [{ at: 0, label: "10" }, ...STEPS.toReversed()],
    });
  });

  test.for([
    [{ name: "  " }, "name"],
    [{ name: null }, "name"],
    [{ name: "x".repeat(81) }, "tooLong"],
    [{ name: "DEBT" }, "taken"],
    ...[0, 100, 2.5, "", "many", undefined].map((max) => [{ max }, "max"]),
    ...[-1, 7].map((value) => [{ value }, "value"]),
    [{ secret: "no" }, "secret"],
    ...["Shaken", ["Shaken"], [null]].map((steps) => [{ steps }, "stepList"]),
    [{ steps: [{ at: 2 }] }, "stepLabel"],
    [{ steps: [{ at: 7, label: "Gone" }] }, "stepAt"],
    [{ steps: [...STEPS, { at: 2, label: "Stirred" }] }, "stepTwice"],
    [{ hidden: true }, "unknownKey"],
  ])("refuses %j", ([fields, reason]) => {
    const read = tryRule(() => checkCounter({ name: "Harm", max: 6, ...fields }, [{ name: "Debt" }]));
    expect(read.reason.split(".")).toEqual(["counter", reason]);
  });
});
