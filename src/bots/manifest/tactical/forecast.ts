// What one roll is likely to do to one target, by the exact odds and with the best Boost for each result.
import type { ScoreChance } from "../../../odds/manifest/power-roll.ts";
import type { FlatEffect } from "../../../rules/manifest/ability.ts";
import { NO_BOOST, type Score } from "../../../rules/manifest/power-roll.ts";
import { sum } from "../../../rules/numbers.ts";
import type { Status } from "./status.ts";
import { WORTH } from "./weights.ts";

/** What a forecast needs to know of an ability. */
export interface Rollable {
  readonly helpsAllies: boolean;
  effectsAt(power: number, sync: number): readonly FlatEffect[];
}

/** One way that a roll may go. */
export interface Result {
  readonly chance: number;
  readonly score: Score;
  readonly boost: Score;
  readonly after: Status;
  /** The harm or help that the ability is meant to do, less the Boost's price. */
  readonly profit: number;
}

/** A roll's results on one target, summed up. */
export interface Impact {
  /** The worth that the target can expect to lose. Help is negative harm. */
  readonly harm: number;
  readonly profit: number;
  readonly hitChance: number;
  /** Results that stand for all the rest: one for a fall and one for none, with the likelier first. */
  readonly samples: readonly Result[];
}

function total(results: readonly Result[], value: (result: Result) => number): number {
  return results.reduce((mean, result) => mean + result.chance * value(result), 0);
}

/** The result that is nearest to a group's mean, with the chance of the whole group. */
function sampleOf(group: readonly Result[]): Result {
  const chance = sum(group.map((result) => result.chance));
  const mean = total(group, ({ profit }) => profit) / chance;
  const { score, boost, after, profit } = group.reduce((best, one) =>
    Math.abs(one.profit - mean) < Math.abs(best.profit - mean) ? one : best,
  );
  return { chance, score, boost, after, profit };
}

export class Forecast {
  readonly #impacts = new Map<Status, Impact>();

  /** `boosts` are the ways in which the Agent could Boost, cheapest first. */
  constructor(
    private readonly ability: Rollable,
    private readonly odds: readonly ScoreChance[],
    private readonly boosts: readonly Score[],
  ) {}

  on(target: Status): Impact {
    let impact = this.#impacts.get(target);
    if (impact) return impact;
    const results = this.odds.map((score) => this.#bestResult(score, target));
    const groups = [results.filter(({ after }) => after.isOnField), results.filter(({ after }) => !after.isOnField)];
    impact = {
      harm: total(results, ({ after }) => target.worth - after.worth),
      profit: total(results, ({ profit }) => profit),
      hitChance: total(results, ({ score, boost }) => Number(score.power + boost.power > 0)),
      samples: groups
        .filter((group) => group.length > 0)
        .map(sampleOf)
        .sort((one, other) => other.chance - one.chance),
    };
    this.#impacts.set(target, impact);
    return impact;
  }

  #bestResult(score: ScoreChance, target: Status): Result {
    const sign = this.ability.helpsAllies ? -1 : 1;
    let best = { chance: score.chance, score, boost: NO_BOOST, after: target, profit: -Infinity };
    for (const boost of this.boosts) {
      const after = target.after(this.ability.effectsAt(score.power + boost.power, score.sync + boost.sync));
      const profit = sign * (target.worth - after.worth) - WORTH.boostPoint * (boost.power + boost.sync);
      if (profit > best.profit) best = { chance: score.chance, score, boost, after, profit };
    }
    return best;
  }
}
