import { isUsedUp } from "../gear.ts";
import { isArea, isRolled } from "./ability.ts";
import { BRING_ON, canBringOn, HEAL, USE_ITEM, whyNoHealing } from "./agent-actions.ts";
import { canBeHit } from "./aim.ts";
import { reachableTargets, whyNoAction, whyNoAgentAction, whyNoMoves, whyNotNow } from "./allowance.ts";
import { isBlocked, isOnField, manifestationIn, membersOf, rangeOf, teamIn, teamOf, unitIn } from "./battle.ts";
import { offset, spacesWithin, STEPS } from "./board.ts";
import { CAPTURE } from "./capture.ts";
import type { Aim, Command } from "./commands.ts";
import { levelOf } from "./conditions.ts";
import { EFFECTS } from "./effects.ts";
import { canShift, EMOTIONS, spendable } from "./emotions.ts";
import { whyNoWalk } from "./moves.ts";
import { ROLL } from "./roll.ts";
import { type Battle, isBoostOpen, type Manifestation, type Team } from "./state.ts";
import { objectionsToUse } from "./use.ts";
import { nextTurn } from "./victory.ts";

/** The command that starts a team's turn, if that is the turn which is due. */
export function dueStart(battle: Battle, team: string): Command<"startTurn"> | null {
  const next = nextTurn(battle);
  return next?.who === team ? { kind: "startTurn", team, round: next.round, faces: [] } : null;
}

function finishingUse(battle: Battle, team: Team): Command[] {
  const { use, rules } = battle;
  if (!use || teamOf(battle, unitIn(battle, use.user)) !== team) return [];
  if (objectionsToUse(battle).length > 0) return [];
  const resolves = reachableTargets(battle).map((target): Command => ({ kind: "resolve", target }));
  if (!isBoostOpen(use) || !rules.boost) return resolves;
  if (spendable(team.stats, manifestationIn(battle, use.user).emotion, rules) === 0) return resolves;
  return [...resolves, { kind: "boost", power: 1, sync: 0 }, { kind: "boost", power: 0, sync: 1 }];
}

function steps(battle: Battle, unit: Team | Manifestation): Command[] {
  const { space, id: who } = unit;
  if (!battle.board || !space || whyNoWalk(battle, unit, 1)) return [];
  return STEPS[battle.board.grid]
    .map((step) => offset(space, step))
    .filter((to) => !isBlocked(battle, unit, space, to))
    .map((to) => ({ kind: "walk", who, path: [to] }));
}

function shifts(battle: Battle, team: Team): Command[] {
  if (team.wild || whyNoMoves(battle, team, battle.rules.shiftCost)) return [];
  return EMOTIONS.filter((from) => canShift(team.stats, from, battle.rules)).map((from) => ({
    kind: "shift",
    team: team.id,
    from,
  }));
}

function investments({ id, turn }: Team, members: readonly Manifestation[]): Command[] {
  const ready = members.filter((one) => isOnField(one) && !turn.acted.includes(one.id)).map((one) => one.id);
  return turn.pool.flatMap((held, die) =>
    held.holder !== null && turn.acted.includes(held.holder)
      ? []
      : [...ready, null].map((holder): Command => ({ kind: "invest", team: id, die, holder })),
  );
}

function rolls(battle: Battle, team: Team, user: Manifestation): Command[] {
  if (!isOnField(user) || whyNoAction(battle, team, user)) return [];
  return user.abilities.flatMap((ability, index) => {
    if (!isRolled(ability)) return [];
    const roll = ({ targets, centre }: Aim): Command<"roll"> => ({
      kind: "roll",
      who: user.id,
      ability: index,
      targets,
      centre,
      dice: 1,
      faces: [],
    });
    const grid = isArea(ability) && user.space ? battle.board?.grid : undefined;
    const range = rangeOf(battle.rules, user, ability);
    const centres = grid ? spacesWithin(grid, user, range) : [];
    // An area on a map needs a centre, unless it reaches out to someone who is not on that map.
    const named = battle.manifestations
      .filter(({ space }) => !grid || (!space && range > 0))
      .map(({ id }) => roll({ targets: [id], centre: null }))
      .filter((command) => ROLL.objections(battle, command).length === 0);
    return centres.map((centre) => roll({ targets: [], centre })).concat(named);
  });
}

/** What its Agent may do for one member, in a turn in which it may take an action. */
export function careFor(battle: Battle, member: Manifestation): Command[] {
  const who = member.id;
  if (!isOnField(member)) {
    const command = { kind: "bringOn", who } as const;
    return canBringOn(battle, member) && BRING_ON.objections(battle, command).length === 0 ? [command] : [];
  }
  const eases = battle.rules.conditions
    .filter(({ id }) => levelOf(member.conditions, id) > 0)
    .map(({ id }): Command => ({ kind: "ease", who, condition: id }));
  const heal = { kind: "heal", who } as const;
  return whyNoHealing(battle.rules, member) || HEAL.objections(battle, heal).length > 0 ? eases : [heal, ...eases];
}

function captures(battle: Battle, { id: team }: Team): Command[] {
  return battle.manifestations
    .filter((one) => teamIn(battle, one.team).wild && isOnField(one))
    .map(({ id: target }): Command<"capture"> => ({ kind: "capture", team, target, faces: [] }))
    .filter((command) => CAPTURE.objections(battle, command).length === 0);
}

function agentActions(battle: Battle, team: Team, members: readonly Manifestation[]): Command[] {
  if (team.wild || whyNoAgentAction(battle, team)) return [];
  const items = team.items
    .filter((item) => item.effect.kind !== "none" && !isUsedUp(item))
    .flatMap(({ id: item, effect }) =>
      (EFFECTS[effect.kind].meantFor === "user"
        ? [team]
        : battle.manifestations.filter((one) => canBeHit(battle, one))
      ).map(({ id: target }): Command<"useItem"> => ({ kind: "useItem", team: team.id, item, target })),
    )
    .filter((command) => USE_ITEM.objections(battle, command).length === 0);
  return [...members.flatMap((member) => careFor(battle, member)), ...items, ...captures(battle, team)];
}

/**
 * Every command that a team can give with no objection and no refusal. Their dice are not yet thrown. Some stand for
 * several:
 * - Walks and Boosts are listed a step and a point at a time. A longer one is legal when each of its parts is.
 * - An area on a map is listed by its centre. Aiming it at a target comes to one of those centres.
 * - An ability with several targets, or an area with no centre, is listed against each alone, and may name more.
 * - A roll is listed with a `dice` of 1 and may have another number, and with no `centre` where that is ignored.
 */
export function legalCommands(battle: Battle, id: string): Command[] {
  const team = teamIn(battle, id);
  const start = dueStart(battle, id);
  const timely = finishingUse(battle, team);
  if (start) timely.push(start);
  if (whyNotNow(battle, id)) return timely;
  const members = membersOf(battle, id);
  return timely.concat(
    [team, ...members].flatMap((unit) => steps(battle, unit)),
    shifts(battle, team),
    investments(team, members),
    members.flatMap((user) => rolls(battle, team, user)),
    agentActions(battle, team, members),
    team.turn.key === null ? [] : [{ kind: "endTurn", team: id }],
  );
}
