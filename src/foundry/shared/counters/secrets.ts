import { type Fields, groupsIn, isFields } from "../../../content/fields.ts";
import { gameCounters } from "./store.ts";

/** A document's data with no trace of the GM's counters, for a file that a player exports. */
export function withoutSecretCounters(source: Fields): Fields {
  const { system } = source;
  if (!isFields(system) || !("counters" in system)) return source;
  const shown = Object.entries(system).filter(([field]) => !gameCounters.get(field)?.describe().secret);
  const counters = groupsIn(system.counters).filter(({ secret }) => !secret);
  return { ...source, system: { ...Object.fromEntries(shown), counters } };
}
