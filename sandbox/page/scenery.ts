// Draws what the tokens stand on: the picture, tiles, grid lines and walls of the level in view.
import { renderSandboxTemplate } from "../applications/templates.ts";
import { canvas } from "../core/canvas.ts";
import { requireElement } from "../core/html.ts";
import { pageOptions } from "../core/page-options.ts";
import { asData, asText } from "../data/plain.ts";
import type { Scene } from "../documents/scene.ts";
import type { SquareGrid } from "../map/grids.ts";
import { setHTMLIfChanged } from "./panel.ts";

/** The rows and columns that show in one period of any grid. */
const NEAR_ORIGIN = [-1, 0, 1, 2];

function outlines(grid: SquareGrid): string {
  const spaces = grid.isGridless ? [] : NEAR_ORIGIN.flatMap((i) => NEAR_ORIGIN.map((j) => grid.getVertices({ i, j })));
  return spaces.map((corners) => `M${corners.map(({ x, y }) => `${x},${y}`).join(" ")}Z`).join("");
}

export function drawScenery(scene: Scene): void {
  const { grid, dimensions: box } = scene;
  const level = pageOptions.generation < 14 ? null : canvas.level;
  const picture = asText(asData((level ?? scene)._source.background).src);
  const { style } = requireElement("#grid");
  style.cssText = `--columns: ${scene.width / grid.size}; --rows: ${scene.height / grid.size}`;
  if (picture) style.setProperty("--picture", `url(${JSON.stringify(picture)})`);

  const walls = scene.walls.filter((wall) => wall._isOnLevel(level?.id));
  const scenery = { box, period: grid._period, lines: outlines(grid), tiles: scene.tiles.contents, walls };
  setHTMLIfChanged(requireElement("#scenery"), renderSandboxTemplate("scenery", scenery));

  const levels = level ? scene.levels.contents : [];
  requireElement("#levels").hidden = levels.length < 2;
  setHTMLIfChanged(requireElement("#levels"), renderSandboxTemplate("levels", { levels }));
}
