// Spaces are named as on a chessboard, from A1 at the map's top left.
import { type Board, centreOf, isOnMap, type Space, spaceAt, spacesWithin } from "../../rules/manifest/board.ts";

/** A board as it is seen. The rules' hexes lie in rows, so those that lie in columns have their axes swapped. */
export interface Layout {
  readonly board: Board;
  readonly hasColumns: boolean;
}

/** A to Z, and then AA. */
function lettersFor(index: number): string {
  return (index >= 26 ? lettersFor(Math.floor(index / 26) - 1) : "") + String.fromCodePoint(65 + (index % 26));
}

export class SpaceNames {
  /** The first row, and the middle of the space that is furthest left, as the rules have them. */
  readonly #top: number;
  readonly #left: number;

  constructor(private readonly layout: Layout) {
    const { board } = layout;
    const space = spaceAt(board.grid, { x: board.bounds.left, y: board.bounds.top });
    const corner = spacesWithin(board.grid, { space, extraSpaces: [] }, 3).filter((one) => isOnMap(board, one));
    this.#top = Math.min(...corner.map(({ y }) => y));
    this.#left = Math.min(...corner.map((one) => centreOf(board.grid, one).x));
  }

  partsOf(space: Space): { readonly column: string; readonly row: string } {
    const along = Math.max(0, Math.floor(centreOf(this.layout.board.grid, space).x - this.#left));
    const across = Math.max(0, space.y - this.#top);
    const [column, row] = this.layout.hasColumns ? [across, along] : [along, across];
    return { column: lettersFor(column), row: String(row + 1) };
  }

  of(space: Space | null): string {
    if (!space) return "";
    const { column, row } = this.partsOf(space);
    return column + row;
  }
}
