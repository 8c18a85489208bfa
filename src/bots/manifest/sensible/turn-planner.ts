// The order in which the sensible bot does things in a turn. A plan takes several commands, so it is remembered.
import { isOnField } from "../../../rules/manifest/battle.ts";
import { gapBetween } from "../../../rules/manifest/board.ts";
import type { Command } from "../../../rules/manifest/commands.ts";
import type { Battle, Team } from "../../../rules/manifest/state.ts";
import { bestAgentAction } from "./agent-actions.ts";
import { widestAim } from "./aims.ts";
import type { BattleView, Fighter } from "./battle-view.ts";
import type { HealCount } from "./heal-count.ts";
import { movesFor, pathIntoPosition, shiftTowards } from "./moves.ts";
import { pathTowards } from "./paths.ts";
import { bestPlan, isReady, type Plan } from "./plans.ts";
import type { Situation } from "./situation.ts";

/** Moves that are kept back from Shifting while the turn has more to do. */
const SPARE_MOVES = 2;

/** Plays one turn of one team: its actions, best first, and then whatever Moves are left. */
export class TurnPlanner {
  readonly #teamId: string;
  readonly #turnKey: string | null;
  readonly #fighters: readonly Fighter[];
  readonly #members: readonly Fighter[];
  /** Those that walked towards a target in this turn and fell short. */
  readonly #stuck: Fighter[] = [];
  #plan: Plan | null = null;
  #hasShiftedForPlan = false;
  /** Once no action is worth taking, how many members have had their chance to walk. */
  #walkersDone: number | null = null;

  constructor(
    private readonly view: BattleView,
    private readonly heals: HealCount,
    { id, turn }: Team,
  ) {
    this.#teamId = id;
    this.#turnKey = turn.key;
    this.#fighters = view.fighters;
    this.#members = view.membersOf(id);
  }

  /** Whether the team is still in the turn, and the battle still has the line-up, that this planner was made for. */
  isFor({ id, turn }: Team): boolean {
    return id === this.#teamId && turn.key === this.#turnKey && this.view.fighters === this.#fighters;
  }

  nextCommand(battle: Battle, team: Team): Command {
    while (this.#walkersDone === null) {
      const plan = this.#plan && isReady(battle, team, this.#plan) ? this.#plan : null;
      const command = plan ? this.#continuePlan(battle, team, plan) : this.#startAction(battle, team);
      if (command) return command;
    }
    return this.#spendMoves(battle, team) ?? { kind: "endTurn", team: team.id };
  }

  #situation(battle: Battle, team: Team): Situation {
    const { targets, allies, foes } = this.view.targetsFor(battle, team.side);
    return { battle, team, members: this.#members, targets, allies, foes, heals: this.heals };
  }

  /** Picks the next action. Gives its first command if that is an Agent's action or a walk. */
  #startAction(battle: Battle, team: Team): Command | null {
    const situation = this.#situation(battle, team);
    const plan = bestPlan(situation, this.#stuck);
    const agentAction = bestAgentAction(situation, plan ? plan.worth / (plan.investment?.dice.length ?? 1) : 0);
    this.#plan = agentAction ? null : plan;
    this.#hasShiftedForPlan = false;
    if (agentAction?.kind === "heal") this.heals.noteHealed(agentAction.who);
    if (agentAction) return agentAction;
    if (plan) return this.#walkIntoReach(battle, team, plan);
    this.#walkersDone = 0;
    return null;
  }

  #walkIntoReach(battle: Battle, team: Team, { user, option, target }: Plan): Command | null {
    const { current } = user;
    if (gapBetween(battle, current, target.current) <= option.reach) return null;
    const path = pathTowards(battle, current, target.current, option.reach, movesFor(battle, team, current));
    const arrived = { space: path.at(-1) ?? current.space, extraSpaces: current.extraSpaces };
    if (gapBetween(battle, arrived, target.current) > option.reach) this.#stuck.push(user);
    return path.length > 0 ? { kind: "walk", who: current.id, path } : null;
  }

  /** Shifts, then invests, then rolls. Null if the plan has been dropped. */
  #continuePlan(battle: Battle, team: Team, plan: Plan): Command | null {
    const { user, option, investment, target } = plan;
    const who = user.current.id;
    const hasMoreToDo = investment !== null || team.turn.actions > 1;
    const shift = shiftTowards(battle, team, option.emotion, hasMoreToDo ? SPARE_MOVES : 0);
    if (shift) {
      this.#hasShiftedForPlan = true;
      return shift;
    }
    // A higher stat may make more of the pool count, so the plan is made anew.
    if (investment && this.#hasShiftedForPlan) return (this.#plan = null);
    const die = investment?.dice.find(({ index }) => team.turn.pool[index]?.holder !== who);
    if (die) return { kind: "invest", team: team.id, die: die.index, holder: who };

    this.#plan = null;
    if (option.helpsAllies) this.heals.noteHealed(target.current.id);
    const { targets, centre } =
      option.isArea || option.ability.targets > 1
        ? widestAim(this.#situation(battle, team), plan, target)
        : { targets: [target.current.id], centre: null };
    return { kind: "roll", who, ability: option.index, targets, centre, dice: 1, faces: [] };
  }

  /** The team walks into range, greatest threat first, and any other Moves go to Shifting. */
  #spendMoves(battle: Battle, team: Team): Command | null {
    if (team.turn.moves === 0) return null;
    for (const member of this.#members.slice(this.#walkersDone ?? 0)) {
      this.#walkersDone = (this.#walkersDone ?? 0) + 1;
      const path = pathIntoPosition(battle, team, member, this.#fighters);
      if (path.length > 0) return { kind: "walk", who: member.current.id, path };
    }
    const strongest = this.#members.find(({ current }) => isOnField(current));
    return strongest ? shiftTowards(battle, team, strongest.current.emotion, 0) : null;
  }
}
