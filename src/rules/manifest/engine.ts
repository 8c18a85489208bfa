// The way in to Manifest's rules, for the table, the lab and the bots alike.
import { makeEngine } from "../engine.ts";
import { BRING_ON, EASE, HEAL, USE_ITEM } from "./agent-actions.ts";
import { CAPTURE } from "./capture.ts";
import type { Command } from "./commands.ts";
import { JOIN_FIGHT, LEAVE_FIGHT, RESET_STATS, RESTORE_TEAM } from "./fight.ts";
import { SHIFT, WALK } from "./moves.ts";
import { INVEST, ROLL_POOL } from "./pool.ts";
import { ROLL } from "./roll.ts";
import type { Battle, BattleEvent } from "./state.ts";
import { END_TURN, RESUME_TURN, START_TURN } from "./turn.ts";
import { BOOST, RESOLVE } from "./use.ts";

export { legalCommands } from "./legal-commands.ts";

export const { objections, play, diceToThrow, preview } = makeEngine<Battle, Command, BattleEvent>({
  walk: WALK,
  shift: SHIFT,
  invest: INVEST,
  roll: ROLL,
  boost: BOOST,
  resolve: RESOLVE,
  useItem: USE_ITEM,
  heal: HEAL,
  ease: EASE,
  bringOn: BRING_ON,
  capture: CAPTURE,
  startTurn: START_TURN,
  endTurn: END_TURN,
  rollPool: ROLL_POOL,
  resumeTurn: RESUME_TURN,
  joinFight: JOIN_FIGHT,
  leaveFight: LEAVE_FIGHT,
  restoreTeam: RESTORE_TEAM,
  resetStats: RESET_STATS,
});
