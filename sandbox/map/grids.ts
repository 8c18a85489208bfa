// A scene's grid: squares, the four layouts of hexes, or none.
import { CONST } from "../core/constants.ts";

const { GRIDLESS, SQUARE, HEXEVENR, HEXODDQ, HEXEVENQ } = CONST.GRID_TYPES;

export interface Point {
  x: number;
  y: number;
}

/** A space's row and column. */
export interface Offset {
  i: number;
  j: number;
}

type Coordinates = Point | Offset;

interface Cube {
  q: number;
  r: number;
  s: number;
}

export class SquareGrid {
  sizeX: number;
  sizeY: number;

  constructor(
    readonly type: number,
    readonly size: number,
    readonly distance: number,
  ) {
    this.sizeX = this.sizeY = size;
  }

  get isGridless(): boolean {
    return this.type === GRIDLESS;
  }

  get isSquare(): boolean {
    return this.type === SQUARE;
  }

  get isHexagonal(): boolean {
    return this.type > SQUARE;
  }

  getOffset(at: Coordinates): Offset {
    return "i" in at ? { i: at.i, j: at.j } : { i: Math.floor(at.y / this.size), j: Math.floor(at.x / this.size) };
  }

  getCenterPoint(at: Coordinates): Point {
    const { i, j } = this.getOffset(at);
    return { x: (j + 0.5) * this.size, y: (i + 0.5) * this.size };
  }

  getTopLeftPoint(at: Coordinates): Point {
    const { x, y } = this.getCenterPoint(at);
    return { x: x - this.sizeX / 2, y: y - this.sizeY / 2 };
  }

  getVertices(at: Coordinates): Point[] {
    return this._polygon(at, 4, Math.PI / 4);
  }

  /** Measures a path between the spaces that contain its points. A diagonal step costs one. */
  measurePath(points: Point[]): { distance: number; spaces: number; cost: number } {
    const length = points.reduce((sum, to, index) => sum + this._steps(points[index - 1] ?? to, to), 0);
    const distance = length * this.distance;
    return { distance, cost: distance, spaces: this.isGridless ? 0 : length };
  }

  /** The smallest width and height, in pixels, after which the grid repeats. */
  get _period(): Point {
    return { x: this.size, y: this.size };
  }

  protected _steps(from: Point, to: Point): number {
    const [one, other] = [this.getOffset(from), this.getOffset(to)];
    return Math.max(Math.abs(one.i - other.i), Math.abs(one.j - other.j));
  }

  protected _polygon(at: Coordinates, sides: number, firstAngle: number): Point[] {
    const { x, y } = this.getCenterPoint(at);
    const radius = this.size / 2 / Math.cos(Math.PI / sides);
    return Array.from({ length: sides }, (_, index) => {
      const angle = Math.PI + firstAngle + (2 * Math.PI * index) / sides;
      return { x: x + radius * Math.cos(angle), y: y + radius * Math.sin(angle) };
    });
  }
}

/** With no grid, each pixel is a space of its own. */
class GridlessGrid extends SquareGrid {
  override getOffset(at: Coordinates): Offset {
    return "i" in at ? { i: at.i, j: at.j } : { i: Math.floor(at.y), j: Math.floor(at.x) };
  }

  override getCenterPoint(at: Coordinates): Point {
    return "i" in at ? { x: at.j, y: at.i } : { x: at.x, y: at.y };
  }

  override getTopLeftPoint(at: Coordinates): Point {
    return this.getCenterPoint(at);
  }

  override getVertices(): Point[] {
    return [];
  }

  protected override _steps(from: Point, to: Point): number {
    return Math.hypot(to.x - from.x, to.y - from.y) / this.size;
  }
}

/** `size` is the distance between neighbours' centres. A line is a row, or on a grid of columns a column. */
export class HexagonalGrid extends SquareGrid {
  readonly columns = this.type === HEXODDQ || this.type === HEXEVENQ;
  readonly even = this.type === HEXEVENR || this.type === HEXEVENQ;
  /** From a hex's corner to the opposite one. */
  readonly _long = (2 * this.size) / Math.sqrt(3);
  override sizeX = this.columns ? this._long : this.size;
  override sizeY = this.columns ? this.size : this._long;

  override getOffset(at: Coordinates): Offset {
    if ("i" in at) return { i: at.i, j: at.j };
    const { x: along, y: across } = this._turned(at);
    const first = Math.floor((across - this._long / 2) / (0.75 * this._long));
    const nearestIn = (line: number): Offset => this._offset(line, Math.floor(along / this.size - this._indent(line)));
    const remoteness = (offset: Offset): number => {
      const { x, y } = this.getCenterPoint(offset);
      return Math.hypot(x - at.x, y - at.y);
    };
    const [one, other] = [nearestIn(first), nearestIn(first + 1)];
    return remoteness(one) <= remoteness(other) ? one : other;
  }

  override getCenterPoint(at: Coordinates): Point {
    const [line, place] = this._lineAndPlace(this.getOffset(at));
    return this._turned({ x: (place + 0.5 + this._indent(line)) * this.size, y: (0.75 * line + 0.5) * this._long });
  }

  override getVertices(at: Coordinates): Point[] {
    return this._polygon(at, 6, this.columns ? 0 : Math.PI / 2);
  }

  offsetToCube(offset: Offset): Cube {
    const [line, place] = this._lineAndPlace(offset);
    const slanted = place - (this.even ? Math.ceil(line / 2) : Math.floor(line / 2));
    const [q, r] = this.columns ? [line, slanted] : [slanted, line];
    return { q, r, s: 0 - q - r };
  }

  override get _period(): Point {
    return this._turned({ x: this.size, y: 1.5 * this._long });
  }

  /** Swaps the axes on a grid of columns, so that all else is written for rows. */
  _turned({ x, y }: Point): Point {
    return this.columns ? { x: y, y: x } : { x, y };
  }

  protected override _steps(from: Point, to: Point): number {
    const [one, other] = [this.offsetToCube(this.getOffset(from)), this.offsetToCube(this.getOffset(to))];
    return Math.max(Math.abs(one.q - other.q), Math.abs(one.r - other.r), Math.abs(one.s - other.s));
  }

  private _indent(line: number): number {
    return (line % 2 === 0) === this.even ? 0.5 : 0;
  }

  private _lineAndPlace({ i, j }: Offset): [number, number] {
    return this.columns ? [j, i] : [i, j];
  }

  private _offset(line: number, place: number): Offset {
    return this.columns ? { i: place, j: line } : { i: line, j: place };
  }
}

export function gridOf({ type, size, distance }: Pick<SquareGrid, "type" | "size" | "distance">): SquareGrid {
  const Grid = type === GRIDLESS ? GridlessGrid : type === SQUARE ? SquareGrid : HexagonalGrid;
  return new Grid(type, size, distance);
}
