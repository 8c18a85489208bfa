import { UPLOADABLE_TYPES } from "./file-types.ts";

export const OWNERSHIP = { INHERIT: -1, NONE: 0, LIMITED: 1, OBSERVER: 2, OWNER: 3 } as const;

export const ROLES = { NONE: 0, PLAYER: 1, TRUSTED: 2, ASSISTANT: 3, GAMEMASTER: 4 } as const;

/** The level that each of v14's scenes starts with. */
export const DEFAULT_LEVEL = { _id: "defaultLevel0000", name: "Level" } as const;

export const CONST = {
  DOCUMENT_OWNERSHIP_LEVELS: OWNERSHIP,
  TOKEN_DISPOSITIONS: { SECRET: -2, HOSTILE: -1, NEUTRAL: 0, FRIENDLY: 1 },
  TOKEN_DISPLAY_MODES: { NONE: 0, CONTROL: 10, OWNER_HOVER: 20, HOVER: 30, OWNER: 40, ALWAYS: 50 },
  GRID_TYPES: { GRIDLESS: 0, SQUARE: 1, HEXODDR: 2, HEXEVENR: 3, HEXODDQ: 4, HEXEVENQ: 5 },
  TOKEN_SHAPES: { ELLIPSE_1: 0, ELLIPSE_2: 1, TRAPEZOID_1: 2, TRAPEZOID_2: 3, RECTANGLE_1: 4, RECTANGLE_2: 5 },
  WALL_MOVEMENT_TYPES: { NONE: 0, NORMAL: 20 },
  WALL_DOOR_TYPES: { NONE: 0, DOOR: 1, SECRET: 2 },
  WALL_DOOR_STATES: { CLOSED: 0, OPEN: 1, LOCKED: 2 },
  TABLE_RESULT_TYPES: { TEXT: "text", DOCUMENT: "document" },
  UPLOADABLE_FILE_EXTENSIONS: UPLOADABLE_TYPES,
  FOLDER_MAX_DEPTH: 4,
  SORT_INTEGER_DENSITY: 100_000,
} as const;

/** Looks up a name such as "OWNER" in one of these tables. A number is returned unchanged. */
export function constantValue(table: Record<string, number>, name: string | number): number {
  const level = typeof name === "number" ? name : table[name];
  if (level === undefined) throw new Error(`"${name}" is not one of: ${Object.keys(table).join(", ")}.`);
  return level;
}
