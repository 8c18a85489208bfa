import { asData, asDataList, asText, type Data } from "../data/plain.ts";
import { parseFormula } from "./parse.ts";
import { Die, NumericTerm, OperatorTerm, type RollTerm, termFromData } from "./terms.ts";

/** `CONFIG.Dice.rolls`: the only classes that a stored roll can come back as. */
export const rollClasses: (typeof BaseRoll)[] = [];

/** The arithmetic and the storage of a Roll, which need no browser. */
export class BaseRoll {
  terms: RollTerm[];
  _evaluated = false;
  _total = 0;

  constructor(
    formula: string,
    public data: Data = {},
    public options: Data = {},
  ) {
    this.terms = parseFormula(formula, data);
  }

  /** Finds the class by name and runs its constructor again, on the stored formula and without `data`. */
  static fromData(stored: Data): BaseRoll {
    const RollClass = rollClasses.find(({ name }) => name === stored.class);
    if (!RollClass) throw new Error(`Unable to recreate a ${asText(stored.class)}: it is not in CONFIG.Dice.rolls.`);
    const roll = new RollClass(asText(stored.formula), undefined, asData(stored.options));
    if (roll.formula !== stored.formula) {
      throw new Error(`${RollClass.name} turns "${asText(stored.formula)}" into "${roll.formula}" when it is rebuilt.`);
    }
    roll.terms = asDataList(stored.terms).map(termFromData);
    return Object.assign(roll, { _evaluated: stored.evaluated === true, _total: Number(stored.total) });
  }

  get formula(): string {
    return this.terms.map((term) => term.formula).join("");
  }

  get dice(): Die[] {
    return this.terms.filter((term) => term instanceof Die);
  }

  /** Throws before evaluation. Foundry would return 0, which would look like a bad roll. */
  get total(): number {
    if (!this._evaluated) throw new Error("The total of a Roll was read before its evaluation was awaited.");
    return this._total;
  }

  async evaluate(options: { allowInteractive?: boolean } = {}): Promise<this> {
    if (this._evaluated) throw new Error("This Roll has already been evaluated, and is now immutable.");
    await Promise.resolve();
    for (const die of this.dice) await die.evaluate(options);
    let sign = 1;
    for (const term of this.terms) {
      if (term instanceof OperatorTerm && term.operator === "-") sign = -sign;
      if (term instanceof Die || term instanceof NumericTerm) {
        this._total += sign * (term.total ?? 0);
        sign = 1;
      }
      term._evaluated = true;
    }
    this._evaluated = true;
    return this;
  }

  toJSON(): Data {
    const { options, formula, _total: total, _evaluated: evaluated } = this;
    const terms = this.terms.map((term) => term.toJSON());
    return { class: this.constructor.name, options, dice: [], formula, terms, total, evaluated };
  }
}
