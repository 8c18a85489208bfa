import { InvalidArgumentError } from "commander";
import type { Range } from "../rules/numbers.ts";

/** A parser for a whole-number argument. Leave out `range` where the code that takes the number checks it. */
export function wholeNumber(range?: Range): (typed: string) => number {
  return (typed) => {
    const number = /^\s*[-+]?\d+\s*$/.test(typed) ? Number(typed) : NaN;
    if (Number.isNaN(number)) throw new InvalidArgumentError("It must be a whole number.");
    if (range && (number < range.min || number > range.max)) {
      throw new InvalidArgumentError(`It must be from ${range.min} to ${range.max}.`);
    }
    return number;
  };
}
