// What an ability is expected to be worth on a target, by the exact odds. Each answer is worked out once.
import { afterModifiers, expectedDamage } from "../../../odds/manifest/ability.ts";
import { powerOdds, type ScoreChance } from "../../../odds/manifest/power-roll.ts";
import {
  type Ability,
  type EffectBase,
  type FlatEffect,
  isArea,
  type Payload,
  payloadOf,
} from "../../../rules/manifest/ability.ts";
import { rangeOf } from "../../../rules/manifest/battle.ts";
import { effectsOf, helpsAllies, needsTarget, receiverOf } from "../../../rules/manifest/effects.ts";
import { type Emotion, isCaustic } from "../../../rules/manifest/emotions.ts";
import { bonusOf, withBonus } from "../../../rules/manifest/modifiers.ts";
import { diceFor, readingFor, type Score } from "../../../rules/manifest/power-roll.ts";
import type { Rules } from "../../../rules/manifest/rulesets.ts";
import type { Manifestation } from "../../../rules/manifest/state.ts";
import { statPointWorth, type Target, worthOfEffects } from "./worth.ts";

/** How many dice a Manifestation is assumed to get from a pool that is not yet rolled. */
const ASSUMED_POOL_DICE = 2;

type Receiver = EffectBase["to"];

/** Whether the Agent's stat has a part in a Manifestation's dice. */
export function diceDependOnStat({ scoring }: Rules): boolean {
  return scoring === "targetNumber" || scoring === "statSized";
}

function oddsOf({ scoring }: Rules, { bond, tier }: Manifestation, stat: number, bonus: Score): ScoreChance[] {
  const roller = { bond, tier, stat };
  return afterModifiers(powerOdds(diceFor(scoring, roller, ASSUMED_POOL_DICE), readingFor(scoring, roller)), bonus);
}

/** The most damage that a Manifestation can expect from one action, with the starting stats and no conditions. */
export function threatOf(rules: Rules, user: Manifestation, focus: number, options: readonly AbilityOption[]): number {
  const bonus = bonusOf(rules, { ...user, conditions: {} }, focus);
  const odds = oddsOf(rules, user, rules.startingStats[user.emotion], bonus);
  return Math.max(0, ...options.map(({ payload }) => expectedDamage(odds, payload)));
}

/** What one receiver gets of some effects. A drain is taken to heal its user by all of its amount. */
export function shareOf(effects: readonly FlatEffect[], receiver: Receiver): FlatEffect[] {
  return effects.flatMap((effect): FlatEffect[] => {
    if (receiverOf(effect) === receiver) return [effect];
    return effect.kind === "drain" && receiver === "user" ? [{ ...effect, kind: "heal" }] : [];
  });
}

/** Whether an ability has anything for this receiver that a bot puts a worth on. */
export function givesTo({ power, sync }: Payload, receiver: Receiver): boolean {
  const effects = [power, sync].filter(({ kind }) => kind !== "none" && kind !== "moves");
  return (
    shareOf(
      effects.map((effect) => ({ ...effect, amount: 1 })),
      receiver,
    ).length > 0
  );
}

/** The worth of what one receiver gets of an ability, averaged over the scores that its dice may give. */
export class Forecast {
  /** The same for what goes to the user and to its ally, where anything does. */
  readonly onUser: Forecast | null = null;
  readonly onAlly: Forecast | null = null;
  readonly #outcomes: readonly { chance: number; power: number; effects: readonly FlatEffect[] }[];
  /** Tells it from the option's other forecasts. */
  readonly #number: number;

