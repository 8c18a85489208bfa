// How far things are on foot. One of these serves for as long as the board stays the same.
import { isBlocked } from "../../../rules/manifest/battle.ts";
import {
  type Board,
  distanceBetween,
  distanceFrom,
  isOpenGround,
  offset,
  type Placed,
  type Space,
  spacesOf,
  spacesWithin,
  straddlesWall,
} from "../../../rules/manifest/board.ts";
import type { Battle, Manifestation, Team } from "../../../rules/manifest/state.ts";
import { Flood } from "./flood.ts";
import { keyOf, Terrain } from "./terrain.ts";

type Unit = Team | Manifestation;

/** The steps that bring a target within reach. Infinite if the Moves are too few. */
export type StepCounter = (target: Placed) => number;

/** The steps from one space to where each other space is in reach, as far as they have been asked for. */
interface Strikes {
  readonly flood: Flood;
  readonly steps: Map<number, number>;
}

export class Routes {
  /** With nothing to walk round, a walk is as long as the distance. */
  readonly isOpen: boolean;
  readonly #terrains = new Map<string, Terrain>();
  readonly #strikes = new Map<string, Strikes>();

  constructor(readonly board: Board) {
    this.isOpen = board.walls.length + board.obstacles.length === 0;
  }

  /** Everywhere that a unit can walk now, round walls and round everyone else. */
  walks(battle: Battle, unit: Unit, moves: number): Flood {
    return new Flood(this.#terrainFor(battle, unit), unit.space ? [unit.space] : [], moves, this.#crowd(battle, unit));
  }

  /** Measures how many steps bring a target within `reach`, if nobody stands in the way. */
  stepsToStrike(battle: Battle, unit: Unit, reach: number, moves: number): StepCounter {
    let strikes: Strikes | undefined;
    return (target) => {
      // Whatever is not on the map is always in range.
      if (!unit.space || !target.space) return 0;
      const least = distanceBetween(this.board.grid, unit, target) - reach;
      if (least <= 0) return 0;
      if (least > moves) return Infinity;
      if (this.isOpen) return least;
      strikes ??= this.#strikesFrom(battle, unit, unit.space, reach, moves);
      let fewest = this.#stepsToReach(strikes, unit, target.space, reach);
      for (const extra of target.extraSpaces)
        fewest = Math.min(fewest, this.#stepsToReach(strikes, unit, offset(target.space, extra), reach));
      return fewest;
    };
  }

  /** A search outwards from every space on which a unit would have a target within `reach`. Only `battle`'s units block it. */
  approaches(battle: Battle, unit: Unit, targets: readonly Placed[], reach: number): Flood {
    const { grid } = this.board;
    const { extraSpaces } = unit;
    const isTaken = this.#crowd(battle, unit);
    const fits = (space: Space): boolean =>
      spacesOf({ space, extraSpaces }).every((one) => isOpenGround(this.board, one)) &&
      !isTaken(space) &&
      (extraSpaces.length === 0 || !straddlesWall(this.board, { space, extraSpaces }));
    const starts = targets
      .flatMap((target) => spacesWithin(grid, target, reach))
      .flatMap((space) => [space, ...extraSpaces.map(({ x, y }) => offset(space, { x: -x, y: -y }))]);
    return new Flood(this.#terrainFor(battle, unit), starts.filter(fits), Infinity, isTaken);
  }

  /** Whether someone else stands where a unit would. The terrain has dealt with the walls. */
  #crowd(battle: Battle, unit: Unit): (space: Space) => boolean {
    const unwalled = this.isOpen ? battle : { ...battle, board: { ...this.board, walls: [], obstacles: [] } };
    return (space) => isBlocked(unwalled, unit, space, space);
  }

  #terrainFor(battle: Battle, unit: Unit): Terrain {
    const shape = unit.extraSpaces.map(keyOf).join();
    let terrain = this.#terrains.get(shape);
    if (!terrain) this.#terrains.set(shape, (terrain = new Terrain(battle, this.board, unit)));
    return terrain;
  }

  #strikesFrom(battle: Battle, unit: Unit, space: Space, reach: number, moves: number): Strikes {
    const key = `${keyOf(space)} ${reach} ${moves} ${unit.extraSpaces.map(keyOf).join()}`;
    let strikes = this.#strikes.get(key);
    if (strikes) return strikes;
    strikes = { flood: new Flood(this.#terrainFor(battle, unit), [space], moves), steps: new Map() };
    this.#strikes.set(key, strikes);
    return strikes;
  }

  #stepsToReach({ flood, steps }: Strikes, { extraSpaces }: Unit, goal: Space, reach: number): number {
    let known = steps.get(keyOf(goal));
    if (known !== undefined) return known;
    const [stop] = flood.nearest((space) => distanceFrom(this.board.grid, { space, extraSpaces }, goal) <= reach);
    steps.set(keyOf(goal), (known = stop?.steps ?? Infinity));
    return known;
  }
}
