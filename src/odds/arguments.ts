// Reads the arguments of a macro, which may be anything: a form's field, for one, gives a number as a string.
import { type Range, within } from "../rules/numbers.ts";
import { Refusal } from "../rules/refusal.ts";

/** A number, or a string that spells one. */
export type Numeric = number | string;

const DECIMAL = /^\s*[-+]?(\d+\.?\d*|\.\d+)\s*$/;

/** How a refusal shows the value that it refuses. */
function display(given: unknown): string {
  if (typeof given === "string") return JSON.stringify(given);
  if (Array.isArray(given)) return "[…]";
  return given === Object(given) ? "{…}" : String(given);
}

/** Reads a finite number. `name` is the argument's name, for the refusal. */
export function readNumber(name: string, given: unknown): number {
  const number = typeof given === "string" && DECIMAL.test(given) ? Number(given) : given;
  if (typeof number === "number" && Number.isFinite(number)) return number;
  throw new Refusal("notANumber", { name, given: display(given) });
}

export function readInteger(name: string, given: unknown, range: Range): number {
  const number = readNumber(name, given);
  if (Number.isInteger(number) && within(number, range)) return number;
  throw new Refusal("notWholeInRange", { name, given: number, ...range });
}

export function readOneOf<Choice extends string | number>(given: unknown, choices: readonly Choice[]): Choice {
  const found = choices.find((choice) => choice === given);
  if (found === undefined) throw new Refusal("unknownChoice", { given: display(given), values: choices.join(", ") });
  return found;
}

/** Reads true or false, also from a string or from 1 and 0. */
export function readBoolean(given: unknown): boolean {
  const text = typeof given === "boolean" ? String(given) : given;
  return text === 1 || (text !== 0 && readOneOf(text, ["true", "false"]) === "true");
}
