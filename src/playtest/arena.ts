import type { Battle } from "../rules/manifest/battle.ts";
import { isBeaten } from "../rules/manifest/fight.ts";
import { Cast, type Company } from "./cast.ts";
import type { Deed, Recording } from "./deeds.ts";
import { Field } from "./field.ts";
import { Ledger } from "./ledger.ts";
import { Luck } from "./luck.ts";
import type { Matchup } from "./matchup.ts";
import { menaceOf } from "./players/forecasts.ts";
import { RandomPlayer } from "./players/random.ts";
import { SensiblePlayer } from "./players/sensible.ts";
import { noTotals, type Totals } from "./totals.ts";
import { type Bout, followBattle, type Player, Turn } from "./turn.ts";

/** A battle has stalled when the LP on the map has reached no new low for this many rounds. */
export const STALL = 12;

function lpLeft({ manifestations }: Battle): number {
  return manifestations.reduce((total, { lp }) => total + lp.value, 0);
}

/** Plays the battles of one match-up. */
export class Arena {
  readonly #cast: Cast;
  readonly #field: Field;
  readonly #players: readonly [Player, Player];
  readonly #orders: readonly [Company[], Company[]];

  constructor(matchup: Matchup) {
    const cast = (this.#cast = new Cast(matchup));
    const field = (this.#field = new Field(cast));
    const menaces = cast.pieces.map((piece) => menaceOf(cast.rules, piece));
    const seat = (side: 0 | 1): Player =>
      matchup.sides[side].player === "random" ? new RandomPlayer() : new SensiblePlayer(cast, side, menaces);
    this.#players = [seat(0), seat(1)];
    this.#orders = [field.turnOrder(0), field.turnOrder(1)];
  }

  /** Battles are numbered from 0, and the first side goes first in the even ones. */
  play(seed: number, number: number, totals: Totals, deeds: Deed[] | null = null): Recording {
    const cast = this.#cast;
    const first = number % 2 === 0 ? 0 : 1;
    const luck = new Luck(seed, number);
    const start = this.#field.deploy(first, luck);
    const bout: Bout = {
      cast,
      luck,
      ledger: new Ledger(cast, totals),
      deeds,
      gear: new Map(),
      healsAhead: 0,
      battle: start,
    };
    followBattle(cast, start);

    let [round, lowest, lowestIn] = [0, lpLeft(start), 0];
    for (let going = true; going && round - lowestIn < STALL;) {
      round++;
      going = this.#orders[first].every((company) => this.#playTurn(bout, company, round));
      const left = lpLeft(bout.battle);
      if (left < lowest) [lowest, lowestIn] = [left, round];
    }
    const stands = [0, 1].filter((side) => this.#stands(bout.battle, side));
    const winner = stands.length === 1 ? (stands[0] ?? null) : null;
    bout.ledger.close(bout.battle, round, first, winner);
    const order = this.#orders[first].map(({ name }) => name);
    return { field: this.#field, order, start, deeds: deeds ?? [], end: bout.battle, rounds: round, winner };
  }

  record(seed: number, number: number): Recording {
    return this.play(seed, number, noTotals(), []);
  }

  /** Says whether the battle goes on. */
  #playTurn(bout: Bout, company: Company, round: number): boolean {
    if (this.#isOut(bout.battle, company)) return true;
    const player = this.#players[company.side === 0 ? 0 : 1];
    const turn = new Turn(bout, company, player, round);
    while (player.choose(turn)) {
      if (turn.sawFall && this.#isOver(bout.battle)) return false;
      turn.sawFall = false;
    }
    turn.end();
    // A side may also have lost the last point with which it could re-manifest.
    return !((turn.sawFall || bout.cast.rules.remanifesting) && this.#isOver(bout.battle));
  }

  #isOut(battle: Battle, { index, start }: Company): boolean {
    return isBeaten(battle, battle.agents[index] ?? start);
  }

  #stands(battle: Battle, side: number): boolean {
    return this.#cast.companies.some((company) => company.side === side && !this.#isOut(battle, company));
  }

  #isOver(battle: Battle): boolean {
    return !this.#stands(battle, 0) || !this.#stands(battle, 1);
  }
}
