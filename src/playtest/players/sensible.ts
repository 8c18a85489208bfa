import { isOnField } from "../../rules/manifest/battle.ts";
import { readingFor, type Score } from "../../rules/manifest/power-roll.ts";
import type { Cast, Piece } from "../cast.ts";
import { type Aim, NO_BOOST, type Player, squareOf, type Turn } from "../turn.ts";
import { Aims, type Plan } from "./aims.ts";
import { bestErrand } from "./errands.ts";
import { Forecasts, readsStat } from "./forecasts.ts";
import { freeDice, fullHand } from "./hands.ts";
import { closeIn, movesFor, shiftTo, spendMoves } from "./moves.ts";
import { HEALS, type Mark } from "./worth.ts";

/** What it thinks that a pool's die and a stat's point are worth keeping for, in LP. */
const PRICE = { die: 0.7, lastDie: 0.01, point: 0.4, pointThatSizesDice: 1 };
/** Kept back from Shifting while the turn has more to do. */
const SPARE_MOVES = 2;

interface Fighter extends Mark {
  readonly options: readonly Forecasts[];
}

/** Takes whichever action is worth most just now, by the exact odds. It does not look ahead to the foe's turn. */
export class SensiblePlayer implements Player {
  readonly #all: readonly Fighter[];
  /** By company, strongest first. */
  readonly #teams: readonly (readonly Fighter[])[];
  readonly #aims: Aims;
  #turn: Turn | null = null;
  #plan: Plan | null = null;
  /** Those that found no way forward this turn. */
  #stuck: Piece[] = [];

  /** `menaces` has one for each piece. Both sides judge them alike, so they share the list. */
  constructor({ pieces, companies, rules }: Cast, side: number, menaces: readonly number[]) {
    this.#all = pieces.map((piece) => ({
      piece,
      foe: piece.side !== side,
      menace: menaces[piece.index] ?? 0,
      heals: HEALS,
      standing: 0,
      options: piece.actions.map((action) => new Forecasts(rules, piece, action)),
    }));
    this.#teams = companies.map((company) =>
      this.#all
        .filter(({ piece }) => company.pieces.includes(piece))
        .toSorted((one, other) => other.menace - one.menace),
    );
    this.#aims = new Aims(this.#all);
  }

  choose(turn: Turn): boolean {
    if (turn.bout !== this.#turn?.bout) for (const mark of this.#all) mark.heals = HEALS;
    if (turn !== this.#turn) [this.#turn, this.#stuck] = [turn, []];
    const team = this.#teams[turn.company.index] ?? [];
    const plan = (this.#plan = this.#bestPlan(turn, team));
    const errand = bestErrand(turn, team, this.#all, plan ? plan.worth / (plan.hand?.dice.length ?? 1) : 0);
    if (errand) errand.run();
    else if (plan) this.#carryOut(turn, plan);
    else spendMoves(turn, team, this.#all);
    return errand !== null || plan !== null;
  }

  boost({ battle }: Turn, { square }: Aim, rolled: Score, points: number): Score {
    const price = readsStat(battle.rules) ? PRICE.pointThatSizesDice : PRICE.point;
    return this.#plan && points > 0 ? this.#aims.boost(this.#plan, square, rolled, points, price) : NO_BOOST;
  }

  #bestPlan(turn: Turn, team: readonly Fighter[]): Plan | null {
    const { pool, scoring } = turn.battle.rules;
    const { stats, turn: left } = turn.agent;
    const free = freeDice(left.pool);
    if ((pool ? free.length : left.actions) === 0) return null;
    this.#aims.look(turn.battle);
    let best: Plan | null = null;
    let ready = 0;
    for (const { piece, options } of team) {
      const { now } = piece;
      if (!isOnField(now) || left.acted.includes(now.id)) continue;
      ready++;
      const stat = stats[now.emotion];
      const hand = pool && fullHand(now, readingFor(scoring, { bond: now.bond, tier: now.tier, stat }), free);
      if (pool && !hand) continue;
      const moves = this.#stuck.includes(piece) ? 0 : movesFor(turn, piece);
      for (const option of options) {
        const forecast = hand ? option.scored(hand.score) : option.rolled(stat);
        best = this.#aims.best({ option, forecast, hand }, moves, best);
      }
    }
    return best && pool ? this.#aims.trimmed(best, ready > 1 ? PRICE.die : PRICE.lastDie) : best;
  }

  #carryOut(turn: Turn, plan: Plan): void {
    const { option, target, hand } = plan;
    const { user, action } = option;
    if (!closeIn(turn, user, squareOf(target.piece), action.reach)) return void this.#stuck.push(user);
    const more = hand !== null || turn.agent.turn.actions > 1;
    // A higher stat may make more of the pool count, so the plan is then made anew.
    if (shiftTo(turn, user.now.emotion, more ? SPARE_MOVES : 0) && hand) return;
    if (option.heals) target.heals--;
    for (const die of hand?.dice ?? []) turn.invest(die, user);
    turn.use({ user, action, target: target.piece, square: this.#aims.centre(turn.battle, plan) });
  }
}
