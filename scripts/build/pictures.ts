import { join } from "node:path";
import { write } from "../../src/cli/files.ts";
import { drawPicture, drawToken } from "../../src/cli/icons.ts";
import { FRAMES, WORLD_ICON } from "../../src/content/appearance.ts";
import { ACTOR_TYPES, GAME_CONTENTS, ITEM_TYPES, mergedTable } from "../../src/content/games.ts";

function namesIn(json: string): string[] {
  return [...json.matchAll(/icons\/([\w-]+\/[\w-]+)\.svg/g)].flatMap(([, name]) => name ?? []);
}

/** The pictures that the games may give to an actor. */
function declaredFaces(): string[] {
  return [
    ...Object.values(ACTOR_TYPES).flatMap(({ icon, faces }) => [icon, ...Object.values(faces).flat()]),
    ...GAME_CONTENTS.flatMap(({ pictures = [] }) => pictures),
  ];
}

/** Draws each character's picture in every frame, and returns their names. Those of items would double the cost. */
export function writeTokens(out: string, packsJson: string): string[] {
  const textures = packsJson.match(/"texture":\{[^}]*/g) ?? [];
  const names = [...new Set([...declaredFaces(), ...textures.flatMap(namesIn)])].sort();
  for (const name of names)
    for (const frame of FRAMES) write(join(out, `tokens/${frame}/${name}.svg`), drawToken(name, frame));
  return names;
}

/** Draws the pictures that the games declare and that `packsJson` names, and no others. */
export function writePictures(out: string, packsJson: string): void {
  const defaults = Object.values(ITEM_TYPES).map(({ icon }) => icon);
  const emblems = GAME_CONTENTS.map(({ emblem }) => emblem);
  for (const name of new Set([WORLD_ICON, ...defaults, ...emblems, ...declaredFaces(), ...namesIn(packsJson)]))
    write(join(out, `icons/${name}.svg`), drawPicture(name));

  for (const [condition, { icon, levels }] of Object.entries(mergedTable((game) => game.conditionIcons))) {
    for (let level = 1; level <= levels; level++)
      write(join(out, `icons/condition/${condition}-${level}.svg`), drawPicture(icon, level));
  }
}
