// Walks over one map. Whatever does not depend on who stands in the way is kept for as long as the map is the same.
import { same } from "../../../rules/changes.ts";
import { isBlocked } from "../../../rules/manifest/battle.ts";
import {
  type Board,
  distanceBetween,
  isOpenGround,
  offset,
  type Placed,
  type Space,
  spacesOf,
  spacesWithin,
  STEPS,
  straddlesWall,
} from "../../../rules/manifest/board.ts";
import type { Battle, Manifestation, Team } from "../../../rules/manifest/state.ts";
import { Flood } from "./flood.ts";
import { Strikes } from "./strikes.ts";
import { keyOf, keyOfPlace, shapeOf, Terrain } from "./terrain.ts";

type Unit = Team | Manifestation;

/** The steps that bring a target within reach. Infinite if the Moves are too few. */
export type StepCounter = (target: Placed) => number;

export class Routes {
  /** With nothing to walk round, a walk is as long as the distance. */
  readonly isOpen: boolean;
  readonly #terrains = new Map<string, Terrain>();
  readonly #strikes = new Map<string, Strikes>();
  /** These may cover the whole map, so they are kept only until a target or a blocker moves. */
  #approaches = { places: new Array<unknown>(), floods: new Map<string, Flood>() };

  constructor(readonly board: Board) {
    this.isOpen = board.walls.length + board.obstacles.length === 0;
  }

  /** Where a unit can walk with so many Moves, round all who stand in its way. */
  walks(battle: Battle, unit: Unit, moves: number): Flood {
    return new Flood(this.#terrainFor(battle, unit), unit.space ? [unit.space] : [], moves, this.#crowd(battle, unit));
  }

  /**
   * Measures how many steps bring a target within `reach`. Only `guards` stand in the way, and only among walls, since
   * on open ground a walk round someone is hardly longer.
   */
  stepsToStrike(battle: Battle, unit: Unit, reach: number, moves: number, guards: readonly Placed[]): StepCounter {
    let strikes: Strikes | undefined;
    return (target) => {
      // Whatever is not on the map is always in range.
      if (!unit.space || !target.space) return 0;
      const least = distanceBetween(this.board.grid, unit, target) - reach;
      if (least <= 0) return 0;
      if (least > moves) return Infinity;
      if (this.isOpen) return least;
      strikes ??= this.strikes(battle, unit, reach, moves);
      return strikes.stepsPast(guards, target);
    };
  }

  /** The walks by which a unit could bring a target within `reach`. */
  strikes(battle: Battle, unit: Unit, reach: number, moves: number): Strikes {
    const key = `${keyOfPlace(unit)} ${reach} ${moves}`;
    let strikes = this.#strikes.get(key);
    if (!strikes) this.#strikes.set(key, (strikes = new Strikes(this.#terrainFor(battle, unit), unit, reach, moves)));
    return strikes;
  }

  /** Whether a wall, an obstacle or the map's edge shuts any step from a space. */
  isNarrow(battle: Battle, unit: Unit, space: Space): boolean {
    const terrain = this.#terrainFor(battle, unit);
    return terrain.exitsOf(terrain.cellAt(space)).length < STEPS[this.board.grid].length;
  }

  /** A search outwards from every space on which a unit would have a target within `reach`. Only `blockers` are in its way. */
  approaches(battle: Battle, unit: Unit, reach: number, targets: readonly Placed[], blockers: readonly Team[]): Flood {
    const places = [targets.map(keyOfPlace), blockers.map(keyOfPlace)];
    if (!same(places, this.#approaches.places)) this.#approaches = { places, floods: new Map() };
    const key = `${shapeOf(unit)} ${reach}`;
    let flood = this.#approaches.floods.get(key);
    if (flood) return flood;
    const isTaken = this.#crowd({ ...battle, teams: blockers, manifestations: [] }, unit);
    const starts = this.#standpoints(unit, targets, reach).filter((space) => !isTaken(space));
    flood = new Flood(this.#terrainFor(battle, unit), starts, Infinity, isTaken);
    this.#approaches.floods.set(key, flood);
    return flood;
  }

  /** The spaces on which a unit would fit, and have a target within `reach`. */
  #standpoints({ extraSpaces }: Unit, targets: readonly Placed[], reach: number): Space[] {
    const { board } = this;
    const found = new Map<number, Space>();
    for (const target of targets) {
      for (const near of spacesWithin(board.grid, target, reach)) {
        found.set(keyOf(near), near);
        for (const { x, y } of extraSpaces) {
          const space = offset(near, { x: -x, y: -y });
          found.set(keyOf(space), space);
        }
      }
    }
    return [...found.values()].filter((space) => {
      const placed = { space, extraSpaces };
      return spacesOf(placed).every((one) => isOpenGround(board, one)) && !straddlesWall(board, placed);
    });
  }

  /** Whether someone else stands where a unit would. The terrain has dealt with the walls. */
  #crowd(battle: Battle, unit: Unit): (space: Space) => boolean {
    const unwalled = this.isOpen ? battle : { ...battle, board: { ...this.board, walls: [], obstacles: [] } };
    return (space) => isBlocked(unwalled, unit, space, space);
  }

  #terrainFor(battle: Battle, unit: Unit): Terrain {
    const shape = shapeOf(unit);
    let terrain = this.#terrains.get(shape);
    if (!terrain) this.#terrains.set(shape, (terrain = new Terrain(battle, this.board, unit)));
    return terrain;
  }
}
