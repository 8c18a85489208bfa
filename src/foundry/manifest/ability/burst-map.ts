// The small map in an ability's dialog, on which a click moves the burst.
import { reachOf } from "../../../rules/manifest/aim.ts";
import {
  distance,
  distanceFrom,
  type Grid,
  isOnMap,
  sameSpace,
  spacesOf,
  spacesWithin,
} from "../../../rules/manifest/board.ts";
import { tokensInSight } from "../../core/documents/lookup.ts";
import { t } from "../../core/text/translate.ts";
import { placeOf, takesUpSpace } from "../battle/board.ts";
import type { UsePlan } from "./plan.ts";

/** The most spaces that the map shows on each side of the user. */
const MAP_REACH = 8;

/** Lengths are in spaces. */
export interface BurstMap {
  readonly layout: Grid;
  readonly width: number;
  readonly height: number;
  readonly cells: readonly {
    readonly left: number;
    readonly top: number;
    readonly value: string;
    readonly img: string | null;
    readonly label: string;
    readonly inRange: boolean;
    readonly caught: boolean;
    readonly checked: boolean;
  }[];
}

export function burstMap({ table, user, centre, choices: { ability } }: UsePlan): BurstMap | null {
  const { grid, scene, battle } = table;
  const { board } = battle;
  if (!user.space || !grid || !scene || !board || !ability?.burst) return null;
  const { range, burst } = reachOf(user, ability.state);
  const home = grid.cellOf(user.space);
  const occupants = tokensInSight()
    .filter((token) => table.isOnBoard(token) && takesUpSpace(token))
    .flatMap((token) => spacesOf(placeOf(token)).map((space) => [`${space.x},${space.y}`, token] as const));
  const tokenOn = new Map(occupants);
  const shown = spacesWithin(board.grid, user, Math.min(MAP_REACH, range + burst))
    .filter((space) => isOnMap(board, space) || distanceFrom(board.grid, user, space) === 0)
    .map((space) => ({ space, cell: grid.cellOf(space), pixel: grid.pixelOf(space) }))
    .toSorted((one, other) => one.cell.y - other.cell.y || one.cell.x - other.cell.x);
  const fromEdge = (axis: "x" | "y"): number[] => {
    const edge = Math.min(...shown.map(({ pixel }) => pixel[axis]));
    return shown.map(({ pixel }) => (pixel[axis] - edge) / scene.grid.size);
  };
  const [lefts, tops] = [fromEdge("x"), fromEdge("y")];
  const cells = shown.map(({ space, cell }, index) => {
    const token = tokenOn.get(`${space.x},${space.y}`);
    return {
      left: lefts[index] ?? 0,
      top: tops[index] ?? 0,
      value: `${cell.x},${cell.y}`,
      img: token?.texture.src ?? null,
      label: token?.name ?? t("Use.square", { across: cell.x - home.x, down: cell.y - home.y }),
      inRange: distanceFrom(board.grid, user, space) <= range,
      caught: centre !== null && distance(board.grid, centre, space) <= burst,
      checked: centre !== null && sameSpace(centre, space),
    };
  });
  return { layout: grid.kind, width: Math.max(...lefts) + 1, height: Math.max(...tops) + 1, cells };
}
