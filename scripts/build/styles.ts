import { readFileSync } from "node:fs";
import { join } from "node:path";
import { filesIn, readPackageFile, ROOT, write } from "../../src/cli/files.ts";
import { inlineGlyphs } from "../../src/cli/icons.ts";

/** Joins the files of `styles` into one style sheet, in the order of their paths, and copies the fonts that it names. */
export function writeStyles(out: string): void {
  const css = filesIn(join(ROOT, "styles"))
    .map((file) => readPackageFile("styles", file))
    .join("\n");
  write(join(out, "triptych.css"), inlineGlyphs(css));
  for (const [path, family = ""] of css.matchAll(/fonts\/([\w-]+)-latin-[\w-]+\.woff2/g)) {
    const source = join(ROOT, "node_modules/@fontsource", family);
    write(join(out, path), readFileSync(join(source, path.replace("fonts", "files"))));
    write(join(out, `fonts/${family}-LICENSE.txt`), readFileSync(join(source, "LICENSE")));
  }
}
