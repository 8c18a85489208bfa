import { deepStrictEqual } from "node:assert";
import fc from "fast-check";
import { changesBetween, planUndo, planWrite } from "../../src/rules/changes.ts";
import { Refusal } from "../../src/rules/refusal.ts";

fc.configureGlobal({ seed: 20_130_124, numRuns: 200 });

export { fc };

/** The reason for which a move is refused and the values that it names, or null if it is not refused. */
export function refused(move) {
  try {
    move();
    return null;
  } catch (error) {
    if (error instanceof Refusal) return [error.reason, error.values];
    throw error;
  }
}

export function refusal(move) {
  return refused(move)?.[0] ?? null;
}

function carryOut(subjects, plan) {
  const copies = JSON.parse(JSON.stringify(subjects));
  const read = (who, field) =>
    field.split(".").reduce(
      (value, key) => value[key],
      copies.find(({ id }) => id === who),
    );
  const { writes, conflicts } = plan(read);
  deepStrictEqual(conflicts, []);
  for (const [who, fields] of writes) {
    for (const [field, value] of fields) {
      const keys = field.split(".");
      const last = keys.pop();
      keys.reduce(
        (holder, key) => holder[key],
        copies.find(({ id }) => id === who),
      )[last] = value;
    }
  }
  return copies;
}

/** A step's changes, stored as JSON, lead to its result; writing them twice is harmless; and undo leads back. */
export function expectReversible(before, after) {
  const changes = JSON.parse(JSON.stringify(changesBetween(before, after)));
  // This runs thousands of times, and Node's own comparison is the quicker.
  deepStrictEqual(
    carryOut(before, (read) => planWrite(changes, read)),
    after,
  );
  deepStrictEqual(
    carryOut(after, (read) => planWrite(changes, read)),
    after,
  );
  deepStrictEqual(
    carryOut(after, (read) => planUndo(changes, read)),
    before,
  );
}
