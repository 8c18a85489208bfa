// Checks the team mark, walking and pushing on a scene of the self-check's own, which the GM views meanwhile.
import { valueAt } from "../../../rules/changes.ts";
import { diceToThrow } from "../../../rules/manifest/engine.ts";
import { resultsOf } from "../../core/cards/follow-ups.ts";
import { undo } from "../../core/cards/receipts.ts";
import { footingOn } from "../../core/compat.ts";
import { tokenOf } from "../../core/documents/lookup.ts";
import { withWriteLock } from "../../core/documents/write-lock.ts";
import { writeWithoutCard } from "../../core/documents/writer.ts";
import { isGameInPlay } from "../../core/games-in-play.ts";
import { sleep } from "../../core/sleep.ts";
import { followRoute } from "../../shared/program/walk.ts";
import { assert, rollAndCheck, type SelfCheckRun } from "../../shared/self-check/run.ts";
import { currentRules } from "../rules/setting.ts";
import { markOn } from "../team-marks/draw.ts";
import { Table } from "./table.ts";

const SQUARE = 100;
/** In squares from the left: the Agent walks from 0 to 1, and pushes one who stands on 2 until the wall stops it. */
const WALL = 5;

async function setScene(run: SelfCheckRun): Promise<void> {
  const walls = [{ c: [WALL * SQUARE, 0, WALL * SQUARE, 3 * SQUARE] }];
  const size = { width: 10 * SQUARE, height: 3 * SQUARE, padding: 0 };
  const scene = await run.makeScene({ ...size, grid: { type: CONST.GRID_TYPES.SQUARE, size: SQUARE }, walls });
  await scene.view();
  const tokens = ["agent", "manifestation"].map(async (type, index) => {
    const at = { x: 2 * index * SQUARE, y: SQUARE, actorLink: true, ...footingOn(scene, null) };
    return (await run.actor(type).getTokenDocument(at, { parent: scene })).toObject();
  });
  await scene.createEmbeddedDocuments("Token", await Promise.all(tokens));
}

function columnOf(actor: Actor.Implementation): number {
  return (tokenOf(actor)?._source.x ?? NaN) / SQUARE;
}

/** With no card, since a turn's cards are public. */
function startTurn(agent: Actor.Implementation): Promise<void> {
  return withWriteLock(() => {
    const table = new Table([agent], { untracked: "self-check" });
    const command = { kind: "startTurn", team: agent.uuid, round: 1, faces: [] } as const;
    const faces = diceToThrow(table.battle, command).flatMap(({ number }) => Array.from({ length: number }, () => 1));
    return writeWithoutCard(table.play({ ...command, faces }).changes);
  });
}

async function checkWalk(agent: Actor.Implementation): Promise<void> {
  await startTurn(agent);
  await tokenOf(agent)?.move({ x: SQUARE, y: SQUARE });
  assert(columnOf(agent) === 1, "the token did not move");
  // The Move is counted under the write lock, so this waits for it.
  const moves = await withWriteLock(async () => valueAt(agent.system, "turn.moves"));
  assert(moves === currentRules().moves - 1, `it has ${String(moves)} of ${currentRules().moves} Moves left`);
}

/** There and back by another row, as the program walks: it must end where it was sent, and not be counted as well. */
async function checkRoute(agent: Actor.Implementation): Promise<void> {
  const token = tokenOf(agent);
  assert(token, "it has no token");
  await followRoute({ token, waypoints: [0, 1].map((x) => ({ x: x * SQUARE, y: 0 })) });
  assert(columnOf(agent) === 1 && token._source.y === 0, "the token did not arrive");
  await followRoute({ token, waypoints: [{ x: SQUARE, y: SQUARE }] });
  const moves = await withWriteLock(async () => valueAt(agent.system, "turn.moves"));
  assert(moves === currentRules().moves - 1, "the token counted the Moves too");
}

async function checkPush(run: SelfCheckRun): Promise<void> {
  const target = run.actor("manifestation");
  const gear = await run.make("Item", "gear", run.actor("agent"), { effect: { kind: "push", amount: WALL } });
  const [result] = resultsOf(await rollAndCheck(gear, { targets: [target.uuid] }));
  assert(result && columnOf(target) === WALL - 1, `it ended on square ${columnOf(target)}, not ${WALL - 1}`);
  await undo(result);
  assert(columnOf(target) === 2, "undo did not bring it back");
}

/** Foundry refreshes a token in a later frame. */
async function checkMark(agent: Actor.Implementation): Promise<void> {
  const isMarked = (): boolean => {
    const token = tokenOf(agent)?.object;
    return Boolean(token && markOn(token)?.visible);
  };
  for (let tries = 0; tries < 40 && !isMarked(); tries++) await sleep(50);
  assert(isMarked(), "the Agent's token has no mark");
}

async function checkFrame(actor: Actor.Implementation): Promise<void> {
  const token = tokenOf(actor);
  assert(token, "it has no token");
  await token.update({ disposition: CONST.TOKEN_DISPOSITIONS.NEUTRAL, ring: { enabled: false } });
  assert(token.texture.src?.includes("/tokens/neutral/"), `it shows ${token.texture.src}`);
  assert(token.toObject().texture.src === actor.img, "the frame was stored");
}

export async function checkMap(run: SelfCheckRun): Promise<void> {
  if (game.settings.get("core", "noCanvas")) return run.skip("move and push a token", "the game canvas is disabled");
  const { viewed } = game.scenes;
  await run.check("make a scene with a wall and two tokens", () => setScene(run));
  if (isGameInPlay("manifest") && game.settings.get("triptych", "teamMarks"))
    await run.check("mark a token with its team", () => checkMark(run.actor("agent")));
  else run.skip("mark a token with its team", "the marks are switched off");
  if (currentRules().moves > 0) {
    await run.check("walk a token and count the Move", () => checkWalk(run.actor("agent")));
    await run.check("walk a token through waypoints", () => checkRoute(run.actor("agent")));
  } else run.skip("walk a token", "the house rules give no Moves");
  await run.check("push a token up to the wall and undo", () => checkPush(run));
  await run.check("frame a token by its side", () => checkFrame(run.actor("manifestation")));
  await run.check("return to the scene that was in view", () => viewed?.view());
}
