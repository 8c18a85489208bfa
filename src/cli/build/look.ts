import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ACTOR_TYPES, GAME_CONTENTS, ITEM_TYPES } from "../../content/games.ts";
import { filesIn, readSource, ROOT, write } from "../files.ts";
import { conditionPictures, inlineGlyphs, picture } from "../icons.ts";

/** One style sheet from all of `styles`, in the order of their paths, and the fonts that it names. */
export function writeStyles(out: string): void {
  const css = filesIn(join(ROOT, "styles"))
    .map((file) => readSource("styles", file))
    .join("\n");
  write(join(out, "triptych.css"), inlineGlyphs(css));
  for (const [path, family = ""] of css.matchAll(/fonts\/([\w-]+)-latin-[\w-]+\.woff2/g)) {
    const source = join(ROOT, "node_modules/@fontsource", family);
    write(join(out, path), readFileSync(join(source, path.replace("fonts", "files"))));
    write(join(out, `fonts/${family}-LICENSE.txt`), readFileSync(join(source, "LICENSE")));
  }
}

/** Draws the pictures that the code and the packs' `content` name, and no others. */
export function writePictures(out: string, content: string): void {
  const named = [...content.matchAll(/icons\/([\w-]+\/[\w-]+)\.svg/g)].map(([, name = ""]) => name);
  const defaults = Object.values({ ...ACTOR_TYPES, ...ITEM_TYPES }).map(({ icon }) => icon);
  const emblems = GAME_CONTENTS.map(({ emblem }) => emblem);
  const pictures = [...new Set([...defaults, ...emblems, ...named])].map((name) => [name, picture(name)]);
  for (const [name, svg = ""] of [...pictures, ...conditionPictures()]) write(join(out, `icons/${name}.svg`), svg);
}
