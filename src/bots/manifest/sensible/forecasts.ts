// What an ability is expected to be worth on a target, by the exact odds. Each answer is worked out once.
import { afterModifiers, expectedDamage } from "../../../odds/manifest/ability.ts";
import { powerOdds, type ScoreChance } from "../../../odds/manifest/power-roll.ts";
import { type Ability, type FlatEffect, type Payload, payloadOf } from "../../../rules/manifest/ability.ts";
import { reachOf } from "../../../rules/manifest/aim.ts";
import { effectsOf, helpsAllies } from "../../../rules/manifest/effects.ts";
import { type Emotion, isCaustic } from "../../../rules/manifest/emotions.ts";
import { diceFor, readingFor, type Score, scoreOf } from "../../../rules/manifest/power-roll.ts";
import { scoreParts } from "../../../rules/manifest/roll.ts";
import type { Rules } from "../../../rules/manifest/rulesets.ts";
import type { Manifestation } from "../../../rules/manifest/state.ts";
import { type Target, worthOfEffects } from "./worth.ts";

/** How many dice a Manifestation is assumed to get from a pool that is not yet rolled. */
const ASSUMED_POOL_DICE = 2;
/** Where stats fill the pool, a caustic hit takes a die from the foe and gives one, for every turn to come. */
const CAUSTIC_WORTH = { usual: 0.7, whereStatsFillPool: 2 };

/** Whether the Agent's stat has a part in a Manifestation's dice. */
export function diceDependOnStat({ scoring }: Rules): boolean {
  return scoring === "targetNumber" || scoring === "statSized";
}

function oddsOf({ scoring }: Rules, user: Manifestation, stat: number): ScoreChance[] {
  const roller = { bond: user.bond, tier: user.tier, stat };
  return afterModifiers(powerOdds(diceFor(scoring, roller, ASSUMED_POOL_DICE), readingFor(scoring, roller)), user);
}

/** The most damage that a Manifestation can expect from one action, with the starting stats and not Giddy. */
export function threatOf(rules: Rules, user: Manifestation, options: readonly AbilityOption[]): number {
  const steady = { ...user, conditions: { ...user.conditions, giddy: 0 } };
  const odds = oddsOf(rules, steady, rules.startingStats[user.emotion]);
  return Math.max(0, ...options.map(({ payload }) => expectedDamage(odds, payload)));
}

/** One ability's worth, averaged over the scores that its dice may give. */
export class Forecast {
  readonly #outcomes: readonly { chance: number; power: number; effects: FlatEffect[] }[];

  /** `number` tells it from the option's other forecasts. */
  constructor(
    private readonly option: AbilityOption,
    private readonly number: number,
    odds: readonly ScoreChance[],
  ) {
    this.#outcomes = odds.map(({ chance, power, sync }) => ({
      chance,
      power,
      effects: effectsOf(option.payload, { power, sync }),
    }));
  }

  worthOn(target: Target): number {
    const known = target.worths.get(this.option.number, this.number);
    return Number.isNaN(known) ? target.worths.set(this.option.number, this.number, this.#weigh(target)) : known;
  }

  #weigh(target: Target): number {
    const { side, emotion, causticWorth } = this.option;
    let worth = 0;
    for (const { chance, power, effects } of this.#outcomes) {
      const caustic = target.side !== side && isCaustic(emotion, target.current.emotion, power);
      worth += chance * (worthOfEffects(effects, target, side) + (caustic ? causticWorth : 0));
    }
    return worth;
  }
}

/** An ability that one Manifestation can roll, with its forecasts. */
export class AbilityOption {
  readonly payload: Payload;
  readonly range: number;
  readonly burst: number;
  /** How near a target must be. A burst with no range centres on its user, and so reaches as far as its radius. */
  readonly reach: number;
  readonly helpsAllies: boolean;
  readonly emotion: Emotion;
  readonly causticWorth: number;
  /** By whether the user is Giddy, and then by the stat. */
  readonly #beforeRoll: readonly [Forecast[], Forecast[]] = [[], []];
  /** By SYNC, and then by POWER. */
  readonly #byScore: Forecast[][] = [];
  /** By whether the user is Giddy, and then as `#byScore` by what the dice alone give. */
  readonly #byDice: readonly [Forecast[][], Forecast[][]] = [[], []];
  #forecasts = 0;

  /** `index` is the ability's place among the user's, and `number` among all of the battle's. */
  constructor(
    private readonly rules: Rules,
    user: Manifestation,
    readonly side: string,
    ability: Ability,
    readonly index: number,
    readonly number: number,
  ) {
    this.payload = payloadOf(ability, rules.ruleset);
    this.range = reachOf(user, ability).range;
    this.burst = ability.burst;
    this.reach = this.range || this.burst;
    this.helpsAllies = helpsAllies(this.payload);
    this.emotion = user.emotion;
    const causticWorth = rules.pool === "stats" ? CAUSTIC_WORTH.whereStatsFillPool : CAUSTIC_WORTH.usual;
    this.causticWorth = this.payload.attack ? causticWorth : 0;
  }

  /** The forecast before the dice are thrown. */
  beforeRoll(user: Manifestation, stat: number): Forecast {
    const byStat = this.#beforeRoll[user.conditions.giddy > 0 ? 1 : 0];
    return (byStat[diceDependOnStat(this.rules) ? stat : 0] ??= this.#newForecast(oddsOf(this.rules, user, stat)));
  }

  /** The forecast once POWER and SYNC are known. */
  withScore({ power, sync }: Score): Forecast {
    const byPower = (this.#byScore[sync] ??= []);
    return (byPower[power] ??= this.#newForecast([{ power, sync, chance: 1 }]));
  }

  /** The forecast for dice that give this score, before passives and Giddy. */
  withDice(user: Manifestation, rolled: Score): Forecast {
    const byPower = (this.#byDice[user.conditions.giddy > 0 ? 1 : 0][rolled.sync] ??= []);
    return (byPower[rolled.power] ??= this.withScore(scoreOf(scoreParts(user, rolled))));
  }

  #newForecast(odds: readonly ScoreChance[]): Forecast {
    return new Forecast(this, this.#forecasts++, odds);
  }
}
