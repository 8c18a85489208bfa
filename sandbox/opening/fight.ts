// The opening world's map, and the fight on it between a person and the program. Each team's Agent is listed first.
import { waitUntilIdle } from "../core/activity.ts";
import { DEFAULT_LEVEL } from "../core/constants.ts";
import { manifest } from "../core/release.ts";
import { asDataList, asText, type Data } from "../data/plain.ts";
import { getProperty } from "../data/utils.ts";
import { submitWrite, syncFromLog } from "../database/server.ts";
import type { Actor } from "../documents/actor.ts";
import { Combat } from "../documents/combat.ts";
import type { Scene } from "../documents/scene.ts";
import { actors, combats, fromUuid, scenes } from "../documents/world.ts";
import courtyard from "./courtyard.json";

const SCENE_ID = "openingScene0000";
const SQUARE = 100;
const { person, program } = courtyard;
const CAST = [...person, ...program];

type Side = "person" | "program";

export function openingScene(): Scene | undefined {
  return scenes.get(SCENE_ID);
}

export function openingCombat(): Combat | undefined {
  return combats.find(({ scene }) => scene?.id === SCENE_ID);
}

/** The names of those who are needed, and have been deleted or renamed. */
export function missingCast(): string[] {
  return CAST.map(({ name }) => name).filter((name) => !actors.getName(name));
}

/** The side that has nobody left standing, if there is one. */
export function beatenSide(): Side | undefined {
  const hasFallen = ({ name }: { name: string }): boolean => actors.getName(name)?.statuses.has("dead") ?? true;
  return (["person", "program"] as const).find((side) => courtyard[side].slice(1).every(hasFallen));
}

function wallsAround({ x, y, width, height }: (typeof courtyard.obstacles)[number]): Data[] {
  const [right, bottom] = [x + width, y + height];
  const corners = [x, y, right, y, right, bottom, x, bottom, x, y].map((squares) => squares * SQUARE);
  return [0, 2, 4, 6].map((start) => ({ c: corners.slice(start, start + 4) }));
}

async function placeTeams(scene: Scene): Promise<void> {
  const tokens: Data[] = [];
  for (const { name, x, y } of CAST) {
    const token = await actors.getName(name)?.getTokenDocument({ x: x * SQUARE, y: y * SQUARE }, { parent: scene });
    if (token) tokens.push(token.toObject());
  }
  await scene.createEmbeddedDocuments("Token", tokens);
}

export async function createOpeningScene(): Promise<void> {
  const background = { src: "courtyard.svg" };
  const data = {
    _id: SCENE_ID,
    name: courtyard.name,
    active: true,
    width: courtyard.columns * SQUARE,
    height: courtyard.rows * SQUARE,
    padding: 0,
    tokenVision: false,
    background,
    levels: [{ ...DEFAULT_LEVEL, background }],
  };
  // Stored as it is, with both generations' pictures, since the switch may open this world in either.
  await submitWrite({ documentName: "Scene", action: "create", parent: null, data: [data], options: {} }, () => {});
  const scene = openingScene();
  await scene?.createEmbeddedDocuments("Wall", courtyard.obstacles.flatMap(wallsAround));
  if (scene) await placeTeams(scene);
}

/** The system restores a team when its combat is deleted, but not the uses of its items. */
async function restock(agent: Actor): Promise<void> {
  const original = await fromUuid(asText(getProperty(agent, "_stats.compendiumSource")));
  for (const { name, system } of asDataList(original?.toObject().items))
    await agent.items.getName(asText(name))?.update({ system });
}

/** Ends the last fight, puts everyone back, and begins a combat in which the person goes first. */
export async function startFight(scene: Scene, level: string): Promise<void> {
  // The system restores the teams after the deletion, from a hook.
  if (await openingCombat()?.delete()) await waitUntilIdle(syncFromLog);
  const placed = scene.tokens.filter(({ actor }) => CAST.some(({ name }) => name === actor?.name));
  await scene.deleteEmbeddedDocuments(
    "Token",
    placed.map(({ id }) => asText(id)),
  );
  await placeTeams(scene);
  const combatants: Data[] = [];
  for (const [place, [leader]] of [person, program].entries()) {
    const token = scene.tokens.find(({ actor }) => actor?.name === leader?.name);
    if (!token?.actor) continue;
    await restock(token.actor);
    const flags = place === 0 ? {} : { [manifest.id]: { program: level } };
    combatants.push({ actorId: token.actorId, tokenId: token.id, sceneId: scene.id, initiative: 2 - place, flags });
  }
  const combat = await Combat.create({ active: true, scene: scene.id });
  await combat?.createEmbeddedDocuments("Combatant", combatants);
  if (combat instanceof Combat) await combat.startCombat();
}
