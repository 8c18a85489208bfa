// Lays a board out for the component `battle-map`. All lengths are in spaces, from the top left of what is shown.
import { type Layout, SpaceNames } from "../../../lab/manifest/space-names.ts";
import {
  centreOf,
  type Grid,
  isOnMap,
  type Placed,
  type Point,
  type Space,
  spaceAt,
  spacesOf,
} from "../../../rules/manifest/board.ts";
import { sum } from "../../../rules/numbers.ts";

/** How many spaces are shown around those of interest. */
const MARGIN = 2;
const HEX_RADIUS = 1 / Math.sqrt(3);

/** A space's corners, from its centre. */
const CORNERS: Readonly<Record<Grid, readonly Point[]>> = {
  square: [
    { x: -0.5, y: -0.5 },
    { x: 0.5, y: -0.5 },
    { x: 0.5, y: 0.5 },
    { x: -0.5, y: 0.5 },
  ],
  hex: [0, 1, 2, 3, 4, 5].map((corner) => ({
    x: HEX_RADIUS * Math.sin((corner * Math.PI) / 3),
    y: HEX_RADIUS * Math.cos((corner * Math.PI) / 3),
  })),
};

/** The context of the component `map-token`. */
export interface TokenLook {
  readonly name: string;
  /** A letter or two. */
  readonly mark: string;
  /** The first side's tokens are round and filled, and the second's square and open. */
  readonly side: number;
  /** Null for an Agent. */
  readonly lp: number | null;
  readonly isActing?: boolean;
}

/** What one drawing shows, besides the ground and its walls. */
export interface MapContents {
  readonly label: string;
  readonly tokens: readonly (TokenLook & Placed)[];
  /** Each is drawn as a dotted line that ends at its last space. */
  readonly trails: readonly (readonly Space[])[];
  /** Each is drawn as a solid line, from an attacker to what it aims at. */
  readonly aims: readonly (readonly Space[])[];
  readonly burst: readonly Space[];
}

type Paths = Readonly<Record<"ground" | "obstacles" | "walls" | "burst" | "trails" | "aims", string>>;

/** The context of the component `battle-map`. */
export interface MapView {
  readonly label: string;
  readonly width: number;
  readonly height: number;
  /** As SVG path data. */
  readonly paths: Paths;
  readonly columns: readonly { readonly name: string; readonly at: number }[];
  readonly rows: MapView["columns"];
  /** `footprint` is the path of the spaces that a large token covers. */
  readonly tokens: readonly (TokenLook & Point & { readonly size: number; readonly footprint: string })[];
}

function extentOf(points: readonly Point[], margin = 0): Layout["board"]["bounds"] {
  const least = (value: (point: Point) => number): number =>
    points.reduce((found, point) => Math.min(found, value(point)), Infinity) - margin;
  const [left, top] = [least(({ x }) => x), least(({ y }) => y)];
  return { left, top, right: -least(({ x }) => -x), bottom: -least(({ y }) => -y) };
}

/** The spaces of the map that lie in a rectangle around these. */
function spacesAround({ board }: Layout, spaces: readonly Space[]): Space[] {
  const { grid } = board;
  const centres = spaces.map((space) => centreOf(grid, space));
  const bounds = extentOf(centres, MARGIN + 0.1);
  const corner = spaceAt(grid, { x: bounds.left, y: bounds.top });
  const last = spaceAt(grid, { x: bounds.right, y: bounds.bottom });
  const found = [];
  for (let y = corner.y; y <= last.y; y++) {
    const first = Math.floor(bounds.left - centreOf(grid, { x: 0, y }).x);
    for (let x = first; x <= first + bounds.right - bounds.left + 1; x++) found.push({ x, y });
  }
  return found.filter((space) => isOnMap(board, space) && isOnMap({ ...board, bounds }, space));
}

