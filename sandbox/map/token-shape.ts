// How large a token is in pixels, and which spaces its shape covers.
import { CONST } from "../core/constants.ts";
import { HexagonalGrid, type Point, type SquareGrid } from "./grids.ts";

const { ELLIPSE_2, TRAPEZOID_2 } = CONST.TOKEN_SHAPES;

/** The width and height are in spaces. */
export interface Dimensions {
  width: number;
  height: number;
  shape: number;
}

function count(length: number): number[] {
  return Array.from({ length: Math.max(1, Math.round(length)) }, (_, index) => index);
}

export function sizeInPixels(grid: SquareGrid, { width, height }: Dimensions): Point {
  if (!(grid instanceof HexagonalGrid)) return { x: width * grid.size, y: height * grid.size };
  const { x: along, y: lines } = grid._turned({ x: width, y: height });
  // Each line of hexes tucks a quarter of its depth into the one before.
  return grid._turned({ x: along * grid.size, y: Math.min(lines, 0.75 * lines + 0.25) * grid._long });
}

/** How many hexes shorter than the longest one line of a shape is. A shape's second variant is its first, flipped. */
function shortfall(shape: number, line: number, lines: number): number {
  const isFlipped = shape % 2 === 1;
  const own = isFlipped ? lines - 1 - line : line;
  if (shape <= ELLIPSE_2) return Math.abs(own - Math.floor(lines / 2));
  return shape <= TRAPEZOID_2 ? own : own % 2;
}

/** The centres of the spaces that a token covers, in pixels from its own centre. */
export function coveredCentres(grid: SquareGrid, { width, height, shape }: Dimensions): Point[] {
  const centred = (length: number): number[] => count(length).map((index, _, all) => index - (all.length - 1) / 2);
  if (!(grid instanceof HexagonalGrid))
    return centred(height).flatMap((y) => centred(width).map((x) => ({ x: x * grid.size, y: y * grid.size })));
  const { x: along, y: lines } = grid._turned({ x: width, y: height });
  return centred(lines).flatMap((y, line, all) =>
    centred(along - shortfall(shape, line, all.length)).map((x) =>
      grid._turned({ x: x * grid.size, y: y * 0.75 * grid._long }),
    ),
  );
}
