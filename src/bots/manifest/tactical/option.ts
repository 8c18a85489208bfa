// An ability that one Manifestation can roll, with the forecasts that have been made for it.
import { afterModifiers } from "../../../odds/manifest/ability.ts";
import { powerOdds, type ScoreChance } from "../../../odds/manifest/power-roll.ts";
import {
  type Ability,
  type FlatEffect,
  type Payload,
  payloadOf,
  targetLimit,
} from "../../../rules/manifest/ability.ts";
import { aimsAtUser } from "../../../rules/manifest/aim.ts";
import { rangeOf } from "../../../rules/manifest/battle.ts";
import { effectsOf, harmsFoes, helpsAllies } from "../../../rules/manifest/effects.ts";
import { bonusOf } from "../../../rules/manifest/modifiers.ts";
import { diceFor, readingFor, type Score } from "../../../rules/manifest/power-roll.ts";
import type { Rules } from "../../../rules/manifest/rulesets.ts";
import type { Manifestation } from "../../../rules/manifest/state.ts";
import { diceDependOnStat, givesTo, shareOf } from "../sensible/forecasts.ts";
import { Forecast } from "./forecast.ts";
import type { EffectLists, Status } from "./status.ts";

/** A forecast looks no further than this many points of a stat, or dice of a pool. */
export const MOST_POINTS = 12;

/** The odds of a Manifestation's roll. `poolDice` is how many it gets from a pool, under rules that have one. */
export function oddsOf(
  rules: Rules,
  user: Manifestation,
  focus: number,
  stat: number,
  poolDice: number,
): ScoreChance[] {
  const { scoring, pool } = rules;
  const roller = { bond: user.bond, tier: user.tier, stat };
  const own = diceFor(scoring, roller);
  const dice = pool ? { number: poolDice, sides: own.sides } : own;
  return afterModifiers(powerOdds(dice, readingFor(scoring, roller)), bonusOf(rules, user, focus));
}

export class Option {
  readonly payload: Payload;
  /** With no conditions. */
  readonly range: number;
  readonly burst: number;
  readonly isLine: boolean;
  /** How many may be named. */
  readonly targets: number;
  /** Whether it has nothing for a target, and so is judged by what it would do for its user. */
  readonly isForUser: boolean;
  /** Whether its user or an ally gets anything besides. */
  readonly givesAside: boolean;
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
    private readonly ability: Ability,
    readonly index: number,
    private readonly mayBoost: boolean,
    private readonly focus: number,
  ) {
    this.payload = payloadOf(ability, rules.ruleset);
    this.range = rangeOf(rules, { ...user, conditions: {} }, ability);
    this.burst = ability.burst;
    this.isLine = ability.line && ability.burst === 0;
    this.targets = targetLimit(ability) ?? 1;
    this.isForUser = aimsAtUser(rules, ability);
    this.givesAside = !this.isForUser && (givesTo(this.payload, "user") || givesTo(this.payload, "ally"));
    this.reach = this.range + this.burst;
    this.spread = 2 * this.burst;
    this.helpsAllies = helpsAllies(rules, this.payload);
    this.harmsFoes = !this.helpsAllies && harmsFoes(rules, this.payload);
  }

  rangeFor(user: Manifestation): number {
    return this.rules.conditionsWith.range.length > 0 ? rangeOf(this.rules, user, this.ability) : this.range;
  }

  effectsAt(power: number, sync: number): readonly FlatEffect[] {
    const byPower = (this.#effects[sync] ??= []);
    return (byPower[power] ??= this.#sharesAt({ power, sync }, this.isForUser ? ["user", "ally"] : ["target"]));
  }

  /** What its user and an ally would get, as if all of it went to one. */
  asideAt(score: Score): readonly FlatEffect[] {
    return this.#sharesAt(score, ["user", "ally"]);
  }

  #sharesAt(score: Score, receivers: readonly FlatEffect["to"][]): readonly FlatEffect[] {
    const effects = effectsOf(this.payload, score);
    return this.lists.shared(receivers.flatMap((receiver) => shareOf(effects, receiver)));
  }

  /** The forecast before the dice are thrown. */
  beforeRoll(user: Status, stat: number, poolDice: number): Forecast {
    const points = this.mayBoost || diceDependOnStat(this.rules) ? Math.min(stat, MOST_POINTS) : 0;
    const dice = Math.min(poolDice, MOST_POINTS);
    let known = this.#byUser.get(user);
    if (!known) this.#byUser.set(user, (known = []));
    return (known[dice * (MOST_POINTS + 1) + points] ??= this.#forecast(
      oddsOf(this.rules, user.unit, this.focus, points, dice),
      points,
    ));
  }

  /** The forecast for dice of a pool, whose faces are known. */
  withScore({ power, sync }: Score, stat: number): Forecast {
    const points = this.#pointsIn(Math.min(stat, MOST_POINTS));
    const byPower = ((this.#byScore[points] ??= [])[sync] ??= []);
    return (byPower[power] ??= new Forecast(this, [{ power, sync, chance: 1 }], this.#boostsUpTo(points)));
  }

  /** The points of a stat that could go to a Boost. */
  #pointsIn(stat: number): number {
    return this.mayBoost ? Math.max(0, stat - this.rules.range.min) : 0;
  }

  /** Users in different states mostly roll alike, and then share a forecast. */
  #forecast(all: readonly ScoreChance[], stat: number): Forecast {
    const points = this.#pointsIn(stat);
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
      const isAlike = (other: number): boolean =>
        this.givesAside ? other === sync : this.effectsAt(power, other) === effects;
      const twin = merged.find((one) => one.power === power && isAlike(one.sync));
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
