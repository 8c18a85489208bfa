// What the property tests share: a seeded fast-check, and the check that a step's changes can be stored and undone.
import { deepStrictEqual } from "node:assert";
import fc from "fast-check";
import {
  changesBetween,
  hasLapsed,
  isAmount,
  planWrite,
  reversed,
  toStoredPaths,
  valueAt,
} from "../../src/rules/changes.ts";

fc.configureGlobal({ seed: 20_130_124, numRuns: 200 });

export { fc };
export { refusal } from "./refusals.js";

export function throughJson(data) {
  return JSON.parse(JSON.stringify(data));
}

function readerOf(subjects) {
  return (who, field) =>
    valueAt(
      subjects.find(({ id }) => id === who),
      field,
    );
}

function withPath(data, [key, ...rest], value) {
  return { ...data, [key]: rest.length > 0 ? withPath(data[key], rest, value) : value };
}

/** The subjects once the changes are stored. None may be in conflict. */
function store(subjects, changes) {
  const { writes, conflicts } = planWrite(changes, readerOf(subjects));
  deepStrictEqual(conflicts, []);
  return subjects.map((subject) =>
    [...toStoredPaths(subject, writes.get(subject.id) ?? new Map())].reduce(
      (next, [path, value]) => withPath(next, path.split("."), value),
      subject,
    ),
  );
}

/**
 * A step's changes, stored as JSON, lead to its result, and Undo leads back. Writing them a second time stores nothing,
 * and finds every amount in conflict.
 */
export function expectReversible(before, after) {
  const changes = throughJson(changesBetween(before, after));
  const read = readerOf(after);
  const again = planWrite(changes, read);
  // This runs thousands of times, and Node's own comparison is the quicker.
  deepStrictEqual(store(before, changes), after);
  deepStrictEqual([again.writes.size, again.conflicts.map(({ change }) => change)], [0, changes.filter(isAmount)]);
  deepStrictEqual(store(after, reversed(changes.filter((change) => !hasLapsed(change, read)))), before);
}
