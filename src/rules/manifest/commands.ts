// Everything that can be done in a Manifest battle, as data. `faces` are the dice of `diceToThrow`, in order.
import type { Handler } from "../engine.ts";
import type { Space } from "./board.ts";
import type { Emotion } from "./emotions.ts";
import type { Battle, BattleEvent } from "./state.ts";

/** Whom an ability is aimed at. On a map a burst has a centre, which a line runs through. It defaults to the first target. */
export interface Aim {
  readonly targets: readonly string[];
  readonly centre: Space | null;
}

interface Fields {
  /** `path` lists each space that is stepped on. `who` is a Manifestation, or a team for its Agent. */
  walk: { who: string; path: readonly Space[] };
  shift: { team: string; from: Emotion };
  /** `die` is a place in the pool. A null `holder` takes the die back. */
  invest: { team: string; die: number; holder: string | null };
  /** `ability` is a place among the user's. `dice` is how many it rolls in Ruleset 3 when it holds none from a pool. */
  roll: Aim & { who: string; ability: number | null; dice: number; faces: readonly number[] };
  boost: { power: number; sync: number };
  resolve: { target: string };
  useItem: { team: string; item: string; target: string };
  heal: { who: string };
  ease: { who: string; condition: string };
  bringOn: { who: string };
  capture: { team: string; target: string; faces: readonly number[] };
  startTurn: { team: string; round: number; faces: readonly number[] };
  endTurn: { team: string };

  // The rest are the GM's calls, and no bot is offered them.
  /** Gives a pool to a turn that began under rules without one. */
  rollPool: { team: string; faces: readonly number[] };
  resumeTurn: { team: string };
  joinFight: { team: string };
  leaveFight: { team: string };
  restoreTeam: { team: string };
  resetStats: { team: string };
}

export type Command<Kind extends keyof Fields = keyof Fields> = {
  [Each in Kind]: Readonly<{ kind: Each } & Fields[Each]>;
}[Kind];

export type CommandHandler<Kind extends keyof Fields> = Handler<Battle, Command<Kind>, BattleEvent>;
