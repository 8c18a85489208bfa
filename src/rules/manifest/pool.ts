// The dice that some rulesets roll as a turn starts, and that the team then shares out.
import { matchFaces } from "../dice.ts";
import { gmDecides, listObjections, withoutEvents } from "../engine.ts";
import { Refusal } from "../refusal.ts";
import { whyNotNow } from "./allowance.ts";
import { isOnField, manifestationIn, teamIn, withTurn } from "./battle.ts";
import type { CommandHandler } from "./commands.ts";
import { poolDice } from "./pool-dice.ts";
import type { Battle, PoolDie, Team, Turn } from "./state.ts";

export function newPool(battle: Battle, team: string, faces: readonly number[]): PoolDie[] {
  return matchFaces(poolDice(battle, team), faces).map(({ face, sides }) => ({ face, sides, holder: null }));
}

export function investedIn({ pool }: Turn, holder: string): PoolDie[] {
  return pool.filter((die) => die.holder === holder);
}

/** Whether a turn is under way that should have a pool and has had none, as after a change of ruleset. */
export function lacksPool({ rules }: Battle, { turn }: Team): boolean {
  return rules.pool !== null && turn.key !== null && turn.pool.length === 0 && !turn.poolRolled && !turn.resumed;
}

export const ROLL_POOL: CommandHandler<"rollPool"> = {
  objections: gmDecides,
  dice: (battle, { team }) => poolDice(battle, team),
  play: (battle, { team, faces }) => {
    if (!lacksPool(battle, teamIn(battle, team))) throw new Refusal("noPoolDue");
    return withoutEvents(withTurn(battle, team, { pool: newPool(battle, team, faces), poolRolled: true }));
  },
};

/** Gives a pool die to a Manifestation, or takes it back. Neither its old nor its new holder may have acted. */
export const INVEST: CommandHandler<"invest"> = {
  objections: (battle, { team }) => listObjections(whyNotNow(battle, team)),
  play: (battle, { team, die: index, holder }) => {
    const { pool, acted } = teamIn(battle, team).turn;
    const die = pool[index];
    if (!die) throw new Refusal("noSuchDie");
    if (acted.some((id) => id === die.holder || id === holder)) throw new Refusal("acted");
    if (holder !== null) {
      const manifestation = manifestationIn(battle, holder);
      if (manifestation.team !== team) throw new Refusal("notOnTeam");
      if (!isOnField(manifestation)) throw new Refusal("offTheField");
    }
    const invested = pool.slice();
    invested[index] = { face: die.face, sides: die.sides, holder };
    return withoutEvents(withTurn(battle, team, { pool: invested }));
  },
};
