// What the sensible player thinks that things are worth, in LP. These are its opinions, and not rules.
import type { ScoreChance } from "../../odds/manifest/power-roll.ts";
import type { FlatEffect } from "../../rules/manifest/ability.ts";
import { type Manifestation, maxLp } from "../../rules/manifest/battle.ts";
import { isCaustic } from "../../rules/manifest/caustic.ts";
import { damageTaken } from "../../rules/manifest/effects.ts";
import type { Rules } from "../../rules/manifest/rulesets.ts";
import { effectsOf, type Payload } from "../../rules/manifest/use.ts";
import type { Piece } from "../cast.ts";

/** Healing keeps pace with damage, so it heals each only so often, unless it is far outhealed. Or few battles would end. */
export const HEALS = 2;
const ALLY = 1.5;
const HEALING = { wounded: 0.9, scratched: 0.4 };
const CONDITION = { frozen: 0.6, giddy: 0.7, hollow: 1.2 };
const SQUARE = 0.1;

/** A piece as one side sees it. */
export interface Mark {
  readonly piece: Piece;
  readonly foe: boolean;
  /** The damage that it is expected to deal in an action. */
  readonly menace: number;
  /** How many more times it will be healed in this battle. */
  heals: number;
  /** Its `standingOf`, as last seen. */
  standing: number;
}

export function isWounded(one: Manifestation): boolean {
  return 2 * one.lp.value <= maxLp(one);
}

export function healingWorth(one: Manifestation, amount: number): number {
  return Math.min(amount, maxLp(one) - one.lp.value) * (isWounded(one) ? HEALING.wounded : HEALING.scratched);
}

/** Healing is negative harm. A fall is worth more than its LP, and most for one that deals much damage. */
function harm({ kind, condition, amount }: FlatEffect, { piece: { now }, menace }: Mark): number {
  const lp = now.lp.value;
  switch (kind) {
    case "damage": {
      const lost = Math.min(lp, damageTaken(now, amount));
      return lost + (menace / 2) * (lost / lp + (lost === lp ? 1 : 0));
    }
    case "heal":
      return -healingWorth(now, amount);
    case "condition": {
      const fresh = condition === "seething" ? 0.8 * Math.min(amount, lp) : CONDITION[condition];
      return now.conditions[condition] > 0 ? fresh / 3 : fresh;
    }
    case "push":
      return SQUARE * amount;
    case "moves":
    case "text":
    case "none":
      return 0;
  }
}

/** Once an effect has felled the target, the rest are wasted. */
export function worthOf(effects: readonly FlatEffect[], mark: Mark): number {
  const { now } = mark.piece;
  let total = 0;
  for (const effect of effects) {
    total += harm(effect, mark);
    if (effect.kind === "damage" && damageTaken(now, effect.amount) >= now.lp.value) break;
  }
  if (mark.foe) return total;
  return total > 0 ? -ALLY * total : -total;
}

/** All that `worthOf` reads of a piece that can change, as one number. */
export function standingOf({ index, now: { lp, conditions } }: Piece): number {
  const { seething, frozen, giddy, hollow } = conditions;
  const afflictions = (seething > 0 ? 1 : 0) | (frozen > 0 ? 2 : 0) | (giddy > 0 ? 4 : 0) | (hollow > 0 ? 8 : 0);
  return (index << 9) | (lp.value << 4) | afflictions;
}

/** What one ability is expected to do, over the scores that its dice may give. */
export class Forecast {
  readonly #outcomes: readonly { chance: number; power: number; effects: FlatEffect[] }[];
  readonly #caustic: number;
  readonly #known = new Map<number, number>();

  constructor(
    private readonly user: Manifestation,
    payload: Payload,
    outcomes: readonly ScoreChance[],
    rules: Rules,
  ) {
    this.#outcomes = outcomes.map(({ chance, power, sync }) => ({
      chance,
      power,
      effects: effectsOf(payload, { power, sync }),
    }));
    // Where stats fill the pool, a caustic hit takes a die from the foe and gives one, for every turn to come.
    this.#caustic = !payload.attack ? 0 : rules.pool === "stats" ? 2 : 0.7;
  }

  on(mark: Mark): number {
    const { standing } = mark;
    let worth = this.#known.get(standing);
    if (worth === undefined) this.#known.set(standing, (worth = this.#weigh(mark)));
    return worth;
  }

  #weigh(mark: Mark): number {
    let worth = 0;
    for (const { chance, power, effects } of this.#outcomes) {
      const caustic = mark.foe && isCaustic(this.user.emotion, mark.piece.now.emotion, power);
      worth += chance * (worthOf(effects, mark) + (caustic ? this.#caustic : 0));
    }
    return worth;
  }
}
