// The small map in an ability's dialog, on which a click moves the burst or turns the line.
import { isArea } from "../../../rules/manifest/ability.ts";
import { lineThrough, reachOf } from "../../../rules/manifest/aim.ts";
import {
  distanceFrom,
  type Grid,
  isOnMap,
  type Point,
  sameSpace,
  type Space,
  spacesOf,
  spacesWithin,
  type Wall,
} from "../../../rules/manifest/board.ts";
import { tokensInSight } from "../../core/documents/lookup.ts";
import { t } from "../../core/text/translate.ts";
import { placeOf, takesUpSpace } from "../battle/board.ts";
import type { UsePlan } from "./plan.ts";

/** The most spaces that the map shows on each side of the user. */
const MAP_REACH = 8;

interface Box {
  readonly left: number;
  readonly top: number;
  readonly width: number;
  readonly height: number;
}

/** Lengths are in spaces. */
export interface BurstMap {
  readonly legend: string;
  readonly layout: Grid;
  readonly width: number;
  readonly height: number;
  readonly cells: readonly {
    readonly left: number;
    readonly top: number;
    readonly value: string;
    readonly isTaken: boolean;
    readonly label: string;
    readonly inRange: boolean;
    readonly caught: boolean;
    readonly checked: boolean;
  }[];
  /** One picture for each token, over as much of it as the map shows. */
  readonly tokens: readonly (Box & { readonly img: string })[];
  readonly walls: readonly Wall[];
}

/** The box around some spaces, given by their top left corners. */
function boxAround(corners: readonly Point[]): Box {
  const [xs, ys] = [corners.map(({ x }) => x), corners.map(({ y }) => y)];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  return { left, top, width: Math.max(...xs) - left + 1, height: Math.max(...ys) - top + 1 };
}

function mayCross({ from, to }: Wall, { width, height }: Box): boolean {
  const spans = (axis: keyof Point, length: number): boolean =>
    Math.max(from[axis], to[axis]) >= 0 && Math.min(from[axis], to[axis]) <= length;
  return spans("x", width) && spans("y", height);
}

export function burstMap({ table, user, centre, choices: { ability } }: UsePlan): BurstMap | null {
  const { grid, scene, battle } = table;
  const { board } = battle;
  if (!user.space || !grid || !scene || !board || !ability || !isArea(ability)) return null;
  const { range, burst } = reachOf(battle.rules, user, ability.state);
  const area = (middle: Space): Space[] =>
    burst > 0
      ? spacesWithin(board.grid, { space: middle, extraSpaces: [] }, burst)
      : lineThrough(board.grid, user, middle, range);
  const caught = centre ? area(centre) : [];
  const home = grid.cellOf(user.space);
  const occupants = tokensInSight()
    .filter((token) => table.isOnBoard(token) && takesUpSpace(token))
    .flatMap((token) => spacesOf(placeOf(token)).map((space) => [`${space.x},${space.y}`, token] as const));
  const tokenOn = new Map(occupants);
  const shown = spacesWithin(board.grid, user, Math.min(MAP_REACH, range + burst))
    .filter((space) => isOnMap(board, space) || distanceFrom(board.grid, user, space) === 0)
    .map((space) => ({
      space,
      cell: grid.cellOf(space),
      pixel: grid.pixelOf(space),
      token: tokenOn.get(`${space.x},${space.y}`),
    }))
    .toSorted((one, other) => one.cell.y - other.cell.y || one.cell.x - other.cell.x);
  const { size } = scene.grid;
  const first = boxAround(shown.map(({ pixel }) => pixel));
  const drawn = ({ x, y }: Point): Point => ({ x: (x - first.left) / size + 0.5, y: (y - first.top) / size + 0.5 });
  const boxOf = (some: typeof shown): Box =>
    boxAround(some.map(({ pixel }) => drawn(pixel)).map(({ x, y }) => ({ x: x - 0.5, y: y - 0.5 })));
  const whole = boxOf(shown);
  const cells = shown.map((one) => {
    const { space, cell, token } = one;
    return {
      ...boxOf([one]),
      value: `${cell.x},${cell.y}`,
      isTaken: Boolean(token),
      label:
        token && !token.isSecret ? token.name : t("Use.square", { across: cell.x - home.x, down: cell.y - home.y }),
      inRange: distanceFrom(board.grid, user, space) <= range,
      caught: caught.some((other) => sameSpace(other, space)),
      checked: centre !== null && sameSpace(centre, space),
    };
  });
  const tokens = [...new Set(shown.flatMap(({ token }) => token ?? []))].map((token) => ({
    ...boxOf(shown.filter((one) => one.token === token)),
    img: token.texture.src ?? "",
  }));
  // To a player, the walls would lay out rooms that nobody has entered.
  const walls = (game.user.isGM ? board.walls : [])
    .map(({ from, to }) => ({ from: drawn(grid.pixelAt(from)), to: drawn(grid.pixelAt(to)) }))
    .filter((wall) => mayCross(wall, whole));
  const legend = t(burst > 0 ? "Use.centre" : "Use.direction");
  return { legend, layout: grid.kind, width: whole.width, height: whole.height, cells, tokens, walls };
}
