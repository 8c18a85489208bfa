// What v14's server makes of a record that v13 wrote. It does so for stored records and for `fromImport`, and never for
// the data of a `create` or an `update`.
import { DEFAULT_LEVEL } from "../core/constants.ts";
import { pageOptions } from "../core/page-options.ts";
import { asData, asDataList, asText, type Data } from "../data/plain.ts";

/** v14's numbers for the ways in which a tile gives way to a token under it, by v13's. */
const OCCLUSION_MODES: Record<number, number> = { 1: 1, 3: 4, 4: 8 };

/** The generation that wrote a record. One that does not say counts as old. */
export function generationOf(source: Data): number {
  return parseInt(asText(asData(source._stats).coreVersion)) || 0;
}

function migrateToken(token: Data): Data {
  if (!Array.isArray(token.detectionModes)) return token;
  const modes = asDataList(token.detectionModes).map(({ id, ...mode }): [string, Data] => [asText(id), mode]);
  return { ...token, detectionModes: Object.fromEntries(modes) };
}

/** On v14 `x` and `y` are where the anchor is. A turned tile has its position changed, and any other its anchor. */
function migrateTile(tile: Data): Data {
  const { mode, alpha } = asData(tile.occlusion);
  const occlusion = { alpha, modes: [OCCLUSION_MODES[Number(mode)] ?? []].flat() };
  if (!tile.rotation) return { ...tile, occlusion, texture: { ...asData(tile.texture), anchorX: 0, anchorY: 0 } };
  const [x, y] = [Number(tile.x ?? 0) + Number(tile.width) / 2, Number(tile.y ?? 0) + Number(tile.height) / 2];
  return { ...tile, occlusion, x, y };
}

function migrateScene(scene: Data): Data {
  if (generationOf(scene) >= 14 || asDataList(scene.levels).length > 0) return scene;
  const [{ src, tint, offsetX, offsetY }, fog] = [asData(scene.background), asData(scene.fog)];
  const level = {
    ...DEFAULT_LEVEL,
    background: { src, tint, color: scene.backgroundColor },
    foreground: { src: scene.foreground },
    fog: { src: fog.overlay },
  };
  return {
    ...scene,
    levels: [level],
    initialLevel: level._id,
    shiftX: offsetX,
    shiftY: offsetY,
    fog: { ...fog, mode: fog.exploration === false ? 0 : 1 },
    tokens: asDataList(scene.tokens).map(migrateToken),
    tiles: asDataList(scene.tiles).map(migrateTile),
  };
}

function migrateActor(actor: Data): Data {
  return { ...actor, prototypeToken: migrateToken(asData(actor.prototypeToken)) };
}

/** The record in this generation's shape. The original is not changed, but shares its parts with the result. */
export function migrateRecord(documentName: string, source: Data): Data {
  if (pageOptions.generation < 14) return source;
  if (documentName === "Scene") return migrateScene(source);
  if (documentName === "Actor") return migrateActor(source);
  if (documentName !== "Adventure") return source;
  const [scenes, actors] = [asDataList(source.scenes).map(migrateScene), asDataList(source.actors).map(migrateActor)];
  return { ...source, scenes, actors };
}
