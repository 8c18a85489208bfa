// A counter: a named number from 0 to a maximum, with labelled steps on the way.
import type { Change } from "./changes.ts";
import { clamp, type Range, within } from "./numbers.ts";
import { Refusal } from "./refusal.ts";

export const COUNTER_MAX = { min: 1, max: 99 };
/** The most characters in a counter's name, or in a step's label. */
const LONGEST_TEXT = 80;

export interface Step {
  readonly at: number;
  readonly label: string;
}

export interface Counter {
  readonly name: string;
  readonly value: number;
  readonly max: number;
  /** Whether it is kept to the GM. */
  readonly secret: boolean;
  readonly steps: readonly Step[];
}

/** The highest step at or below the value. */
export function stepReached({ value, steps }: Pick<Counter, "value" | "steps">): Step | null {
  return steps.toSorted((one, other) => one.at - other.at).findLast(({ at }) => at <= value) ?? null;
}

/** The change that moves a counter by an amount, as far as it can go, or none. `place` says where it is stored. */
export function counterChanges(
  { value, max, secret }: Pick<Counter, "value" | "max" | "secret">,
  by: number,
  place: Required<Pick<Change, "who" | "field" | "upTo">>,
): Change[] {
  const after = clamp(value + by, { min: 0, max });
  return after === value ? [] : [{ ...place, before: value, after, ...(secret && { secret }) }];
}

/** Names that differ only in case, or in the spaces around them, are the same name. */
export function isSameName(one: string, other: string): boolean {
  return one.trim().toLowerCase() === other.trim().toLowerCase();
}

function textOf(given: unknown): string {
  const text = typeof given === "string" || typeof given === "number" ? String(given).trim() : "";
  if (text.length > LONGEST_TEXT) throw new Refusal("counter.tooLong", { most: LONGEST_TEXT });
  return text;
}

/** Null for anything but a whole number in the range. */
function wholeIn(range: Range, given: unknown): number | null {
  const number = typeof given === "string" && given.trim() ? Number(given) : given;
  return typeof number === "number" && Number.isInteger(number) && within(number, range) ? number : null;
}

function checkSteps(given: unknown, max: number): Step[] {
  if (!Array.isArray(given)) throw new Refusal("counter.stepList");
  const steps = given.map((step: unknown): Step => {
    if (typeof step !== "object" || step === null) throw new Refusal("counter.stepList");
    const label = textOf(Reflect.get(step, "label"));
    if (!label) throw new Refusal("counter.stepLabel");
    const at = wholeIn({ min: 0, max }, Reflect.get(step, "at"));
    if (at === null) throw new Refusal("counter.stepAt", { label, max });
    return { at, label };
  });
  const twice = steps.find(({ at }, index) => steps.findIndex((other) => other.at === at) < index);
  if (twice) throw new Refusal("counter.stepTwice", { at: twice.at });
  return steps.toSorted((one, other) => one.at - other.at);
}

/** Reads a counter as a form, a macro or a file gives it, or refuses it. `others` are the counters beside it. */
export function checkCounter(
  given: Readonly<Record<string, unknown>>,
  others: readonly Pick<Counter, "name">[],
): Counter {
  const { name: givenName, max: givenMax, value: givenValue = 0, secret = false, steps = [], ...rest } = given;
  const [unknown] = Object.keys(rest);
  if (unknown !== undefined) throw new Refusal("counter.unknownKey", { key: unknown });
  const name = textOf(givenName);
  if (!name) throw new Refusal("counter.name");
  if (others.some((other) => isSameName(other.name, name))) throw new Refusal("counter.taken", { name });
  const max = wholeIn(COUNTER_MAX, givenMax);
  if (max === null) throw new Refusal("counter.max", COUNTER_MAX);
  const value = wholeIn({ min: 0, max }, givenValue);
  if (value === null) throw new Refusal("counter.value", { max });
  if (typeof secret !== "boolean") throw new Refusal("counter.secret");
  return { name, value, max, secret, steps: checkSteps(steps, max) };
}
