// The readable numbers that an effect could have, and which of them to try next.
import { expectedAmount } from "../../../odds/manifest/ability.ts";
import { powerOdds } from "../../../odds/manifest/power-roll.ts";
import {
  type Ability,
  ONE_FOR_EVERY,
  OVERRIDE_KEYS,
  payloadOf,
  type ScaledEffect,
} from "../../../rules/manifest/ability.ts";
import { maxLp } from "../../../rules/manifest/battle.ts";
import { CONDITION_LEVEL } from "../../../rules/manifest/conditions.ts";
import { effectReads } from "../../../rules/manifest/effects.ts";
import { diceFor, readingFor, type Score } from "../../../rules/manifest/power-roll.ts";
import type { Rules, Ruleset } from "../../../rules/manifest/rulesets.ts";
import { clamp } from "../../../rules/numbers.ts";

export type Amount = Pick<ScaledEffect, "base" | "perPoint">;

/** An amount, with what it comes to on average for a middling Manifestation. */
interface Rung extends Amount {
  readonly mean: number;
}

const FACTORS = [0, ONE_FOR_EVERY[3], ONE_FOR_EVERY[2], 1, 2, 3];
const MIDDLING = { tier: 3, bond: 3, poolDice: 3 };
/** The most that may be taken off a score: a die's face, or a count of dice. */
const MOST_OFF = { face: 4, count: 1 };
/** The effects that decide a fight, and so are tuned first. */
const MAIN_KINDS = ["damage", "drain", "heal", "shield"];
/** What a step away from the designer's factor, going flat or ceasing to be, and a negative base each count against an amount. */
const PENALTY = { factorStep: 0.04, flatness: 0.25, negative: 0.03 };

export function isReadable({ base, perPoint }: Amount): boolean {
  return Number.isInteger(perPoint) || (FACTORS.includes(perPoint) && base >= 0);
}

/** The scores whose effects have an amount, in the order in which they are tuned. */
export function tunableScores({ power, sync }: Ability): (keyof Score)[] {
  const isSyncMain = MAIN_KINDS.includes(sync.kind) && !MAIN_KINDS.includes(power.kind);
  const order = isSyncMain ? (["sync", "power"] as const) : (["power", "sync"] as const);
  return order.filter((score) => effectReads({ power, sync }[score].kind, "amount"));
}

/** The ability with other numbers for one effect, in one ruleset alone. */
export function withAmount<Tuned extends Ability>(
  ability: Tuned,
  ruleset: Ruleset,
  score: keyof Score,
  { base, perPoint }: Amount,
): Tuned {
  return { ...ability, [score]: { ...ability[score], [OVERRIDE_KEYS[ruleset]]: { base, perPoint } } };
}

/** Homes in on the amount at which an ability wins half of its battles. */
export class AmountSearch {
  readonly #own: Rung;
  #rungs: Rung[];
  /** The mean amount that is now thought to be fair. */
  #aim: number;
  /** How far the aim moves for a win rate that is off. It grows while the rate stays on one side of a half. */
  #gain = 0.45;
  #lastSide = 0;

  constructor(rules: Rules, ability: Ability, score: keyof Score) {
    const payload = payloadOf(ability, rules.ruleset);
    const effect = payload[score];
    const roller = { ...MIDDLING, stat: rules.wildStat + 1 };
    const reading = readingFor(rules.scoring, roller);
    const odds = powerOdds(diceFor(rules.scoring, roller, MIDDLING.poolDice), reading);
    const rungOf = ({ base, perPoint }: Amount): Rung => ({
      base,
      perPoint,
      mean: expectedAmount(odds, { ...payload, [score]: { ...effect, base, perPoint } }, score),
    });
    const least = score === "power" && reading.power === "highest" ? -MOST_OFF.face : -MOST_OFF.count;
    const most =
      effect.kind === "condition" ? CONDITION_LEVEL.max : clamp(maxLp(rules, MIDDLING) + 3, { min: 6, max: 99 });
    const bases = Array.from({ length: most - least + 1 }, (_, index) => least + index);
    this.#own = rungOf(effect);
    this.#aim = Math.max(0.5, this.#own.mean);
    this.#rungs = FACTORS.flatMap((perPoint) => bases.map((base) => rungOf({ base, perPoint }))).filter(
      (rung) => rung.mean >= 0.5 && isReadable(rung),
    );
  }

  /** Takes note of an amount's win rate, and rules out all that err further the same way. */
  note({ base, perPoint }: Amount, rate: number, isNearlyFair: boolean): void {
    const tried = this.#rungs.find((rung) => rung.base === base && rung.perPoint === perPoint) ?? this.#own;
    const side = Math.sign(rate - 0.5);
    const errsFurther = (rung: Rung): boolean =>
      side * (rung.base - base) >= 0 && side * (rung.perPoint - perPoint) >= 0;
    this.#rungs = this.#rungs.filter((rung) => rung !== tried && (isNearlyFair || !errsFurther(rung)));
    if (this.#lastSide !== 0) this.#gain *= side === this.#lastSide ? 1.6 : 0.6;
    this.#lastSide = side;
    const odds = clamp(rate / (1 - rate), { min: 0.05, max: 20 });
    this.#aim = Math.max(0.5, tried.mean) / odds ** this.#gain;
  }

  /** The untried amount that is nearest to the aim and most like the designer's own. */
  next(): Amount | undefined {
    const own = this.#own;
    const ownStep = FACTORS.findIndex((factor) => factor >= Math.min(3, own.perPoint));
    const misfit = ({ base, perPoint, mean }: Rung): number =>
      Math.abs(Math.log(mean / this.#aim)) +
      PENALTY.factorStep * Math.abs(FACTORS.indexOf(perPoint) - ownStep) +
      PENALTY.flatness * Number((perPoint === 0) !== (own.perPoint === 0)) +
      PENALTY.negative * Math.max(0, Math.min(0, own.base) - base);
    return this.#rungs.toSorted((one, other) => misfit(one) - misfit(other))[0];
  }
}
