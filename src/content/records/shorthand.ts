// What a person may write for short, turned into what Foundry stores.
import { valueAt } from "../../rules/changes.ts";
import { FRIENDLY, HOSTILE } from "../appearance.ts";
import { type Fields, groupsIn, merge } from "../fields.ts";
import { message } from "../message.ts";
import { systemPath } from "../paths.ts";
import { isEmbeddedList, withEmbeddedIds } from "./embedded.ts";
import type { Reporter } from "./read.ts";
import { RECORD_SCHEMAS } from "./schemas.ts";
import { defaultsIn } from "./shapes.ts";

/** An obstacle stops walking and nothing else. */
const OBSTACLE_WALL = { sight: 0, light: 0, sound: 0 };

/** Squares become pixels. Each obstacle is a tile inside four walls, so that it shows even without the background. */
function expandScene({ columns, rows, obstacles, ...given }: Fields, report: Reporter): Fields {
  const whole = merge(defaultsIn(RECORD_SCHEMAS.scene), given);
  const pixels = (squares: unknown): number => Number(squares) * Number(valueAt(whole, "grid.size"));
  const [width, height] = [columns ? pixels(columns) : whole.width, rows ? pixels(rows) : whole.height];
  const margin = (length: unknown): number => pixels(Math.ceil((Number(length) * Number(whole.padding)) / pixels(1)));
  const placed = ({ column, row, ...rest }: Fields): Fields => ({
    ...rest,
    ...(column !== undefined && { x: margin(width) + pixels(column) }),
    ...(row !== undefined && { y: margin(height) + pixels(row) }),
  });

  const boxes = groupsIn(obstacles).map(({ column = 0, row = 0, columns: across = 1, rows: down = 1 }) => {
    const { x, y } = placed({ column, row });
    return { x: Number(x), y: Number(y), width: pixels(across), height: pixels(down) };
  });
  const outlines = boxes.flatMap(({ x, y, width: across, height: down }) => [
    [x, y, x + across, y],
    [x + across, y, x + across, y + down],
    [x + across, y + down, x, y + down],
    [x, y + down, x, y],
  ]);
  for (const [index, { c }] of groupsIn(given.walls).entries())
    if (!c) report.fault(["walls", index], message("wallEnds"));
  return {
    ...given,
    width,
    height,
    tokens: groupsIn(given.tokens).map(placed),
    walls: [...groupsIn(given.walls), ...outlines.map((c) => ({ c, ...OBSTACLE_WALL }))],
    tiles: [
      ...groupsIn(given.tiles),
      ...boxes.map((box) => ({ ...box, locked: true, texture: { src: systemPath("maps/obstacle.svg") } })),
    ],
  };
}

/** Each result without a range follows the one before, and the formula covers them all. */
function expandTable(given: Fields, report: Reporter): Fields {
  let highest = 0;
  const results = groupsIn(given.results).map((result, index) => {
    const range: unknown[] = Array.isArray(result.range)
      ? result.range
      : [highest + 1, highest + Number(result.weight ?? 1)];
    if (Number(range[0]) > Number(range[1])) report.fault(["results", index, "range"], message("rangeOrder"));
    highest = Math.max(highest, Number(range[1]));
    return { ...result, range };
  });
  return { ...given, results, formula: given.formula || (highest > 0 ? `1d${highest}` : "") };
}

function checkJournal(given: Fields, report: Reporter): Fields {
  for (const [index, { name, img, text }] of groupsIn(given.pages).entries()) {
    if (!name) report.fault(["pages", index], message("pageName"));
    if (img && text) report.fault(["pages", index], message("pageBoth"));
  }
  return given;
}

const EXPANDERS: Readonly<Record<string, (given: Fields, report: Reporter) => Fields>> = {
  scene: expandScene,
  table: expandTable,
  journal: checkJournal,
};

/** The fields of a record as they were read, with their shorthand spelt out, and an id for each thing in a list. */
export function expanded(type: string, given: Fields, report: Reporter): Fields {
  const fields = Object.entries(EXPANDERS[type]?.(given, report) ?? given);
  return Object.fromEntries(
    fields.map(([key, value]) => [key, isEmbeddedList(key) ? withEmbeddedIds(key, groupsIn(value)) : value]),
  );
}

/** What a token's `friendly` stands for. */
export function dispositionOf(friendly: unknown): Fields {
  return friendly === undefined ? {} : { disposition: friendly ? FRIENDLY : HOSTILE };
}
