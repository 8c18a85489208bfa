// A breadth-first search over the terrain, which goes only as far as it is asked to.
import type { Space } from "../../../rules/manifest/board.ts";
import type { Cell, Terrain } from "./terrain.ts";

/** A search gives up after so many spaces, which is a map of 200 by 200. */
const SEARCH_LIMIT = 40_000;

/** A space that the search has reached, and the way back. */
export interface Stop {
  readonly cell: Cell;
  readonly steps: number;
  readonly previous: Stop | null;
}

/** Each space that is stepped on, on the way to a stop. */
export function pathTo(stop: Stop): Space[] {
  return stop.previous ? [...pathTo(stop.previous), stop.cell.space] : [];
}

export class Flood {
  /** Nearest first. */
  readonly #stops: Stop[] = [];
  /** By the cell's id. Null for one that is taken. */
  readonly #byCell: (Stop | null)[] = [];
  #expanded = 0;

  /** `isTaken` says where someone stands in the way. */
  constructor(
    private readonly terrain: Terrain,
    starts: readonly Space[],
    private readonly maxSteps: number,
    private readonly isTaken: (space: Space) => boolean,
  ) {
    for (const space of starts) {
      const cell = terrain.cellAt(space);
      if (!this.#byCell[cell.id]) this.#stops.push((this.#byCell[cell.id] = { cell, steps: 0, previous: null }));
    }
  }

  /** Infinite if there is no way. */
  stepsTo(space: Space): number {
    const { id } = this.terrain.cellAt(space);
    while (this.#byCell[id] === undefined) if (!this.#expand()) break;
    return this.#byCell[id]?.steps ?? Infinity;
  }

  /** The first of the nearest stops that pass a test. */
  find(test: (space: Space) => boolean): Stop | null {
    for (let index = 0, stop; (stop = this.#stopAt(index)); index++) if (test(stop.cell.space)) return stop;
    return null;
  }

  /** All the stops that pass a test and are as near as any that does. */
  nearest(test: (space: Space) => boolean): Stop[] {
    const found: Stop[] = [];
    for (let index = 0, stop; (stop = this.#stopAt(index)); index++) {
      if (found[0] && stop.steps > found[0].steps) break;
      if (test(stop.cell.space)) found.push(stop);
    }
    return found;
  }

  all(): readonly Stop[] {
    this.#stopAt(Infinity);
    return this.#stops;
  }

  #stopAt(index: number): Stop | undefined {
    while (index >= this.#stops.length) if (!this.#expand()) return undefined;
    return this.#stops[index];
  }

  /** Looks one step beyond the next stop. False if the search is over. */
  #expand(): boolean {
    const previous = this.#stops[this.#expanded];
    if (!previous || previous.steps >= this.maxSteps || this.#expanded >= SEARCH_LIMIT) return false;
    this.#expanded++;
    for (const cell of this.terrain.exitsOf(previous.cell)) {
      if (this.#byCell[cell.id] !== undefined) continue;
      const stop = this.isTaken(cell.space) ? null : { cell, steps: previous.steps + 1, previous };
      this.#byCell[cell.id] = stop;
      if (stop) this.#stops.push(stop);
    }
    return true;
  }
}
