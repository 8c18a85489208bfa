// Applies updates to stored data. Objects are merged and arrays are replaced whole, except for `embeddedLists`, whose
// documents are matched by id.
import { asDataList, type Data, isPlain } from "./plain.ts";
import { deepClone } from "./utils.ts";

/** What v14's `_replace` returns. Here it works only on a top-level key, such as `system`. */
export class ForcedReplacement {
  constructor(readonly value: unknown) {}
}

export function applyChanges(target: Data, changes: Data, embeddedLists: string[] = []): Data {
  for (const [key, change] of Object.entries(changes)) {
    const current = target[key];
    if (/^[-=]=/.test(key)) throw new Error(`The key "${key}" works only on v13, and the sandbox does not offer it.`);
    if (embeddedLists.includes(key)) target[key] = applyById(asDataList(current), asDataList(change));
    else if (isPlain(current) && isPlain(change)) applyChanges(current, change);
    else target[key] = deepClone(change);
  }
  return target;
}

/** Applies an update in place. With `recursive: false`, each top-level key is replaced whole. */
export function applyUpdate(target: Data, changes: Data, embeddedLists: string[], { recursive }: Data): Data {
  return recursive === false ? Object.assign(target, deepClone(changes)) : applyChanges(target, changes, embeddedLists);
}

/** Every key of `changes`, changed or not, with the value that it has in `after`. */
export function resultingValues(changes: Data, after: Data, { recursive }: Data): Data {
  const entries = Object.entries(after)
    .filter(([key]) => key in changes)
    .map(([key, value]): [string, unknown] => {
      const change = changes[key];
      return [
        key,
        recursive !== false && isPlain(change) && isPlain(value) ? resultingValues(change, value, {}) : value,
      ];
    });
  return Object.fromEntries(entries);
}

function applyById(entries: Data[], changes: Data[]): Data[] {
  for (const change of changes) {
    const entry = change._id ? entries.find(({ _id }) => _id === change._id) : undefined;
    if (entry) applyChanges(entry, change);
    else entries.push(deepClone(change));
  }
  return entries;
}

/** The smallest update that turns `before` into `after`. */
export function diffObjects(before: Data, after: Data, embeddedLists: string[] = []): Data {
  const changes: Data = {};
  for (const [key, value] of Object.entries(after)) {
    const old = before[key];
    if (JSON.stringify(old) === JSON.stringify(value)) continue;
    if (embeddedLists.includes(key)) changes[key] = diffById(asDataList(old), asDataList(value));
    else changes[key] = isPlain(old) && isPlain(value) ? diffObjects(old, value) : value;
  }
  return changes;
}

function diffById(before: Data[], after: Data[]): Data[] {
  return after.flatMap((entry) => {
    const changes = diffObjects(before.find(({ _id }) => _id === entry._id) ?? {}, entry);
    return Object.keys(changes).length > 0 ? [{ ...changes, _id: entry._id }] : [];
  });
}
