import { join } from "node:path";
import { write } from "../../src/cli/files.ts";
import { drawPicture, drawToken } from "../../src/cli/icons.ts";
import { FRAMES } from "../../src/content/appearance.ts";
import { ACTOR_TYPES, GAME_CONTENTS, ITEM_TYPES, mergedTable } from "../../src/content/games.ts";

/** Draws the pictures that the games declare and that `packsJson` names, and no others. Returns their names. */
export function writePictures(out: string, packsJson: string): string[] {
  const defaults = Object.values({ ...ACTOR_TYPES, ...ITEM_TYPES }).map(({ icon }) => icon);
  const faces = Object.values(ACTOR_TYPES).flatMap((type) => Object.values(type.faces).flat());
  const declared = GAME_CONTENTS.flatMap(({ emblem, pictures = [] }) => [emblem, ...pictures]);
  const inPacks = [...packsJson.matchAll(/icons\/([\w-]+\/[\w-]+)\.svg/g)].flatMap(([, name]) => name ?? []);
  const names = [...new Set([...defaults, ...faces, ...declared, ...inPacks])].sort();
  for (const name of names) {
    write(join(out, `icons/${name}.svg`), drawPicture(name));
    for (const frame of FRAMES) write(join(out, `tokens/${frame}/${name}.svg`), drawToken(name, frame));
  }

  for (const [condition, { icon, levels }] of Object.entries(mergedTable((game) => game.conditionIcons))) {
    for (let level = 1; level <= levels; level++)
      write(join(out, `icons/condition/${condition}-${level}.svg`), drawPicture(icon, level));
  }
  return names;
}
