// Turns a scene as v14 stores it into one as v13 does, which is the form that travels, and back.
import { type Fields, groupsIn, isFields } from "../fields.ts";

const DEFAULT_LEVEL = "defaultLevel0000";
const PLACED = ["tokens", "walls", "tiles", "lights", "notes", "drawings"];
/** How a tile gives way to a token under it: pairs of v13's number and v14's. */
const OCCLUSION = [
  [1, 1],
  [3, 4],
  [4, 8],
] as const;
const FOG = { off: 0, individual: 1 };

const groupAt = (holder: unknown, key: string): Fields => {
  const group = isFields(holder) ? holder[key] : null;
  return isFields(group) ? group : {};
};

/** The level that a scene opens with. Undefined for a scene from v13. */
export function mainLevel({ levels, initialLevel }: Fields): Fields | undefined {
  return groupsIn(levels).find(({ _id }) => _id === initialLevel) ?? groupsIn(levels)[0];
}

/** v13 places a tile by its corner, and v14 by its anchor, which v13 has at the tile's middle. */
const toMiddle = (length: unknown): number => Math.round(Number(length) / 2);

function tileFromV14(tile: Fields): Fields {
  const { mode, modes = mode, ...occlusion } = groupAt(tile, "occlusion");
  const [ownMode = 0] = OCCLUSION.find(([, v14]) => [modes].flat().some((one) => one === v14)) ?? [];
  const texture = groupAt(tile, "texture");
  // v14 migrates an upright tile by moving its anchor to the corner, so that is moved back.
  const anchored = tile.rotation ? texture : { ...texture, anchorX: 0.5, anchorY: 0.5 };
  const cornerOf = (axis: "X" | "Y", place: unknown, length: unknown): number => {
    const moved = Number(anchored[`anchor${axis}`] ?? 0.5) - Number(texture[`anchor${axis}`] ?? 0.5);
    return Number(place) + Math.round(moved * Number(length) * Number(texture[`scale${axis}`] ?? 1)) - toMiddle(length);
  };
  return {
    ...tile,
    x: cornerOf("X", tile.x, tile.width),
    y: cornerOf("Y", tile.y, tile.height),
    texture: anchored,
    occlusion: { ...occlusion, mode: ownMode },
  };
}

/** Only what is on its main level, unless `allLevels` is set. A scene from v13 is returned as it is. */
export function sceneFromV14(scene: Fields, { allLevels = false } = {}): Fields {
  const level = mainLevel(scene);
  if (!level) return scene;
  const isOnLevel = ({ level: own, levels }: Fields): boolean => {
    const listed = [own ?? levels ?? []].flat();
    return allLevels || listed.length === 0 || listed.some((one) => one === level._id);
  };
  const placed = Object.fromEntries(PLACED.map((list) => [list, groupsIn(scene[list]).filter(isOnLevel)]));
  const { color, src, tint } = groupAt(level, "background");
  const { fit, scaleX, scaleY, rotation } = groupAt(level, "textures");
  const fog = groupAt(scene, "fog");
  return {
    ...scene,
    ...placed,
    tiles: placed.tiles?.map(tileFromV14),
    background: { src, tint, fit, scaleX, scaleY, rotation, offsetX: scene.shiftX, offsetY: scene.shiftY },
    backgroundColor: color,
    foreground: groupAt(level, "foreground").src,
    fog: { ...fog, exploration: fog.mode !== FOG.off, overlay: groupAt(level, "fog").src },
  };
}

function tileToV14(tile: Fields): Fields {
  const { mode, ...occlusion } = groupAt(tile, "occlusion");
  const modes = OCCLUSION.filter(([v13]) => v13 === mode).map(([, v14]) => v14);
  const [x, y] = [Number(tile.x) + toMiddle(tile.width), Number(tile.y) + toMiddle(tile.height)];
  return { ...tile, x, y, occlusion: { ...occlusion, modes } };
}

/** `level` is the one to put it all on, if the scene is in the world already. */
export function sceneToV14(scene: Fields, level: Fields = { _id: DEFAULT_LEVEL, name: scene.name }): Fields {
  const { background: _own, backgroundColor: color, foreground, foregroundElevation: _height, ...rest } = scene;
  const { src, tint, fit, scaleX, scaleY, rotation, offsetX: shiftX, offsetY: shiftY } = groupAt(scene, "background");
  const { exploration, overlay, ...fog } = groupAt(scene, "fog");
  const pictures = { background: { color, src, tint }, foreground: { src: foreground }, fog: { src: overlay } };
  return {
    ...rest,
    shiftX,
    shiftY,
    fog: { ...fog, mode: exploration ? FOG.individual : FOG.off },
    initialLevel: level._id,
    levels: [{ _id: level._id, name: level.name, ...pictures, textures: { fit, scaleX, scaleY, rotation } }],
    tokens: groupsIn(scene.tokens).map((token) => ({ level: level._id, ...token })),
    tiles: groupsIn(scene.tiles).map(tileToV14),
  };
}
