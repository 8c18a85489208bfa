// A Power Roll: the first step of using an ability. Boost and resolving follow, in use.ts.
import { type Dice, matchFaces } from "../dice.ts";
import { withoutEvents } from "../engine.ts";
import { type Reason, Refusal } from "../refusal.ts";
import { type Ability, isRolled, payloadOf, targetLimit } from "./ability.ts";
import { aimOf, canBeHit } from "./aim.ts";
import { newUseId, payAction, whyActionSpent, whyNoAction } from "./allowance.ts";
import { isOnField, manifestationIn, rollerOf, teamIn, withBattle } from "./battle.ts";
import type { Command, CommandHandler } from "./commands.ts";
import { fightKeyOf } from "./fight.ts";
import { scoreParts } from "./modifiers.ts";
import { investedIn } from "./pool.ts";
import { diceFor, NO_BOOST, readingFor, scoreDice } from "./power-roll.ts";
import type { Rules } from "./rulesets.ts";
import type { AbilityUse, Battle, Manifestation, PoolDie, Team } from "./state.ts";

/** How many dice can be rolled in Ruleset 3 when there is no pool to draw on. */
export const DICE_WITHOUT_POOL = { min: 0, max: 30 };

export function mayBoost({ boost }: Rules, { wild }: Team): boolean {
  return boost && !wild;
}

/** The pool dice that a Manifestation acts with. Null if it throws dice of its own. */
export function heldDice(battle: Battle, user: Manifestation): PoolDie[] | null {
  if (!battle.rules.pool) return null;
  const team = teamIn(battle, user.team);
  return team.turn.key === null || whyActionSpent(battle, team, user) ? null : investedIn(team.turn, user.id);
}

function abilityOf(user: Manifestation, index: number | null): Ability | null {
  if (!isOnField(user)) throw new Refusal("offTheField");
  if (index === null) return null;
  const ability = user.abilities[index];
  if (!ability || !isRolled(ability)) throw new Refusal("notRolled");
  return ability;
}

function ownDice(battle: Battle, user: Manifestation, count: number): Dice {
  if (!Number.isInteger(count) || count < DICE_WITHOUT_POOL.min || count > DICE_WITHOUT_POOL.max)
    throw new Refusal("wrongDice");
  return diceFor(battle.rules.scoring, rollerOf(battle, user), count);
}

function aimObjections(battle: Battle, user: Manifestation, command: Command<"roll">): Reason[] {
  const ability = abilityOf(user, command.ability);
  if (!ability) return ["noTarget"];
  const { targets, centre, inRange } = aimOf(battle, user, ability, command);
  const reasons: Reason[] = inRange ? [] : ["outOfRange"];
  if (centre) return reasons;
  if (targets.length === 0) reasons.push("noTarget");
  if (targets.length > (targetLimit(ability) ?? Infinity))
    reasons.push(ability.targets > 1 ? "fewerTargets" : "oneTargetOnly");
  if (ability.kind === "attack" && targets.includes(user.id)) reasons.push("selfTarget");
  if (!targets.every((id) => canBeHit(battle, manifestationIn(battle, id)))) reasons.push("targetOffTheField");
  return reasons;
}

export const ROLL: CommandHandler<"roll"> = {
  objections: (battle, command) => {
    const user = manifestationIn(battle, command.who);
    const noAction = whyNoAction(battle, teamIn(battle, user.team), user);
    const reasons = aimObjections(battle, user, command);
    return noAction ? [noAction, ...reasons] : reasons;
  },
  dice: (battle, { who, dice }) => {
    const user = manifestationIn(battle, who);
    return heldDice(battle, user) ? [] : [ownDice(battle, user, dice)];
  },
  play: (battle, command) => {
    const { rules } = battle;
    const user = manifestationIn(battle, command.who);
    const team = teamIn(battle, user.team);
    const ability = abilityOf(user, command.ability);
    const held = heldDice(battle, user);
    const thrown = matchFaces(held ? [] : [ownDice(battle, user, command.dice)], command.faces);
    const dice = held?.map(({ face, sides }) => ({ face, sides })) ?? thrown;
    const faces = held?.map(({ face }) => face) ?? command.faces;
    const use: AbilityUse = {
      kind: "ability",
      id: newUseId(team),
      user: user.id,
      fight: fightKeyOf(battle, team),
      turn: team.turn.key,
      limit: ability ? targetLimit(ability) : 1,
      targets: ability ? aimOf(battle, user, ability, command).targets : [],
      resolved: [],
      payload: ability && payloadOf(ability, rules.ruleset),
      dice,
      parts: scoreParts(battle, user, scoreDice(readingFor(rules.scoring, rollerOf(battle, user)), faces)),
      mayBoost: mayBoost(rules, team),
      boost: NO_BOOST,
    };
    return withoutEvents(withBattle(payAction(battle, team, user), { use }));
  },
};
