// What the tactical bot makes of each Manifestation's build: how dangerous it is, and so what its LP are worth.
import { expectedDamage } from "../../../odds/manifest/ability.ts";
import { isRolled } from "../../../rules/manifest/ability.ts";
import { hasFallen, teamIn } from "../../../rules/manifest/battle.ts";
import { type Condition, levelOf } from "../../../rules/manifest/conditions.ts";
import { damageTaken } from "../../../rules/manifest/life.ts";
import { focusOf } from "../../../rules/manifest/modifiers.ts";
import { mayBoost } from "../../../rules/manifest/roll.ts";
import type { Rules } from "../../../rules/manifest/rulesets.ts";
import type { Battle, Manifestation } from "../../../rules/manifest/state.ts";
import { count, keysOf, sum } from "../../../rules/numbers.ts";
import { oddsOf, Option } from "./option.ts";
import { type EffectLists, type StatusFinder, statusFinder } from "./status.ts";
import { MIGHT, PART_COST, WORTH } from "./weights.ts";

export interface Profile {
  readonly side: string;
  /** Its team's place among the battle's teams. */
  readonly teamIndex: number;
  readonly options: readonly Option[];
  /** Those of its options that are meant for foes. */
  readonly weapons: readonly Option[];
  /** The longest reach of those. */
  readonly reach: number;
  /** How much it matters in a fight. The average fighter has 1. */
  readonly might: number;
  readonly statusOf: StatusFinder;
}

function withoutConditions(unit: Manifestation): Manifestation {
  return { ...unit, conditions: {} };
}

/** The harm of one level. A condition that helps has less than none. */
function costOf(condition: Condition): number {
  return sum(keysOf(PART_COST).map((part) => PART_COST[part] * Number(condition[part])));
}

/** The damage of its best action, counted higher for range and for more targets. */
function firepowerOf(rules: Rules, unit: Manifestation, focus: number, options: readonly Option[]): number {
  const odds = oddsOf(rules, withoutConditions(unit), focus, rules.wildStat + MIGHT.shifts, MIGHT.poolDice);
  const powers = options.map(
    ({ payload, range, burst, isLine, targets }) =>
      expectedDamage(odds, payload) *
      (1 +
        MIGHT.perRange * Math.min(range, MIGHT.longestRange) +
        MIGHT.perBurst * (burst + Number(isLine) + targets - 1)),
  );
  return Math.max(0, ...powers) * (options.some((option) => option.helpsAllies) ? 1 + MIGHT.forSupport : 1);
}

/**
 * A fighter is worth the damage that it will deal before it falls, which is its might times how long it lasts. It
 * fights as well on its last LP as on its first, so standing at all counts for some LP more.
 */
function worthRule(
  battle: Battle,
  build: Manifestation,
  might: number,
  usualHit: number,
): (unit: Manifestation) => number {
  const { rules } = battle;
  const standing = usualHit * (rules.pool ? WORTH.standing.pool : WORTH.standing.usual);
  const toughness =
    usualHit / Math.max(usualHit / WORTH.mostToughness, damageTaken(rules, withoutConditions(build), usualHit));
  const mayReturn = rules.remanifesting && !teamIn(battle, build.team).wild;
  const costs = rules.conditions.map((condition) => ({ id: condition.id, cost: costOf(condition) }));
  return (unit) => {
    if (hasFallen(unit)) return mayReturn ? WORTH.revivable * might * standing : 0;
    const ailments = sum(costs.map(({ id, cost }) => levelOf(unit.conditions, id) * cost));
    const worth = might * (standing + toughness * Math.max(0, unit.lp.value + WORTH.shield * unit.shield - ailments));
    return unit.benched ? WORTH.benched * worth : worth;
  };
}

/** In the order of the battle's Manifestations. */
export function profilesOf(battle: Battle, lists: EffectLists): Profile[] {
  const { rules, teams } = battle;
  const builds = battle.manifestations.map((unit) => {
    const team = teamIn(battle, unit.team);
    const focus = focusOf(battle, unit);
    const options = unit.abilities.flatMap((ability, index) =>
      isRolled(ability) ? [new Option(rules, lists, unit, ability, index, mayBoost(rules, team), focus)] : [],
    );
    return { unit, team, options, firepower: firepowerOf(rules, unit, focus, options) };
  });
  const armed = count(builds, ({ firepower }) => firepower > 0);
  const usualHit = Math.max(1, sum(builds.map(({ firepower }) => firepower)) / Math.max(1, armed));
  const floor = rules.pool ? MIGHT.floor.pool : MIGHT.floor.usual;
  return builds.map(({ unit, team, options, firepower }) => {
    const might = floor + ((1 - floor) * firepower) / usualHit;
    const weapons = options.filter((option) => option.harmsFoes);
    return {
      side: team.side,
      teamIndex: teams.indexOf(team),
      options,
      weapons,
      reach: Math.max(0, ...weapons.map(({ reach }) => reach)),
      might,
      statusOf: statusFinder(battle, worthRule(battle, unit, might, usualHit)),
    };
  });
}
