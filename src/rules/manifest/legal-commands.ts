import { isUsedUp } from "../gear.ts";
import { CONDITIONS, isRolled } from "./ability.ts";
import { BRING_ON, canBringOn, USE_ITEM } from "./agent-actions.ts";
import { canBeHit, reachOf } from "./aim.ts";
import { reachableTargets, whyNoAction, whyNoAgentAction, whyNoMoves, whyNotNow } from "./allowance.ts";
import { isBlocked, isOnField, manifestationIn, maxLp, membersOf, teamIn, teamOf, unitIn } from "./battle.ts";
import { offset, spacesWithin, STEPS } from "./board.ts";
import type { Aim, Command } from "./commands.ts";
import { EFFECTS } from "./effects.ts";
import { canShift, EMOTIONS } from "./emotions.ts";
import { whyNoWalk } from "./moves.ts";
import { ROLL } from "./roll.ts";
import type { Battle, Manifestation, Team } from "./state.ts";
import { isBoostOpen, objectionsToUse } from "./use.ts";
import { nextTurn } from "./victory.ts";

function finishingUse(battle: Battle, team: Team): Command[] {
  const { use, rules } = battle;
  if (!use || teamOf(battle, unitIn(battle, use.user)) !== team) return [];
  if (objectionsToUse(battle).length > 0) return [];
  const resolves = reachableTargets(battle).map((target): Command => ({ kind: "resolve", target }));
  if (!isBoostOpen(use) || !rules.boost || team.stats[manifestationIn(battle, use.user).emotion] === 0) return resolves;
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
  if (team.wild || whyNoMoves(battle, team, 1)) return [];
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
    const grid = ability.burst > 0 && user.space ? battle.board?.grid : undefined;
    const { range } = reachOf(user, ability);
    const centres = grid ? spacesWithin(grid, user, range) : [];
    // A burst on a map needs a centre, unless it reaches out to someone who is not on that map.
    const named = battle.manifestations
      .filter(({ space }) => !grid || (!space && range > 0))
      .map(({ id }) => roll({ targets: [id], centre: null }))
      .filter((command) => ROLL.objections(battle, command).length === 0);
    return centres.map((centre) => roll({ targets: [], centre })).concat(named);
  });
}

function agentActions(battle: Battle, team: Team, members: readonly Manifestation[]): Command[] {
  if (team.wild || whyNoAgentAction(battle, team)) return [];
  const tending = members.flatMap((member): Command[] => {
    const who = member.id;
    if (!isOnField(member)) {
      const command = { kind: "bringOn", who } as const;
      return canBringOn(battle, member) && BRING_ON.objections(battle, command).length === 0 ? [command] : [];
    }
    const eases = CONDITIONS.filter((condition) => member.conditions[condition] > 0).map((condition): Command => ({
      kind: "ease",
      who,
      condition,
    }));
    return member.lp.value < maxLp(member) ? [{ kind: "heal", who }, ...eases] : eases;
  });
  const items = team.items
    .filter((item) => item.effect.kind !== "none" && !isUsedUp(item))
    .flatMap(({ id: item, effect }) =>
      (EFFECTS[effect.kind].meantFor === "user"
        ? [team]
        : battle.manifestations.filter((one) => canBeHit(battle, one))
      ).map(({ id: target }): Command<"useItem"> => ({ kind: "useItem", team: team.id, item, target })),
    )
    .filter((command) => USE_ITEM.objections(battle, command).length === 0);
  return [...tending, ...items];
}

/**
 * Every command that a team can give with no objection and no refusal. Their dice are not yet thrown. Some stand for
 * several:
 * - Walks and Boosts are listed a step and a point at a time. A longer one is legal when each of its parts is.
 * - A burst on a map is listed by its centre. Aiming it at a target comes to one of those centres.
 * - A burst with no centre is listed against each target alone, and may name several of them.
 * - A roll is listed with a `dice` of 1 and may have another number, and with no `centre` where that is ignored.
 */
export function legalCommands(battle: Battle, id: string): Command[] {
  const team = teamIn(battle, id);
  const next = nextTurn(battle);
  const timely = finishingUse(battle, team);
  if (next?.who === id) timely.push({ kind: "startTurn", team: id, round: next.round, faces: [] });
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
