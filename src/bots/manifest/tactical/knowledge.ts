// What the tactical bot has worked out so far. It is only a cache: a bot that starts with none chooses the same.
import { same } from "../../../rules/changes.ts";
import type { Battle } from "../../../rules/manifest/state.ts";
import { type Profile, profilesOf } from "./profiles.ts";
import { Routes } from "./routes.ts";
import { EffectLists } from "./status.ts";

/** Everything is forgotten after so many decisions, so that a long run does not fill the memory. */
const DECISIONS_REMEMBERED = 2000;

/** All that the profiles rest on, which is whatever play does not change. */
function lineUpOf({ rules, teams, manifestations }: Battle): unknown {
  return [
    rules,
    teams.map(({ id, side, wild }) => [id, side, wild]),
    manifestations.map(({ id, team, emotion, tier, bond, abilities }) => [id, team, emotion, tier, bond, abilities]),
  ];
}

export class Knowledge {
  lists = new EffectLists();
  profiles: readonly Profile[] = [];
  /** Null with no map. */
  routes: Routes | null = null;
  #lineUp: unknown = null;
  #decisions = 0;

  /** Drops whatever no longer fits the battle. */
  update(battle: Battle): void {
    const isFull = ++this.#decisions % DECISIONS_REMEMBERED === 0;
    const lineUp = lineUpOf(battle);
    if (isFull || !same(lineUp, this.#lineUp)) {
      this.#lineUp = lineUp;
      this.lists = new EffectLists();
      this.profiles = profilesOf(battle, this.lists);
    }
    const { board } = battle;
    if (isFull || !same(board, this.routes?.board)) this.routes = board && new Routes(board);
  }
}
