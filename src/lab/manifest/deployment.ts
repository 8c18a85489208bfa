// How a lab battle starts: on open ground, with a side drawn up at each end.
import type { Rng } from "../../bots/rng.ts";
import { withManifestation, withTeam } from "../../rules/manifest/battle.ts";
import type { Board, Space } from "../../rules/manifest/board.ts";
import { play } from "../../rules/manifest/engine.ts";
import type { Battle } from "../../rules/manifest/state.ts";
import type { Fight } from "../../rules/turn-order.ts";
import type { SideIndex } from "../totals.ts";
import type { PreparedMatchup, PreparedTeam } from "./prepared-matchup.ts";

export interface Opening {
  readonly battle: Battle;
  readonly first: SideIndex;
}

/** A way to start the battles of a match-up. */
export interface Start {
  /** `first` is the side whose turn it is to go first. */
  open(first: SideIndex, rng: Rng): Opening;
}

const WIDTH = 14;
const LEAST_HEIGHT = 8;
/** Agents stand in the column at the edge, and their teams anywhere in so many columns after it. */
const DEPTH = 4;

/** Tall enough for each side's Agents, and for its Manifestations to fill at most half of their columns. */
function boardFor({ teams, members }: PreparedMatchup): Board {
  const needed = [0, 1].flatMap((side) => [
    Math.ceil((2 * members.filter((member) => member.side === side).length) / DEPTH),
    teams.filter((team) => team.side === side).length,
  ]);
  const bounds = { left: 0, top: 0, right: WIDTH, bottom: Math.max(LEAST_HEIGHT, ...needed) };
  return { grid: "square", bounds, walls: [], obstacles: [] };
}

/** The sides' teams take turns about, for as long as both have some left. */
function turnOrder({ teams }: PreparedMatchup, first: SideIndex): string[] {
  const place = (team: PreparedTeam): number =>
    2 * teams.filter(({ side }) => side === team.side).indexOf(team) + (team.side === first ? 0 : 1);
  return teams.toSorted((one, other) => place(one) - place(other)).map(({ start }) => start.id);
}

export function battleOf({ rules, teams, members }: PreparedMatchup, board: Board, fight: Fight): Battle {
  const manifestations = members.map(({ start }) => start);
  return { rules, board, fight, teams: teams.map(({ start }) => start), manifestations, use: null };
}

/** The battle once every team has joined a new fight. */
export function joinedBattle(matchup: PreparedMatchup, board: Board, first: SideIndex): Battle {
  const order = turnOrder(matchup, first);
  const battle = battleOf(matchup, board, { key: "lab", round: 1, order, current: null, lowestHealth: null });
  return order.reduce((state, team) => play(state, { kind: "joinFight", team }).state, battle);
}

export class Deployment implements Start {
  readonly #height: number;
  /** By the side that goes first. */
  readonly #unplaced: readonly [Battle, Battle];

  constructor(private readonly matchup: PreparedMatchup) {
    const board = boardFor(matchup);
    this.#height = board.bounds.bottom;
    this.#unplaced = [joinedBattle(matchup, board, 0), joinedBattle(matchup, board, 1)];
  }

  /** Squares are drawn by lot, so that no result rests on one formation. Whoever goes `first` stands on the left. */
  open(first: SideIndex, rng: Rng): Opening {
    let battle = this.#unplaced[first];
    const taken = new Set<number>();
    for (const { start, side } of this.matchup.teams) {
      const column = side === first ? 0 : WIDTH - 1;
      if (!start.wild) battle = withTeam(battle, start.id, { space: this.#drawSquare(column, 1, taken, rng) });
    }
    for (const { start, side } of this.matchup.members) {
      const left = side === first ? 1 : WIDTH - 1 - DEPTH;
      battle = withManifestation(battle, start.id, { space: this.#drawSquare(left, DEPTH, taken, rng) });
    }
    return { battle, first };
  }

  #drawSquare(left: number, columns: number, taken: Set<number>, rng: Rng): Space {
    for (;;) {
      const square = { x: left + rng.below(columns), y: rng.below(this.#height) };
      const key = square.y * WIDTH + square.x;
      if (taken.has(key)) continue;
      taken.add(key);
      return square;
    }
  }
}