/** One part of one board, which can be drawn many times with different things on it. */
export class MapDrawing {
  readonly #grid: Grid;
  readonly #origin: Point;
  readonly #fixed: Pick<MapView, "width" | "height" | "columns" | "rows">;
  readonly #scenery: Pick<Paths, "ground" | "obstacles" | "walls">;

  /** Only the part of the map around `ofInterest` is shown, so that a fight in one corner of it stays legible. */
  constructor(
    private readonly layout: Layout,
    ofInterest: readonly Space[],
  ) {
    const { grid, obstacles, walls } = layout.board;
    this.#grid = grid;
    const shown = spacesAround(layout, ofInterest);
    const { left, top, right, bottom } = extentOf(shown.flatMap((space) => this.#cornersOf(space)));
    this.#origin = { x: left, y: top };
    const { x: width, y: height } = this.#drawn({ x: right, y: bottom });
    this.#fixed = { width, height, columns: this.#ruler(shown, "column"), rows: this.#ruler(shown, "row") };
    this.#scenery = {
      ground: this.#areaPath(shown),
      obstacles: this.#areaPath(obstacles),
      walls: walls.map(({ from, to }) => this.#linePath([from, to])).join(""),
    };
  }

  draw({ label, tokens, trails, aims, burst }: MapContents): MapView {
    const linesPath = (lines: MapContents["trails"]): string =>
      lines.map((line) => this.#linePath(line.map((space) => centreOf(this.#grid, space)))).join("");
    return {
      ...this.#fixed,
      label,
      paths: { ...this.#scenery, burst: this.#areaPath(burst), trails: linesPath(trails), aims: linesPath(aims) },
      tokens: tokens.filter(({ space }) => space).map((token) => this.#placeToken(token)),
    };
  }

  #placeToken(token: TokenLook & Placed): MapView["tokens"][number] {
    const spaces = spacesOf(token);
    const { left, top, right, bottom } = extentOf(spaces.map((space) => centreOf(this.#grid, space)));
    const size = 1 + Math.min(right - left, bottom - top) * (this.#grid === "hex" ? 0.6 : 1);
    return { ...token, ...this.#middleOf(spaces), size, footprint: spaces.length > 1 ? this.#areaPath(spaces) : "" };
  }

  /** Each name is set level with the middle of the spaces that bear it. */
  #ruler(shown: readonly Space[], kind: "column" | "row"): MapView["columns"] {
    const names = new SpaceNames(this.layout);
    const byName = new Map<string, Space[]>();
    for (const space of shown) {
      const name = names.partsOf(space)[kind];
      byName.set(name, [...(byName.get(name) ?? []), space]);
    }
    return [...byName].map(([name, spaces]) => ({ name, at: this.#middleOf(spaces)[kind === "column" ? "x" : "y"] }));
  }

  #middleOf(spaces: readonly Space[]): Point {
    const centres = spaces.map((space) => centreOf(this.#grid, space));
    const mean = (axis: keyof Point): number => sum(centres.map((centre) => centre[axis])) / centres.length;
    return this.#drawn({ x: mean("x"), y: mean("y") });
  }

  #cornersOf(space: Space): Point[] {
    const centre = centreOf(this.#grid, space);
    return CORNERS[this.#grid].map(({ x, y }) => ({ x: centre.x + x, y: centre.y + y }));
  }

  #areaPath(spaces: readonly Space[]): string {
    return spaces.map((space) => `${this.#linePath(this.#cornersOf(space))}Z`).join("");
  }

  #linePath(points: readonly Point[]): string {
    const drawn = points.map((point) => this.#drawn(point));
    return `M${drawn.map(({ x, y }) => `${x} ${y}`).join("L")}`;
  }

  /** Where a point of the board is drawn. */
  #drawn(point: Point): Point {
    const along = (axis: keyof Point): number => Math.round(100 * (point[axis] - this.#origin[axis])) / 100;
    return this.layout.hasColumns ? { x: along("y"), y: along("x") } : { x: along("x"), y: along("y") };
  }
}