  constructor(
    private readonly option: AbilityOption,
    odds: readonly ScoreChance[],
    private readonly receiver: Receiver = "target",
  ) {
    this.#number = option.newForecastNumber();
    this.#outcomes = odds.map(({ chance, power, sync }) => {
      const effects = effectsOf(option.payload, { power, sync });
      return { chance, power, effects: option.isForTargetAlone ? effects : shareOf(effects, receiver) };
    });
    if (receiver !== "target" || option.isForTargetAlone) return;
    if (givesTo(option.payload, "user")) this.onUser = new Forecast(option, odds, "user");
    if (givesTo(option.payload, "ally")) this.onAlly = new Forecast(option, odds, "ally");
  }

  worthOn(target: Target): number {
    const known = target.worths.get(this.option.number, this.#number);
    return Number.isNaN(known) ? target.worths.set(this.option.number, this.#number, this.#weigh(target)) : known;
  }

  #weigh(target: Target): number {
    const { rules, side, emotion, causticWorth } = this.option;
    const isCausticTo =
      this.receiver === "target" && target.side !== side && isCaustic(rules, emotion, target.current.emotion);
    let worth = 0;
    for (const { chance, power, effects } of this.#outcomes)
      worth += chance * (worthOfEffects(rules, effects, target, side) + (isCausticTo && power > 0 ? causticWorth : 0));
    return worth;
  }
}

/** An ability that one Manifestation can roll, with its forecasts. */
export class AbilityOption {
  readonly payload: Payload;
  /** As the user's conditions now leave it. */
  range = 0;
  readonly burst: number;
  readonly isArea: boolean;
  /** How near a target must be. A burst with no range centres on its user, and so reaches as far as its radius. */
  reach = 0;
  readonly helpsAllies: boolean;
  readonly needsTarget: boolean;
  readonly isForTargetAlone: boolean;
  readonly emotion: Emotion;
  readonly causticWorth: number;
  /** What the user now adds to its dice, and by the stat the forecasts before such a roll. */
  #modified: { readonly bonus: Score; readonly byStat: Forecast[] } | null = null;
  readonly #everModified: { readonly bonus: Score; readonly byStat: Forecast[] }[] = [];
  /** By SYNC, and then by POWER. */
  readonly #byScore: Forecast[][] = [];
  #forecasts = 0;

  /** `index` is the ability's place among the user's, and `number` among all of the battle's. */
  constructor(
    readonly rules: Rules,
    user: Manifestation,
    readonly side: string,
    readonly ability: Ability,
    readonly index: number,
    readonly number: number,
    private readonly focus: number,
  ) {
    this.payload = payloadOf(ability, rules.ruleset);
    this.burst = ability.burst;
    this.isArea = isArea(ability);
    this.helpsAllies = helpsAllies(rules, this.payload);
    this.needsTarget = needsTarget(this.payload);
    this.isForTargetAlone = !givesTo(this.payload, "user") && !givesTo(this.payload, "ally");
    this.emotion = user.emotion;
    // A caustic hit takes from the foe as much as it gives.
    this.causticWorth = this.payload.attack ? 2 * statPointWorth(rules) * rules.causticStep : 0;
    this.follow(user);
  }

  /** Takes note that its user's conditions have changed. */
  follow(user: Manifestation): void {
    this.range = rangeOf(this.rules, user, this.ability);
    this.reach = this.range || this.burst;
    this.#modified = null;
  }

  newForecastNumber(): number {
    return this.#forecasts++;
  }

  /** The forecast before the dice are thrown. */
  beforeRoll(user: Manifestation, stat: number): Forecast {
    const { bonus, byStat } = this.#modifiedFor(user);
    return (byStat[diceDependOnStat(this.rules) ? stat : 0] ??= new Forecast(
      this,
      oddsOf(this.rules, user, stat, bonus),
    ));
  }

  /** The forecast once POWER and SYNC are known. */
  withScore({ power, sync }: Score): Forecast {
    const byPower = (this.#byScore[sync] ??= []);
    return (byPower[power] ??= new Forecast(this, [{ power, sync, chance: 1 }]));
  }

  /** The forecast for dice that give this score, before anything is added. */
  withDice(user: Manifestation, rolled: Score): Forecast {
    return this.withScore(withBonus(rolled, this.#modifiedFor(user).bonus));
  }

  #modifiedFor(user: Manifestation): { readonly bonus: Score; readonly byStat: Forecast[] } {
    if (this.#modified) return this.#modified;
    const bonus = bonusOf(this.rules, user, this.focus);
    for (const known of this.#everModified)
      if (known.bonus.power === bonus.power && known.bonus.sync === bonus.sync) return (this.#modified = known);
    this.#everModified.push((this.#modified = { bonus, byStat: [] }));
    return this.#modified;
  }
}
