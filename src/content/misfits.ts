// Values that are each in range, and yet cannot be stored beside the others, such as more LP than Bond and Tier allow.
import { reconciled, startingSystem } from "./documents.ts";
import { type Entry, pathTo } from "./entry.ts";
import type { Faults } from "./faults.ts";
import { differences, type Fields, isFields, merge } from "./fields.ts";
import { message } from "./message.ts";
import { hasModel } from "./models.ts";
import { quote } from "./names.ts";

/** Warns of each, with what is stored in its place. `stored` is the `system` data that the entry updates, if any. */
export function warnOfMisfits(entry: Entry, faults: Faults, stored?: Fields): void {
  const { type, fields, items } = entry;
  if (!hasModel(type)) return;
  const fitted = reconciled(type, merge(stored ?? startingSystem(type, fields), fields), fields);
  for (const [key, group] of Object.entries(differences(fields, fitted)))
    for (const [part, given] of Object.entries(isFields(group) ? group : {})) {
      const values = { given: quote(given), stored: quote(isFields(fitted[key]) && fitted[key][part]) };
      faults.warnAt(entry.row, pathTo(entry, [key]), message("misfit", values));
    }
  if (!stored) for (const item of items) warnOfMisfits(item, faults);
}
