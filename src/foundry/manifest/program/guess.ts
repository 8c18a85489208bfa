// A suggestion must not tell a player an enemy's numbers, so the bot is given guesses in their place.
import { maxLp, membersOf } from "../../../rules/manifest/battle.ts";
import { type Battle, BETWEEN_TURNS, type Manifestation, type Team } from "../../../rules/manifest/state.ts";
import { mayKnowHealth } from "../../core/documents/health.ts";
import { actorAt, tokensInSight } from "../../core/documents/lookup.ts";
import { isKnown, refAt } from "../../core/documents/names.ts";
import { without } from "./field.ts";

export function mayObserve(id: string): boolean {
  return actorAt(id)?.testUserPermission(game.user, "OBSERVER") ?? false;
}

/** A stranger is taken to be like one of the user's own, and hurt only as far as its token's bar shows. */
function guessed({ rules }: Battle, one: Manifestation, like: Manifestation): Manifestation {
  const actor = actorAt(one.id);
  const share = actor && mayKnowHealth(actor) ? one.lp.value / maxLp(rules, one) : Math.sign(one.lp.value);
  const { tier, bond, abilities, emotion } = like;
  const attacks = abilities.filter(({ kind }) => kind === "attack");
  return {
    ...one,
    tier,
    bond,
    emotion,
    abilities: attacks,
    shield: 0,
    reacted: false,
    lp: { value: Math.ceil(share * maxLp(rules, like)) },
  };
}

/** The battle as this user may know it. */
export function asKnownToUser(battle: Battle, team: string): Battle {
  const inSight = new Set(tokensInSight().map(({ actor }) => actor?.uuid));
  const seen = without(battle, ({ id, space }) => !mayObserve(id) && (space ? !inSight.has(id) : !isKnown(refAt(id))));
  const [like] = membersOf(seen, team).filter(({ id }) => mayObserve(id));
  if (!like) return seen;
  const guessedTeam = (one: Team): Team => ({
    ...one,
    stats: battle.rules.startingStats,
    items: [],
    turn: BETWEEN_TURNS,
  });
  return {
    ...seen,
    teams: seen.teams.map((one) => (one.id === team || mayObserve(one.id) ? one : guessedTeam(one))),
    manifestations: seen.manifestations.map((one) => (mayObserve(one.id) ? one : guessed(battle, one, like))),
  };
}
