// The bot that plays each level, at a table and in the lab.
import type { Level } from "../levels.ts";
import { Fighter } from "./fighter.ts";
import type { Player } from "./player.ts";
import { TEMPERS } from "./temper.ts";

const BOTS = { easy: new Fighter(TEMPERS.easy), normal: new Fighter(TEMPERS.normal), hard: new Fighter(TEMPERS.hard) };

export function botAt(level: Level): Player {
  return BOTS[level];
}
