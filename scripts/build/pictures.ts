import { join } from "node:path";
import { write } from "../../src/cli/files.ts";
import { drawPicture } from "../../src/cli/icons.ts";
import { ACTOR_TYPES, GAME_CONTENTS, ITEM_TYPES, mergedTable } from "../../src/content/games.ts";

/** Draws the pictures that the games declare and that `packsJson` names, and no others. */
export function writePictures(out: string, packsJson: string): void {
  const defaults = Object.values({ ...ACTOR_TYPES, ...ITEM_TYPES }).map(({ icon }) => icon);
  const declared = GAME_CONTENTS.flatMap(({ emblem, pictures = [] }) => [emblem, ...pictures]);
  const inPacks = [...packsJson.matchAll(/icons\/([\w-]+\/[\w-]+)\.svg/g)].flatMap(([, name]) => name ?? []);
  for (const name of new Set([...defaults, ...declared, ...inPacks]))
    write(join(out, `icons/${name}.svg`), drawPicture(name));

  for (const [condition, { icon, levels }] of Object.entries(mergedTable((game) => game.conditionIcons))) {
    for (let level = 1; level <= levels; level++)
      write(join(out, `icons/condition/${condition}-${level}.svg`), drawPicture(icon, level));
  }
}
