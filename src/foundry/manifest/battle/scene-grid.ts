import { centreOf, type Grid, type Point, type Space, spaceAt } from "../../../rules/manifest/board.ts";

/** A space as Foundry counts it: `x` is its column in the scene, and `y` its row. On squares the rules count alike. */
export type Cell = Space;

/**
 * Converts between a scene's pixels and the spaces of the rules. The rules' hexes lie in rows, so a grid of columns has
 * its axes swapped. A scene with no grid is measured in squares of its grid size.
 */
export class SceneGrid {
  readonly kind: Grid;
  readonly hasColumns: boolean;
  readonly #grid: foundry.grid.BaseGrid;
  /** The pixel at the centre of the space 0, 0. */
  readonly #origin: Point;

  constructor({ grid }: Scene.Implementation) {
    this.kind = grid.isHexagonal ? "hex" : "square";
    this.hasColumns = "columns" in grid && grid.columns === true;
    this.#grid = grid;
    this.#origin = grid.isHexagonal ? grid.getCenterPoint({ i: 0, j: 0 }) : { x: grid.size / 2, y: grid.size / 2 };
  }

  /** A pixel as a point on the board. */
  pointAt({ x, y }: Point): Point {
    const { size } = this.#grid;
    return this.#swapped({ x: (x - this.#origin.x) / size + 0.5, y: (y - this.#origin.y) / size + 0.5 });
  }

  spaceAt(pixel: Point): Space {
    return spaceAt(this.kind, this.pointAt(pixel));
  }

  /** The pixel at the centre of a space. */
  pixelOf(space: Space): Point {
    return this.pixelAt(centreOf(this.kind, space));
  }

  /** A point on the board as a pixel. */
  pixelAt(point: Point): Point {
    const { size } = this.#grid;
    const { x, y } = this.#swapped(point);
    return { x: this.#origin.x + (x - 0.5) * size, y: this.#origin.y + (y - 0.5) * size };
  }

  /** Where a token at `position` stands once it has gone from one space to another, in whole pixels. */
  shift(position: Point, from: Space, to: Space): Point {
    const [start, end] = [this.pixelOf(from), this.pixelOf(to)];
    const along = (axis: keyof Point): number => position[axis] + Math.round(end[axis]) - Math.round(start[axis]);
    return { x: along("x"), y: along("y") };
  }

  cellOf(space: Space): Cell {
    if (this.kind === "square") return space;
    const { i, j } = this.#grid.getOffset(this.pixelOf(space));
    return { x: j, y: i };
  }

  spaceOfCell(cell: Cell): Space {
    return this.kind === "square" ? cell : this.spaceAt(this.#grid.getCenterPoint({ i: cell.y, j: cell.x }));
  }

  #swapped({ x, y }: Point): Point {
    return this.hasColumns ? { x: y, y: x } : { x, y };
  }
}
