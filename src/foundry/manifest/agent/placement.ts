import { type Board, crossesWall, distance, isOpenGround, type Space } from "../../../rules/manifest/board.ts";
import { Refusal } from "../../../rules/refusal.ts";
import { sameLevelAs } from "../../core/compat.ts";
import { currentScene, modelAt, tokenOf } from "../../core/documents/lookup.ts";
import { askGM, type GmRequest } from "../../core/documents/relay.ts";
import { sideOf } from "../../core/documents/tracker.ts";
import { withWriteLock } from "../../core/documents/write-lock.ts";
import { boardOf, spaceOf } from "../battle/board.ts";
import { AgentModel } from "./model.ts";

/** How many squares from its Agent a member may be put. */
const SEARCH_RADIUS = 8;

/** Free squares around a centre, nearest first, that no wall cuts off from it. */
function freeSquares(board: Board | null, centre: Space): Space[] {
  const side = 2 * SEARCH_RADIUS + 1;
  const remoteness = (square: Space): number =>
    distance("square", centre, square) + Math.hypot(square.x - centre.x, square.y - centre.y) / side;
  return Array.from({ length: side * side }, (_, index) => ({
    x: centre.x + (index % side) - SEARCH_RADIUS,
    y: centre.y + Math.floor(index / side) - SEARCH_RADIUS,
  }))
    .toSorted((one, other) => remoteness(one) - remoteness(other))
    .filter((square) => !board || (isOpenGround(board, square) && !crossesWall(board, centre, square)));
}

/** The players' side starts on the left of the map, and their opponents on the right. */
function startingSquare({ dimensions, grid }: Scene.Implementation, agent: Actor.Implementation): Space {
  const across = sideOf(agent) === String(CONST.TOKEN_DISPOSITIONS.FRIENDLY) ? 0.3 : 0.7;
  return {
    x: Math.floor((dimensions.sceneX + dimensions.sceneWidth * across) / grid.size),
    y: Math.floor((dimensions.sceneY + dimensions.sceneHeight / 2) / grid.size),
  };
}

function place({ parent: agent, members }: AgentModel, scene: Scene.Implementation): Promise<void> {
  return withWriteLock(async () => {
    const missing = [agent, ...members.map(({ parent }) => parent)].filter((actor) => !tokenOf(actor, scene));
    if (missing.length === 0) throw new Refusal("alreadyPlaced");
    const leader = tokenOf(agent, scene);
    const squares = freeSquares(boardOf(scene, leader), spaceOf(leader) ?? startingSquare(scene, agent));
    const tokens = missing.map(async (actor, index) => {
      const square = squares[index];
      if (!square) throw new Refusal("noRoom");
      const { size } = scene.grid;
      const data = { x: square.x * size, y: square.y * size, actorLink: true, ...sameLevelAs(leader) };
      return (await actor.getTokenDocument(data, { parent: scene })).toObject();
    });
    await scene.createEmbeddedDocuments("Token", await Promise.all(tokens));
  });
}

/** The GM's side of `placeTeam`: a player's team, on a scene that is active or that its Agent already stands on. */
export async function placeOnRequest({ agent: uuid, scene: id }: GmRequest): Promise<void> {
  const agent = modelAt(String(uuid), AgentModel);
  const scene = game.scenes.get(String(id));
  if (!agent?.parent.hasPlayerOwner) throw new Refusal("targetGone");
  if (!scene || !(scene.active || tokenOf(agent.parent, scene))) throw new Refusal("noScene");
  await place(agent, scene);
}

/** Puts those of a team who are not yet on the map around their Agent. */
export async function placeTeam(agent: AgentModel): Promise<void> {
  const scene = currentScene();
  if (!scene) throw new Refusal("noScene");
  await (game.user.can("TOKEN_CREATE")
    ? place(agent, scene)
    : askGM("place", { agent: agent.parent.uuid, scene: scene.id }));
}
