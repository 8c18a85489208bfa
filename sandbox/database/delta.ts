// An unlinked token stores only how its actor differs from the world's. An item that differs at all is stored whole.
import { applyChanges } from "../data/changes.ts";
import { asDataList, type Data } from "../data/plain.ts";
import { deepClone } from "../data/utils.ts";

const LISTS = ["items", "effects"];

export function applyDelta(base: Data, delta: Data): Data {
  // A delta that Foundry exported has an id of its own, and null for whatever it leaves alone.
  const own = Object.entries(delta).filter(([key, value]) => key !== "_id" && value !== null);
  const actor = applyChanges(deepClone(base), Object.fromEntries(own));
  for (const list of LISTS) {
    const entries = new Map([...asDataList(base[list]), ...asDataList(delta[list])].map((entry) => [entry._id, entry]));
    actor[list] = deepClone([...entries.values()].filter(({ _tombstone }) => !_tombstone));
  }
  return actor;
}

/** Writes to the delta each item and effect of `actor` that overrides the base's, and a tombstone for each removed. */
export function storeLists(delta: Data, base: Data, actor: Data): void {
  for (const list of LISTS) {
    const inherited = asDataList(base[list]);
    const current = asDataList(actor[list]);
    const unchanged = new Set(inherited.map((entry) => JSON.stringify(entry)));
    const overridden = new Set(asDataList(delta[list]).map(({ _id }) => _id));
    const removed = inherited.filter(({ _id }) => !current.some((entry) => entry._id === _id));
    delta[list] = [
      ...current.filter((entry) => overridden.has(entry._id) || !unchanged.has(JSON.stringify(entry))),
      ...removed.map(({ _id }) => ({ _id, _tombstone: true })),
    ];
  }
}
