// The geometry of a map: squares or hexes, its edges and its walls. Who stands where is in battle.ts.

/** A square, or a hex in axial coordinates: `y` is its row, and each row starts half a hex further right. */
export interface Space {
  readonly x: number;
  readonly y: number;
}

/** A point on the map, measured in spaces. The centre of the space at 0, 0 is at 0.5, 0.5. */
export interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Wall {
  readonly from: Point;
  readonly to: Point;
}

export type Grid = "square" | "hex";

export interface Board {
  readonly grid: Grid;
  /** A space is on the map if its centre is within these. */
  readonly bounds: { readonly left: number; readonly top: number; readonly right: number; readonly bottom: number };
  readonly walls: readonly Wall[];
  /** Spaces that are taken by something that is no part of the battle. */
  readonly obstacles: readonly Space[];
}

/** Whatever can stand on a board. */
export interface Placed {
  /** Null when it is not on the map, or there is none. */
  readonly space: Space | null;
  /** The other spaces that a large token covers, as offsets from `space`. */
  readonly extraSpaces: readonly Space[];
}

const HEX_ROW_HEIGHT = Math.sqrt(3) / 2;
/** Tips a line that runs exactly between two hexes always the same way. */
const EPSILON = 1e-6;

const SQUARE_STEPS = [-1, 0, 1].flatMap((x) => [-1, 0, 1].map((y) => ({ x, y }))).filter(({ x, y }) => x || y);
/** The offsets of a space's neighbours. */
export const STEPS: Readonly<Record<Grid, readonly Space[]>> = {
  square: SQUARE_STEPS,
  hex: SQUARE_STEPS.filter(({ x, y }) => x !== y),
};

export function offset(space: Space, by: Space): Space {
  return { x: space.x + by.x, y: space.y + by.y };
}

/** Whether both coordinates are whole numbers. */
export function isSpace({ x, y }: Space): boolean {
  return Number.isInteger(x) && Number.isInteger(y);
}

export function sameSpace(one: Space, other: Space): boolean {
  return one.x === other.x && one.y === other.y;
}

/** In steps. On squares a diagonal is one step. */
export function distance(grid: Grid, from: Space, to: Space): number {
  const x = to.x - from.x;
  const y = to.y - from.y;
  return Math.max(Math.abs(x), Math.abs(y), grid === "hex" ? Math.abs(x + y) : 0);
}

/** All the spaces that something covers. */
export function spacesOf({ space, extraSpaces }: Placed): Space[] {
  return space ? [space, ...extraSpaces.map((extra) => offset(space, extra))] : [];
}

function distanceFromNearest(grid: Grid, spaces: readonly Space[], to: Space): number {
  return spaces.reduce((least, space) => Math.min(least, distance(grid, space, to)), Infinity);
}

/** From the nearest space that `placed` covers. Infinite if it is not on the map. */
export function distanceFrom(grid: Grid, placed: Placed, to: Space): number {
  const { space, extraSpaces } = placed;
  return space && extraSpaces.length === 0
    ? distance(grid, space, to)
    : distanceFromNearest(grid, spacesOf(placed), to);
}

function distanceBetweenNearest(grid: Grid, some: readonly Space[], others: readonly Space[]): number {
  return others.reduce((least, other) => Math.min(least, distanceFromNearest(grid, some, other)), Infinity);
}

/** Between the nearest spaces of the two. Infinite if either is not on the map. */
export function distanceBetween(grid: Grid, one: Placed, other: Placed): number {
  const { space, extraSpaces } = other;
  if (space && extraSpaces.length === 0) return distanceFrom(grid, one, space);
  return distanceBetweenNearest(grid, spacesOf(one), spacesOf(other));
}

/** The distance that a range must cover. Whatever is not on a map is beside everyone, and so always in range. */
export function gapBetween({ board }: { readonly board: Board | null }, one: Placed, other: Placed): number {
  return board && one.space && other.space ? distanceBetween(board.grid, one, other) : 0;
}

function centreX(grid: Grid, { x, y }: Space): number {
  return (grid === "hex" ? x + y / 2 : x) + 0.5;
}

function centreY(grid: Grid, { y }: Space): number {
  return (grid === "hex" ? y * HEX_ROW_HEIGHT : y) + 0.5;
}

export function centreOf(grid: Grid, space: Space): Point {
  return { x: centreX(grid, space), y: centreY(grid, space) };
}

/** Between two spaces' centres, as the crow flies. */
export function straightLength(grid: Grid, from: Space, to: Space): number {
  const [start, end] = [centreOf(grid, from), centreOf(grid, to)];
  return Math.hypot(end.x - start.x, end.y - start.y);
}

