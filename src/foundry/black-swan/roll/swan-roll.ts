import { DICE, readRoll, SIDES, type SwanOutcome } from "../../../rules/black-swan/roll.ts";
import { sum } from "../../../rules/numbers.ts";

interface Options extends Roll.Options {
  /** The reroll value without luck, boons or favour. */
  readonly rank?: number;
}

/** `3d8x<=k`. Foundry adds each new die at the end, which is the order of the waves. */
export class SwanRoll extends Roll {
  declare options: Options;

  static of(rank: number, value = rank, modifier = 0): SwanRoll {
    const dice = `${DICE}d${SIDES}${value > 0 ? `x<=${value}` : ""}`;
    const options: Options = { rank };
    return new SwanRoll(modifier ? `${dice} ${modifier < 0 ? "-" : "+"} ${Math.abs(modifier)}` : dice, {}, options);
  }

  get value(): number {
    return Number(/x<=(\d)/.exec(this.formula)?.[1] ?? 0);
  }

  get modifier(): number {
    return (this.total ?? 0) - sum(this.dice[0]?.values ?? []);
  }

  get outcome(): SwanOutcome {
    return readRoll(this.dice[0]?.values ?? [], this.options.rank ?? this.value, this.value, this.modifier);
  }
}
