// Reads a scene into the board that the rules play on.
import { type Board, type Placed, type Point, type Space, spacesOf } from "../../../rules/manifest/board.ts";
import { isOnLevelOf } from "../../core/compat.ts";
import { ManifestationModel } from "../manifestation/model.ts";
import { SceneGrid } from "./scene-grid.ts";

const OFF_THE_MAP: Placed = { space: null, extraSpaces: [] };

/** The columns or the rows that a token covers. Both arguments are in squares. */
function squaresAlong(start: number, length: number): number[] {
  const count = Math.max(1, Math.round(length));
  const first = Math.round(start + (length - count) / 2);
  return Array.from({ length: count }, (_, index) => first + index);
}

/** Pixels, one in each space that a token covers. While a token slides, only its source says where it will stand. */
function coveredPixels(token: TokenDocument.Implementation, { grid }: Scene.Implementation): Point[] {
  const { x, y, width, height } = token._source;
  if (width > 1 || height > 1) {
    const middles = (start: number, length: number): number[] =>
      squaresAlong(start / grid.size, length).map((square) => (square + 0.5) * grid.size);
    const pixels = grid.isHexagonal
      ? token.getOccupiedGridSpaceOffsets({ x, y, width, height }).map(({ i, j }) => grid.getCenterPoint({ i, j }))
      : middles(y, height).flatMap((row) => middles(x, width).map((column) => ({ x: column, y: row })));
    if (pixels.length > 0) return pixels;
  }
  return [token.getCenterPoint({ x, y, width, height })];
}

/** The spaces that a token covers, or those that it would if it stood at `at`. */
export function placeOf(token: TokenDocument.Implementation | null | undefined, at?: Point): Placed {
  if (!token?.parent) return OFF_THE_MAP;
  const grid = new SceneGrid(token.parent);
  const by = at ? { x: at.x - token._source.x, y: at.y - token._source.y } : { x: 0, y: 0 };
  const spaces = coveredPixels(token, token.parent).map(({ x, y }) => grid.spaceAt({ x: x + by.x, y: y + by.y }));
  // On v14 a tall token has each space once for every layer.
  const [space, ...others] = new Map(spaces.map((one): [string, Space] => [`${one.x},${one.y}`, one])).values();
  return space ? { space, extraSpaces: others.map(({ x, y }) => ({ x: x - space.x, y: y - space.y })) } : OFF_THE_MAP;
}

function blocksMovement({ move, door, ds }: WallDocument.Implementation): boolean {
  const isOpen = door !== CONST.WALL_DOOR_TYPES.NONE && ds === CONST.WALL_DOOR_STATES.OPEN;
  return move !== CONST.WALL_MOVEMENT_TYPES.NONE && !isOpen;
}

/** One that has fallen, or waits to be brought on, is in nobody's way. */
export function takesUpSpace({ actor }: TokenDocument.Implementation): boolean {
  const system: unknown = actor?.system;
  return !(system instanceof ManifestationModel) || system.isInPlay;
}

/**
 * The level of the scene that `viewer` is on. Every token there is an obstacle but those of the battle's own `units`,
 * whose places the rules keep.
 */
export function boardOf(
  scene: Scene.Implementation,
  viewer: TokenDocument.Implementation | null,
  units: ReadonlySet<unknown> = new Set(),
): Board {
  const grid = new SceneGrid(scene);
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const point = (x: number, y: number): Point => grid.pointAt({ x, y });
  // A pixel inside the edges, so that a hex which they cut in half is off the map.
  const [near, far] = [point(sceneX + 1, sceneY + 1), point(sceneX + sceneWidth - 1, sceneY + sceneHeight - 1)];
  return {
    grid: grid.kind,
    bounds: { left: near.x, top: near.y, right: far.x, bottom: far.y },
    walls: scene.walls
      .filter((wall) => blocksMovement(wall) && isOnLevelOf(viewer, wall))
      .map(({ c }) => ({ from: point(c[0], c[1]), to: point(c[2], c[3]) })),
    obstacles: scene.tokens
      .filter((token) => !units.has(token) && isOnLevelOf(viewer, token) && takesUpSpace(token))
      .flatMap((token) => spacesOf(placeOf(token))),
  };
}
