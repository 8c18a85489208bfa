// How good a battle looks to the tactical bot as its turn ends. Every choice that it makes comes down to this number.
import { distanceBetween } from "../../../rules/manifest/board.ts";
import { play } from "../../../rules/manifest/engine.ts";
import type { Battle } from "../../../rules/manifest/state.ts";
import { isBeaten } from "../../../rules/manifest/victory.ts";
import { count } from "../../../rules/numbers.ts";
import { wardOf } from "../guards.ts";
import type { Fighter } from "./fighter.ts";
import type { Outlook } from "./outlook.ts";
import { worthOfStats } from "./stats.ts";
import { Threat } from "./threat.ts";
import { POSITION, WORTH } from "./weights.ts";

/** Our side's fighters and stats, less everyone else's. */
function material(outlook: Outlook, { teams }: Battle, fighters: readonly Fighter[]): number {
  let worth = 0;
  for (const fighter of fighters) worth -= outlook.gainPerHarm(fighter) * fighter.status.worth;
  for (const team of teams)
    worth += (team.side === outlook.side ? 1 : -1) * worthOfStats(team.stats, outlook.pricesOf(team));
  return worth;
}

/** How far the team is from the fight. While it is patient, being within one turn's walk is near enough. */
function remoteness(outlook: Outlook, members: readonly Fighter[]): number {
  let total = 0;
  for (const member of members) {
    const steps = outlook.stepsToFoe(member.profile, member.unit, member.unit);
    const slack = POSITION.slack * outlook.patience.caution * outlook.nextTurnOf(member.team).moves;
    if (steps !== Infinity) total += member.profile.might * Math.max(0, steps - slack);
  }
  return total;
}

function isGuarding(battle: Battle, { unit }: Fighter): boolean {
  const ward = wardOf(battle, unit);
  return ward !== null && battle.board !== null && distanceBetween(battle.board.grid, unit, ward) <= 1;
}

/** The battle as it would be if the team ended its turn now, with its conditions ticked. */
export function afterTurn({ teamId }: Outlook, battle: Battle): Battle {
  return play(battle, { kind: "endTurn", team: teamId }).state;
}

/** The worth of a battle in which the team's turn has ended. */
export function judge(outlook: Outlook, battle: Battle): number {
  const fighters = outlook.fightersIn(battle);
  const ours = fighters.filter((one) => one.status.isOnField && outlook.isOurs(one));
  const foes = fighters.filter((one) => one.status.isOnField && !outlook.isOurs(one));
  const members = ours.filter(({ team }) => team.id === outlook.teamId);
  let worth = material(outlook, battle, fighters) - POSITION.approach * remoteness(outlook, members);
  if (foes.length === 0 && battle.teams.every((team) => team.side === outlook.side || isBeaten(battle, team)))
    worth += WORTH.victory;

  const [member] = members;
  if (!member) return worth - WORTH.emptyField;
  // The foes are taken to turn on this team, and to be feared only as far as it is their likely target.
  const fear = (POSITION.danger * outlook.patience.caution * members.length) / ours.length;
  for (const team of battle.teams) {
    if (team.side === outlook.side || fear === 0) continue;
    const attackers = foes.filter((foe) => foe.team === team);
    worth -= fear * new Threat(outlook, battle, team, attackers, members).play();
  }
  worth += POSITION.guarding * outlook.patience.caution * count(members, (one) => isGuarding(battle, one));
  const targets = foes.filter(({ unit }) => outlook.isMarked(unit));
  return worth + POSITION.opportunity * new Threat(outlook, battle, member.team, members, targets).play();
}
