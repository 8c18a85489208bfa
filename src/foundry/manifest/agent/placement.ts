import type { Fields } from "../../../content/fields.ts";
import {
  type Board,
  crossesWall,
  distance,
  isOpenGround,
  type Placed,
  type Point,
  type Space,
  spacesOf,
  spacesWithin,
  straddlesWall,
  straightLength,
} from "../../../rules/manifest/board.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { footingBeside, footingOn, viewedLevel } from "../../core/compat.ts";
import { currentScene, modelAt, tokenOf } from "../../core/documents/lookup.ts";
import { askGM, type GmRequest } from "../../core/documents/relay.ts";
import { sideOf } from "../../core/documents/tracker.ts";
import { withWriteLock } from "../../core/documents/write-lock.ts";
import { boardOf, placeOf } from "../battle/board.ts";
import { SceneGrid } from "../battle/scene-grid.ts";
import { AgentModel } from "./model.ts";

/** How many spaces from its Agent a member may be put. */
const SEARCH_RADIUS = 8;

/** The space nearest to `centre` where a token of this shape fits, and that no wall cuts off from it. */
function nearestRoom(board: Board, centre: Space, { extraSpaces }: Placed): Space | undefined {
  const { grid } = board;
  const fits = (space: Space): boolean =>
    spacesOf({ space, extraSpaces }).every((one) => isOpenGround(board, one)) &&
    !straddlesWall(board, { space, extraSpaces }) &&
    !crossesWall(board, centre, space);
  const nearer = (one: Space, other: Space): number =>
    distance(grid, centre, one) - distance(grid, centre, other) ||
    straightLength(grid, centre, one) - straightLength(grid, centre, other) ||
    one.y - other.y;
  return spacesWithin(grid, { space: centre, extraSpaces: [] }, SEARCH_RADIUS).toSorted(nearer).find(fits);
}

/** The players' side starts on the left of the map, and their opponents on the right. */
function startingPixel({ dimensions }: Scene.Implementation, disposition: number): Point {
  const across = disposition === CONST.TOKEN_DISPOSITIONS.FRIENDLY ? 0.3 : 0.7;
  return { x: dimensions.sceneX + dimensions.sceneWidth * across, y: dimensions.sceneY + dimensions.sceneHeight / 2 };
}

/** Members stand beside their Agent, on its level. A team with no token of its Agent is put on `level`. */
function place({ parent: agent, members }: AgentModel, scene: Scene.Implementation, level: unknown): Promise<void> {
  return withWriteLock(async () => {
    const missing = [agent, ...members.map(({ parent }) => parent)].filter((actor) => !tokenOf(actor, scene));
    if (missing.length === 0) throw new Refusal("alreadyPlaced");
    const grid = new SceneGrid(scene);
    const leader = tokenOf(agent, scene);
    const disposition = Number(sideOf(agent));
    const centre = placeOf(leader).space ?? grid.spaceAt(startingPixel(scene, disposition));
    const data: Fields = {
      actorLink: true,
      disposition,
      ...(leader ? footingBeside(leader) : footingOn(scene, level)),
    };
    const tokens = await Promise.all(missing.map((actor) => actor.getTokenDocument(data, { parent: scene })));
    let board = boardOf(scene, tokens[0] ?? null);
    for (const token of tokens) {
      // Snapped anywhere at first, to learn which spaces it covers.
      const { x, y } = token.getSnappedPosition();
      token.updateSource({ x, y });
      const shape = placeOf(token);
      const space = nearestRoom(board, centre, shape);
      if (!space || !shape.space) throw new Refusal("noRoom");
      token.updateSource(grid.shift({ x, y }, shape.space, space));
      board = { ...board, obstacles: [...board.obstacles, ...spacesOf({ ...shape, space })] };
    }
    await scene.createEmbeddedDocuments(
      "Token",
      tokens.map((token) => token.toObject()),
    );
  });
}

/** The GM's side of `placeTeam`: a player's team, on a scene that is active or that its Agent already stands on. */
export async function placeOnRequest({ agent: uuid, scene: id, level }: GmRequest): Promise<void> {
  const agent = modelAt(String(uuid), AgentModel);
  const scene = game.scenes.get(String(id));
  if (!agent?.parent.hasPlayerOwner) throw new Refusal("targetGone");
  if (!scene || !(scene.active || tokenOf(agent.parent, scene))) throw new Refusal("noScene");
  await place(agent, scene, level);
}

/** Puts those of a team who are not yet on the map around their Agent. */
export async function placeTeam(agent: AgentModel): Promise<void> {
  const scene = currentScene();
  if (!scene) throw new Refusal("noScene");
  const level = viewedLevel();
  await (game.user.can("TOKEN_CREATE")
    ? place(agent, scene, level)
    : askGM("place", { agent: agent.parent.uuid, scene: scene.id, level }));
}