/** The nearest pair of spaces, one of each. Of pairs that are equally many steps apart, the straightest. */
export function nearestSpaces(grid: Grid, one: Placed, other: Placed): readonly [Space, Space] | null {
  if (!one.space || !other.space) return null;
  if (one.extraSpaces.length + other.extraSpaces.length === 0) return [one.space, other.space];
  const pairs = spacesOf(one).flatMap((from) => spacesOf(other).map((to) => [from, to] as const));
  return pairs.reduce((best, pair) => {
    const steps = distance(grid, ...pair) - distance(grid, ...best);
    return (steps || straightLength(grid, ...pair) - straightLength(grid, ...best)) < 0 ? pair : best;
  });
}

/** Which side of the line from `from` to `to` a point is on: -1, 1, or 0 for on the line. */
function sideOfLine({ from, to }: Wall, point: Point): number {
  return Math.sign((to.x - from.x) * (point.y - from.y) - (to.y - from.y) * (point.x - from.x));
}

/** Whether a wall stands between two spaces' centres. Brushing a wall's end counts, so no corner can be cut. */
export function crossesWall({ grid, walls }: Board, from: Space, to: Space): boolean {
  if (walls.length === 0) return false;
  const step = { from: centreOf(grid, from), to: centreOf(grid, to) };
  return walls.some(
    (wall) =>
      sideOfLine(wall, step.from) !== sideOfLine(wall, step.to) &&
      sideOfLine(step, wall.from) !== sideOfLine(step, wall.to),
  );
}

/** Whether a wall runs between any two neighbouring spaces of a large token. */
export function straddlesWall(board: Board, placed: Placed): boolean {
  const spaces = spacesOf(placed);
  return spaces.some((one, index) =>
    spaces.slice(index + 1).some((other) => distance(board.grid, one, other) === 1 && crossesWall(board, one, other)),
  );
}

export function isOnMap({ grid, bounds }: Board, space: Space): boolean {
  // No Point is made, since one fraction in any `{ x, y }` has V8 store every space's coordinates as boxed floats.
  const x = centreX(grid, space);
  const y = centreY(grid, space);
  return x >= bounds.left && x <= bounds.right && y >= bounds.top && y <= bounds.bottom;
}

/** Whether a space is on the map, and free of obstacles. */
export function isOpenGround(board: Board, space: Space): boolean {
  return isOnMap(board, space) && !board.obstacles.some((obstacle) => sameSpace(obstacle, space));
}

/** Rounds halves away from zero, so that a line looks the same in every direction. */
function roundOutwards(number: number): number {
  return (Math.sign(number) * Math.round(Math.abs(number))) | 0;
}

function nearestHex(x: number, y: number): Space {
  const [column, row, diagonal] = [roundOutwards(x), roundOutwards(y), roundOutwards(x + y)];
  const [columnError, rowError] = [Math.abs(column - x), Math.abs(row - y)];
  if (Math.abs(diagonal - x - y) > Math.max(columnError, rowError)) return { x: column, y: row };
  return columnError > rowError ? { x: diagonal - row, y: row } : { x: column, y: diagonal - column };
}

/** The space that a point is in. */
export function spaceAt(grid: Grid, { x, y }: Point): Space {
  if (grid === "square") return { x: Math.floor(x), y: Math.floor(y) };
  const row = (y - 0.5) / HEX_ROW_HEIGHT;
  return nearestHex(x - 0.5 - row / 2, row);
}

/** The offsets of the first `length` spaces on a straight line, in the direction from one space to another. */
export function straightLine(grid: Grid, from: Space, towards: Space, length: number): Space[] {
  const span = distance(grid, from, towards);
  const line: Space[] = [];
  for (let step = 1; step <= length && span > 0; step++) {
    const x = ((towards.x - from.x) * step) / span;
    const y = ((towards.y - from.y) * step) / span;
    line.push(grid === "hex" ? nearestHex(x + EPSILON, y + 2 * EPSILON) : { x: roundOutwards(x), y: roundOutwards(y) });
  }
  return line;
}

/** Every space that is at most `range` steps from something. */
export function spacesWithin(grid: Grid, placed: Placed, range: number): Space[] {
  const found: Space[] = [];
  const covered = spacesOf(placed);
  covered.forEach((own, index) => {
    for (let x = own.x - range; x <= own.x + range; x++) {
      for (let y = own.y - range; y <= own.y + range; y++) {
        // Each space is listed once, under the first covered space that reaches it.
        const space = { x, y };
        if (covered.findIndex((from) => distance(grid, from, space) <= range) === index) found.push(space);
      }
    }
  });
  return found;
}
