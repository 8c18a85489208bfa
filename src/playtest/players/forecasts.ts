import { afterModifiers, expectedDamage } from "../../odds/manifest/ability.ts";
import { type ScoreChance, powerOdds } from "../../odds/manifest/power-roll.ts";
import type { Manifestation } from "../../rules/manifest/battle.ts";
import { diceFor, readingFor, type Score } from "../../rules/manifest/power-roll.ts";
import type { Rules } from "../../rules/manifest/rulesets.ts";
import { isHealing } from "../../rules/manifest/use.ts";
import type { Action, Piece } from "../cast.ts";
import { Forecast } from "./worth.ts";

/** What a Manifestation is taken to be given from a pool that is not yet rolled. */
const USUAL_HAND = 2;

function oddsOf({ scoring }: Rules, user: Manifestation, stat: number): ScoreChance[] {
  const roller = { bond: user.bond, tier: user.tier, stat };
  return afterModifiers(powerOdds(diceFor(scoring, roller, USUAL_HAND), readingFor(scoring, roller)), user);
}

/** The most damage that it can expect from one action, before the battle has changed anything. */
export function menaceOf(rules: Rules, { start, actions }: Piece): number {
  const outcomes = oddsOf(rules, start, rules.startingStats[start.emotion]);
  return Math.max(0, ...actions.map(({ payload }) => expectedDamage(outcomes, payload)));
}

/** The forecasts for one piece's ability, each worked out when it is first wanted. */
export class Forecasts {
  /** It is for friends. */
  readonly heals: boolean;
  readonly #rolled = new Map<number, Forecast>();
  readonly #scored = new Map<number, Forecast>();
  readonly #readsStat: boolean;

  constructor(
    private readonly rules: Rules,
    readonly user: Piece,
    readonly action: Action,
  ) {
    this.heals = isHealing(action.payload);
    this.#readsStat = readsStat(rules);
  }

  /** Before the dice are thrown. */
  rolled(stat: number): Forecast {
    const { now } = this.user;
    const key = 2 * (this.#readsStat ? stat : 0) + (now.conditions.giddy > 0 ? 1 : 0);
    return this.#rolled.get(key) ?? this.#keep(this.#rolled, key, oddsOf(this.rules, now, stat));
  }

  /** With POWER and SYNC known. */
  scored({ power, sync }: Score): Forecast {
    const key = (power << 12) | sync;
    return this.#scored.get(key) ?? this.#keep(this.#scored, key, [{ power, sync, chance: 1 }]);
  }

  #keep(known: Map<number, Forecast>, key: number, outcomes: readonly ScoreChance[]): Forecast {
    const forecast = new Forecast(this.user.start, this.action.payload, outcomes, this.rules);
    known.set(key, forecast);
    return forecast;
  }
}

/** Whether the Agent's stat has a part in a Manifestation's dice. */
export function readsStat({ scoring }: Rules): boolean {
  return scoring === "targetNumber" || scoring === "statSized";
}
