import type { Dice, ThrownDie } from "../../../rules/dice.ts";
import type { Emotion } from "../../../rules/manifest/emotions.ts";
import { type Reading, type Score, scoreDice } from "../../../rules/manifest/power-roll.ts";

interface Options extends Roll.Options {
  readonly reading?: Reading;
}

function modifierFor({ power }: Reading): string {
  if (power === "highest") return "kh";
  return power.min > 1 ? `cs>=${power.min}` : `cs<=${power.max}`;
}

/** A Roll whose total is POWER. SYNC is a second reading of the same dice, the discarded ones included. */
export class PowerRoll extends Roll {
  declare options: Options;

  static of({ number, sides }: Dice, reading: Reading, emotion?: Emotion): PowerRoll {
    const options: Options = { reading };
    return new PowerRoll(
      number > 0 ? `${number}d${sides}${modifierFor(reading)}${emotion ? `[${emotion}]` : ""}` : "0",
      {},
      options,
    );
  }

  /** A turn's pool, which is read only once its dice are invested. */
  static pool(dice: readonly Dice[]): PowerRoll {
    return new PowerRoll(dice.map(({ number, sides }) => `${number}d${sides}`).join(" + "));
  }

  get faces(): ThrownDie[] {
    return this.dice.flatMap(({ faces: sides = 0, results }) => results.map(({ result: face }) => ({ face, sides })));
  }

  get outcome(): Score | null {
    const { reading } = this.options;
    return reading
      ? scoreDice(
          reading,
          this.faces.map(({ face }) => face),
        )
      : null;
  }
}
