// Whom the sensible player aims at, with how many dice and how much Boost.
import { type Battle, isOnField } from "../../rules/manifest/battle.ts";
import { distance, type Square } from "../../rules/manifest/grid.ts";
import type { Score } from "../../rules/manifest/power-roll.ts";
import { isCaught, usualCentre } from "../../rules/manifest/use.ts";
import { STEPS } from "../field.ts";
import { NO_BOOST, squareOf } from "../turn.ts";
import type { Forecasts } from "./forecasts.ts";
import { type Hand, smallerHand } from "./hands.ts";
import { type Forecast, type Mark, standingOf } from "./worth.ts";

/** What it thinks that a Move is worth keeping for, in LP. */
const MOVE = 0.05;
const MOST_BOOST = { power: 8, sync: 2 };

/** An ability that could be used now. */
export interface Chance {
  readonly option: Forecasts;
  readonly forecast: Forecast;
  /** From the pool, if there is one. */
  readonly hand: Hand | null;
}

export interface Plan extends Chance {
  readonly target: Mark;
  readonly worth: number;
}

export class Aims {
  #seen: Battle["manifestations"] = [];
  #onField: readonly Mark[] = [];

  constructor(private readonly marks: readonly Mark[]) {}

  /** Notes how everyone stands, once for all the weighing that follows. */
  look({ manifestations }: Battle): void {
    if (this.#seen === manifestations) return;
    this.#seen = manifestations;
    this.#onField = this.marks.filter(({ piece }) => isOnField(piece.now));
    for (const mark of this.#onField) mark.standing = standingOf(mark.piece);
  }

  /** The target within so many `moves` that is worth most, unless the `rival` plan is worth more. */
  best({ option, forecast, hand }: Chance, moves: number, rival: Plan | null): Plan | null {
    const { heals, action, user } = option;
    const from = squareOf(user);
    let best = null;
    let most = rival?.worth ?? 0;
    for (const target of this.#onField) {
      if (target.foe === heals || (heals && target.heals <= 0)) continue;
      const square = squareOf(target.piece);
      const steps = Math.max(0, distance(from, square) - action.reach);
      if (steps > moves) continue;
      const worth = this.#worthAt(option, forecast, target, square) - MOVE * steps;
      if (worth <= most) continue;
      best = target;
      most = worth;
    }
    return best ? { option, forecast, hand, target: best, worth: most } : rival;
  }

  /** Leaves in the pool the dice that add less than `price`, which is what they may be worth to a teammate. */
  trimmed(plan: Plan, price: number): Plan {
    const { option, target } = plan;
    let best = plan;
    let most = -Infinity;
    for (let { hand } = plan; hand; hand = smallerHand(hand)) {
      const forecast = option.scored(hand.score);
      const worth = this.#worthAt(option, forecast, target, squareOf(target.piece));
      if (worth <= 0) break;
      if (worth - price * hand.dice.length < most) continue;
      most = worth - price * hand.dice.length;
      best = { option, forecast, hand, target, worth };
    }
    return best;
  }

  /** A burst that is moved by a square may catch another foe, or spare an ally. */
  centre({ walled }: Battle, { option, forecast, target }: Plan): Square {
    const { user, action } = option;
    const aimed = squareOf(usualCentre(action.range, user, target.piece));
    if (action.ability.burst === 0) return aimed;
    let [best, most] = [aimed, this.#worthAt(option, forecast, target, aimed)];
    for (const { x, y } of STEPS) {
      const centre = { x: aimed.x + x, y: aimed.y + y };
      if (distance(squareOf(user), centre) > action.range || walled(aimed, centre)) continue;
      const worth = this.#worthAt(option, forecast, target, centre);
      if (worth > most) [best, most] = [centre, worth];
    }
    return best;
  }

  /** Spends those of its `points` that add more than their `price`. */
  boost({ option, target }: Plan, centre: Square, rolled: Score, points: number, price: number): Score {
    const mostSync = option.action.payload.sync.kind === "none" ? 0 : Math.min(points, MOST_BOOST.sync);
    const { burst } = option.action.ability;
    const caught =
      burst > 0 ? this.#onField.filter(({ piece }) => isCaught(piece.now, option.user.name, centre, burst)) : [target];
    let [best, most] = [NO_BOOST, -Infinity];
    for (let sync = 0; sync <= mostSync; sync++) {
      for (let power = 0; power <= Math.min(points - sync, MOST_BOOST.power); power++) {
        const forecast = option.scored({ power: rolled.power + power, sync: rolled.sync + sync });
        let worth = -price * (power + sync);
        for (const mark of caught) worth += forecast.on(mark);
        if (worth <= most) continue;
        most = worth;
        best = power + sync > 0 ? { power, sync } : NO_BOOST;
      }
    }
    return best;
  }

  #worthAt({ user, action }: Forecasts, forecast: Forecast, target: Mark, centre: Square): number {
    const { burst } = action.ability;
    if (burst === 0) return forecast.on(target);
    let worth = 0;
    for (const mark of this.#onField)
      if (isCaught(mark.piece.now, user.name, centre, burst)) worth += forecast.on(mark);
    return worth;
  }
}
