// The map without anyone on it: which steps its walls and edges allow. Each answer is the engine's, and is asked once.
import { isBlocked } from "../../../rules/manifest/battle.ts";
import {
  type Board,
  centreOf,
  offset,
  type Placed,
  type Space,
  STEPS,
  type Wall,
} from "../../../rules/manifest/board.ts";
import type { Battle, Manifestation, Team } from "../../../rules/manifest/state.ts";

/** The map is cut into tiles of this width, so that a step is tested only against the walls near it. */
const TILE = 4;

/** From a space's centre to the far side of its neighbour. */
const STEP_REACH = 1.5;
/** More rows than any map has. */
const MOST_ROWS = 2 ** 15;

/** A whole number for each space. */
export function keyOf({ x, y }: Space): number {
  return x * MOST_ROWS + y;
}

/** A key for each shape of token. */
export function shapeOf({ extraSpaces }: Placed): string {
  return extraSpaces.length === 0 ? "" : extraSpaces.map(keyOf).join();
}

/** A key for each set of spaces that a token can cover. For most it is a number, which is quicker to look up. */
export function keyOfPlace(placed: Placed): number | string {
  const key = placed.space ? keyOf(placed.space) : "off the map";
  return placed.extraSpaces.length === 0 ? key : `${key} ${shapeOf(placed)}`;
}

/** A space, as a point of the graph that walks follow. */
export interface Cell {
  /** Counts up from 0, to serve as an index. */
  readonly id: number;
  readonly space: Space;
  exits: readonly Cell[] | null;
}

function isNear({ from, to }: Wall, x: number, y: number, margin: number): boolean {
  return (
    Math.min(from.x, to.x) <= x + margin &&
    Math.max(from.x, to.x) >= x - margin &&
    Math.min(from.y, to.y) <= y + margin &&
    Math.max(from.y, to.y) >= y - margin
  );
}

/** The ground as it is for tokens of one shape, since a large one does not fit through every gap. */
export class Terrain {
  readonly #cells = new Map<number, Cell>();
  readonly #tiles = new Map<number, Battle>();

  /** `walker` is any unit of that shape. */
  constructor(
    private readonly battle: Battle,
    readonly board: Board,
    private readonly walker: Team | Manifestation,
  ) {}

  cellAt(space: Space): Cell {
    const key = keyOf(space);
    let cell = this.#cells.get(key);
    if (!cell) this.#cells.set(key, (cell = { id: this.#cells.size, space, exits: null }));
    return cell;
  }

  exitsOf(cell: Cell): readonly Cell[] {
    if (cell.exits) return cell.exits;
    const tile = this.#tileAround(cell.space);
    const exits = [];
    for (const step of STEPS[this.board.grid]) {
      const next = offset(cell.space, step);
      if (!isBlocked(tile, this.walker, cell.space, next)) exits.push(this.cellAt(next));
    }
    return (cell.exits = exits);
  }

  /** An empty battle whose board has only the walls that a step from this space could touch. */
  #tileAround(space: Space): Battle {
    const { board } = this;
    const centre = centreOf(board.grid, space);
    const [x, y] = [Math.round(centre.x / TILE), Math.round(centre.y / TILE)];
    let tile = this.#tiles.get(keyOf({ x, y }));
    if (tile) return tile;
    const width = Math.max(0, ...this.walker.extraSpaces.map((extra) => Math.abs(extra.x) + Math.abs(extra.y)));
    const walls = board.walls.filter((wall) => isNear(wall, x * TILE, y * TILE, TILE / 2 + width + STEP_REACH));
    tile = { ...this.battle, teams: [], manifestations: [], board: { ...board, walls } };
    this.#tiles.set(keyOf({ x, y }), tile);
    return tile;
  }
}
