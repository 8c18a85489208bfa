// An ability that one Manifestation can roll, with the forecasts that have been made for it.
import { afterModifiers } from "../../../odds/manifest/ability.ts";
import { powerOdds, type ScoreChance } from "../../../odds/manifest/power-roll.ts";
import { type Ability, type FlatEffect, type Payload, payloadOf } from "../../../rules/manifest/ability.ts";
import { reachOf } from "../../../rules/manifest/aim.ts";
import { EFFECTS, effectsOf, helpsAllies } from "../../../rules/manifest/effects.ts";
import { diceFor, readingFor, type Score } from "../../../rules/manifest/power-roll.ts";
import type { Rules } from "../../../rules/manifest/rulesets.ts";
import type { Manifestation } from "../../../rules/manifest/state.ts";
import { diceDependOnStat } from "../sensible/forecasts.ts";
import { Forecast } from "./forecast.ts";
import type { EffectLists, Status } from "./status.ts";

/** A forecast looks no further than this many points of a stat, or dice of a pool. */
export const MOST_POINTS = 12;

/** The odds of a Manifestation's roll. `poolDice` is how many it gets from a pool, under rules that have one. */
export function oddsOf({ scoring, pool }: Rules, user: Manifestation, stat: number, poolDice: number): ScoreChance[] {
  const roller = { bond: user.bond, tier: user.tier, stat };
  const own = diceFor(scoring, roller);
  const dice = pool ? { number: poolDice, sides: own.sides } : own;
  return afterModifiers(powerOdds(dice, readingFor(scoring, roller)), user);
}

export class Option {
  readonly payload: Payload;
  readonly range: number;
  readonly burst: number;
  /** How far off a target can be. A burst reaches beyond its centre. */
  readonly reach: number;
  /** How far apart two can stand and both be caught. */
  readonly spread: number;
  readonly helpsAllies: boolean;
  readonly harmsFoes: boolean;
  /** By SYNC, and then by POWER. */
  readonly #effects: (readonly FlatEffect[])[][] = [];
  readonly #byUser = new Map<Status, Forecast[]>();
  /** By the points to Boost with, then by SYNC, and then by POWER. */
  readonly #byScore: Forecast[][][] = [];
  readonly #byOdds = new Map<string, Forecast>();

  /** `index` is the ability's place among the user's. */
  constructor(
    private readonly rules: Rules,
    private readonly lists: EffectLists,
    user: Manifestation,
    ability: Ability,
    readonly index: number,
    private readonly mayBoost: boolean,
  ) {
    this.payload = payloadOf(ability, rules.ruleset);
    this.range = reachOf(user, ability).range;
    this.burst = ability.burst;
    this.reach = this.range + this.burst;
    this.spread = 2 * this.burst;
    this.helpsAllies = helpsAllies(this.payload);
    const { power, sync } = this.payload;
    this.harmsFoes = !this.helpsAllies && [power, sync].some(({ kind }) => EFFECTS[kind].meantFor === "foe");
  }

  effectsAt(power: number, sync: number): readonly FlatEffect[] {
    const byPower = (this.#effects[sync] ??= []);
    return (byPower[power] ??= this.lists.shared(effectsOf(this.payload, { power, sync })));
  }

  /** The forecast before the dice are thrown. */
  beforeRoll(user: Status, stat: number, poolDice: number): Forecast {
    const points = this.mayBoost || diceDependOnStat(this.rules) ? Math.min(stat, MOST_POINTS) : 0;
    const dice = Math.min(poolDice, MOST_POINTS);
    let known = this.#byUser.get(user);
    if (!known) this.#byUser.set(user, (known = []));
    return (known[dice * (MOST_POINTS + 1) + points] ??= this.#forecast(
      oddsOf(this.rules, user.unit, points, dice),
      points,
    ));
  }

  /** The forecast for dice of a pool, whose faces are known. */
  withScore({ power, sync }: Score, stat: number): Forecast {
    const points = this.mayBoost ? Math.min(stat, MOST_POINTS) : 0;
    const byPower = ((this.#byScore[points] ??= [])[sync] ??= []);
    return (byPower[power] ??= new Forecast(this, [{ power, sync, chance: 1 }], this.#boostsUpTo(points)));
  }

  /** Users in different states mostly roll alike, and then share a forecast. */
  #forecast(all: readonly ScoreChance[], stat: number): Forecast {
    const points = this.mayBoost ? stat : 0;
    const odds = this.#merged(all);
    const key = `${points}:${odds.map(({ power, sync, chance }) => `${power} ${sync} ${chance}`).join()}`;
    let forecast = this.#byOdds.get(key);
    if (!forecast) this.#byOdds.set(key, (forecast = new Forecast(this, odds, this.#boostsUpTo(points))));
    return forecast;
  }

  /** Joins the scores that have the same POWER and come to the same effects. */
  #merged(odds: readonly ScoreChance[]): ScoreChance[] {
    const merged: { power: number; sync: number; chance: number }[] = [];
    for (const { power, sync, chance } of odds) {
      const effects = this.effectsAt(power, sync);
      const twin = merged.find((one) => one.power === power && this.effectsAt(power, one.sync) === effects);
      if (twin) twin.chance += chance;
      else merged.push({ power, sync, chance });
    }
    return merged;
  }

  /** To save time, a forecast spends half of the points or all of them, and on one number. */
  #boostsUpTo(points: number): Score[] {
    const boosts = [...new Set([0, Math.floor(points / 2), points])].map((power) => ({ power, sync: 0 }));
    const growsWithSync = this.payload.sync.kind === this.payload.power.kind || !this.payload.attack;
    return points > 0 && growsWithSync ? [...boosts, { power: 0, sync: points }] : boosts;
  }
}
