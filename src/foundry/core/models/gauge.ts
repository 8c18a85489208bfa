// A gauge is a `{value, max}` field, such as an item's uses.
import { whole } from "../../../rules/numbers.ts";

interface Gauge {
  readonly value: number;
  readonly max: number;
}

/** What an update sets of a gauge, unchecked. What it leaves alone is undefined. */
interface GaugeEdit {
  readonly value?: unknown;
  readonly max?: unknown;
}

function readAmount(raw: unknown): number | null {
  return raw === undefined ? null : whole(raw, { min: 0, max: Infinity });
}

/**
 * The value that an update must also set, or null if it is legal as it is. The value never exceeds the maximum, and
 * rises by as much as the maximum does. `derivedMax` is the maximum after the update, for a gauge that stores none.
 */
export function correctedValue(before: Gauge, edit: GaugeEdit, derivedMax?: number): number | null {
  const edited = readAmount(edit.value);
  const max = derivedMax ?? readAmount(edit.max) ?? before.max;
  const value = Math.min(max, edited ?? before.value + Math.max(0, max - before.max));
  return value === (edited ?? before.value) ? null : value;
}

/** Applies `correctedValue` to the gauge `system.<field>`, by editing in place the changes that `_preUpdate` gets. */
export function capValue(changes: object, field: string, before: Gauge, derivedMax?: number): void {
  const edited = (key: keyof Gauge): unknown => foundry.utils.getProperty(changes, `system.${field}.${key}`);
  const value = correctedValue(before, { value: edited("value"), max: edited("max") }, derivedMax);
  if (value !== null) foundry.utils.setProperty(changes, `system.${field}.value`, value);
}

/** `capValue` for a gauge whose stored maximum Active Effects raise by `bonus`. */
export function capValueWithBonus(changes: object, field: string, stored: Gauge, bonus: number): void {
  const max = readAmount(foundry.utils.getProperty(changes, `system.${field}.max`)) ?? stored.max;
  capValue(changes, field, { value: stored.value, max: stored.max + bonus }, Math.max(0, max + bonus));
}
