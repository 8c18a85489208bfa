import { uniformInt } from "pure-rand/distribution/uniformInt";
import { xoroshiro128plusFromState } from "pure-rand/generator/xoroshiro128plus";
import type { Dice } from "../rules/dice.ts";

/** Spreads neighbouring numbers far apart, which the generator does not do for its own seed. */
function scramble(number: number): number {
  const once = Math.imul(number ^ (number >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

/** The random numbers of one battle. They depend only on the seed and the battle's number, so any worker may play it. */
export class Rng {
  readonly #generator;

  constructor(seed: number, battleNumber: number) {
    const run = scramble(seed + 0x9e3779b9);
    const own = scramble(run + battleNumber);
    this.#generator = xoroshiro128plusFromState([run, own, scramble(own + 1), scramble(own ^ run) | 1]);
  }

  /** A whole number from 0 to `count` - 1. */
  below(count: number): number {
    // The library's whole numbers are stored as floats, which would slow every sum that a die or a square goes into.
    return uniformInt(this.#generator, 0, count - 1) | 0;
  }

  pick<T>(options: readonly T[]): T | null {
    return options.length > 0 ? (options[this.below(options.length)] ?? null) : null;
  }

  /** One face for each die, in order. */
  roll(dice: readonly Dice[]): number[] {
    const faces = [];
    for (const { number, sides } of dice) for (let die = 0; die < number; die++) faces.push(1 + this.below(sides));
    return faces;
  }
}
