// What is measured of a fight or a final roll, and how the GM's page gives it.
import { sum } from "../../src/rules/numbers.ts";

export const PARTY_SIZES = [2, 3, 4];
export const SEED = 1;

export interface Chance {
  readonly win: number;
  /** How often a side's first attack takes half of what the other side had, and that side wins. */
  readonly settled: number;
}

export interface Contest {
  /** The label of its button, or of its row on the GM's page. */
  readonly label: string;
  /** `battles` are shared among all the parties of that size. */
  chance(players: number, battles: number): Chance;
}

export function meanOf(chances: readonly Chance[]): Chance {
  const mean = (key: keyof Chance): number => sum(chances.map((one) => one[key])) / chances.length;
  return { win: mean("win"), settled: mean("settled") };
}

/** Gives each party an equal share of the battles. `prepare` gives what plays one party's battle of a number. */
export function overParties<Party>(
  parties: readonly Party[],
  battles: number,
  prepare: (party: Party) => (number: number) => Chance,
): Chance {
  const each = Math.ceil(battles / parties.length);
  return meanOf(
    parties.map(prepare).flatMap((play, place) => Array.from({ length: each }, (_, at) => play(place * each + at))),
  );
}
