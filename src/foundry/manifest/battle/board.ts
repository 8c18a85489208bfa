// Reads a scene into the board that the rules play on.
import type { Board, Point, Space } from "../../../rules/manifest/board.ts";
import { isOnLevelOf } from "../../core/compat.ts";
import { ManifestationModel } from "../manifestation/model.ts";

/** A hex grid is not read yet, so range and pushes are left to the table there. */
function hasSquares(scene: Scene.Implementation | null): scene is Scene.Implementation {
  return scene !== null && scene.grid.type <= CONST.GRID_TYPES.SQUARE;
}

/** The square under a token's centre, or the one that would be if it stood at `at`. */
export function spaceOf(token: TokenDocument.Implementation | null | undefined, at?: Point): Space | null {
  if (!token || !hasSquares(token.parent)) return null;
  const { size } = token.parent.grid;
  // While a token slides, only its source says where it is going to stand.
  const { x, y } = at ?? token._source;
  return { x: Math.floor(x / size + token._source.width / 2), y: Math.floor(y / size + token._source.height / 2) };
}

function blocksMovement({ move, door, ds }: WallDocument.Implementation): boolean {
  const isOpen = door !== CONST.WALL_DOOR_TYPES.NONE && ds === CONST.WALL_DOOR_STATES.OPEN;
  return move !== CONST.WALL_MOVEMENT_TYPES.NONE && !isOpen;
}

function takesUpSpace({ actor }: TokenDocument.Implementation): boolean {
  const system: unknown = actor?.system;
  return !(system instanceof ManifestationModel) || system.isInPlay;
}

/**
 * The level of the scene that `viewer` is on. Every token there is an obstacle but those of the battle's own `units`,
 * whose places the rules keep.
 */
export function boardOf(
  scene: Scene.Implementation | null,
  viewer: TokenDocument.Implementation | null,
  units: ReadonlySet<unknown> = new Set(),
): Board | null {
  if (!hasSquares(scene)) return null;
  const { size } = scene.grid;
  const { sceneX, sceneY, sceneWidth, sceneHeight } = scene.dimensions;
  const point = (x: number, y: number): Point => ({ x: x / size, y: y / size });
  const [near, far] = [point(sceneX, sceneY), point(sceneX + sceneWidth, sceneY + sceneHeight)];
  return {
    grid: "square",
    bounds: { left: near.x, top: near.y, right: far.x, bottom: far.y },
    walls: scene.walls
      .filter((wall) => blocksMovement(wall) && isOnLevelOf(viewer, wall))
      .map(({ c }) => ({ from: point(c[0], c[1]), to: point(c[2], c[3]) })),
    obstacles: scene.tokens
      .filter((token) => !units.has(token) && isOnLevelOf(viewer, token) && takesUpSpace(token))
      .flatMap((token) => spaceOf(token) ?? []),
  };
}
