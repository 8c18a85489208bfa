// What one roll is likely to do to one target, by the exact odds and with the best Boost for each score.
import type { ScoreChance } from "../../../odds/manifest/power-roll.ts";
import type { FlatEffect } from "../../../rules/manifest/ability.ts";
import type { Score } from "../../../rules/manifest/power-roll.ts";
import { sum } from "../../../rules/numbers.ts";
import type { Status } from "./status.ts";
import { POINT } from "./weights.ts";

/** What a forecast needs to know of an ability. */
export interface Rollable {
  readonly helpsAllies: boolean;
  effectsAt(power: number, sync: number): readonly FlatEffect[];
}

/** A score of the dice, and one way to Boost it. */
interface Choice {
  readonly score: ScoreChance;
  readonly boost: Score;
  readonly effects: readonly FlatEffect[];
  readonly price: number;
}

/** All of a roll's results on one target, summed up. */
export interface Impact {
  /** The worth that the target can expect to lose. Help is negative harm. */
  readonly harm: number;
  /** The harm or the help that the ability is meant to do, less the price of the Boost. */
  readonly profit: number;
  readonly hitChance: number;
}

/** One result that stands for a group of them, and has the chance of the whole group. */
export interface Sample {
  readonly chance: number;
  readonly score: Score;
  readonly boost: Score;
  readonly after: Status;
  readonly profit: number;
}

/** Small enough only to part results of equal profit. */
const SCORE_TIE_BREAK = 1e-6;

/** The result that is nearest to a group's mean profit, and of several the nearest to its mean score. */
function sampleOf(group: readonly Sample[]): Sample {
  const chance = sum(group.map((one) => one.chance));
  const meanOf = (value: (one: Sample) => number): number => sum(group.map((one) => one.chance * value(one))) / chance;
  const [profit, power, sync] = [
    meanOf((one) => one.profit),
    meanOf((one) => one.score.power),
    meanOf((one) => one.score.sync),
  ];
  const gap = ({ profit: own, score }: Sample): number =>
    Math.abs(own - profit) + SCORE_TIE_BREAK * (Math.abs(score.power - power) + Math.abs(score.sync - sync));
  const nearest = group.reduce((best, one) => (gap(one) < gap(best) ? one : best));
  return { ...nearest, chance };
}

export class Forecast {
  /** For each score, the ways to Boost it. */
  readonly #choices: readonly (readonly Choice[])[];
  readonly #sign: number;
  readonly #impacts = new Map<Status, Impact>();
  readonly #samples = new Map<Status, Sample[]>();

  /** `boosts` are the ways in which the Agent could Boost. The first is to spend nothing. */
  constructor(ability: Rollable, odds: readonly ScoreChance[], boosts: readonly Score[]) {
    this.#sign = ability.helpsAllies ? -1 : 1;
    this.#choices = odds.map((score) =>
      boosts.map((boost) => ({
        score,
        boost,
        effects: ability.effectsAt(score.power + boost.power, score.sync + boost.sync),
        price: POINT.boost * (boost.power + boost.sync),
      })),
    );
  }

  on(target: Status): Impact {
    return this.#impacts.get(target) ?? this.#sumUp(target);
  }

  /** One sample for the results that fell the target and one for the rest, with the likelier first. */
  samplesOn(target: Status): readonly Sample[] {
    let samples = this.#samples.get(target);
    if (samples) return samples;
    const results = this.#choices.map((choices): Sample => {
      const choice = this.#bestOf(choices, target);
      const { score, boost, effects } = choice;
      return {
        chance: score.chance,
        score,
        boost,
        after: target.after(effects),
        profit: this.#profitOf(choice, target),
      };
    });
    samples = [true, false]
      .map((stands) => results.filter(({ after }) => after.isOnField === stands))
      .filter((group) => group.length > 0)
      .map(sampleOf)
      .sort((one, other) => other.chance - one.chance);
    this.#samples.set(target, samples);
    return samples;
  }

  #sumUp(target: Status): Impact {
    const impact = { harm: 0, profit: 0, hitChance: 0 };
    for (const choices of this.#choices) {
      const { score, boost, effects, price } = this.#bestOf(choices, target);
      const harm = target.worth - target.after(effects).worth;
      impact.harm += score.chance * harm;
      impact.profit += score.chance * (this.#sign * harm - price);
      if (score.power + boost.power > 0) impact.hitChance += score.chance;
    }
    this.#impacts.set(target, impact);
    return impact;
  }

  #profitOf({ effects, price }: Choice, target: Status): number {
    return this.#sign * (target.worth - target.after(effects).worth) - price;
  }

  #bestOf(choices: readonly Choice[], target: Status): Choice {
    return choices.reduce((best, one) => (this.#profitOf(one, target) > this.#profitOf(best, target) ? one : best));
  }
}
