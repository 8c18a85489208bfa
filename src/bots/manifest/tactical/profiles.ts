// What the tactical bot makes of each Manifestation's build: how dangerous it is, and so what its LP are worth.
import { expectedDamage } from "../../../odds/manifest/ability.ts";
import { CONDITIONS, isRolled } from "../../../rules/manifest/ability.ts";
import { hasFallen, teamIn } from "../../../rules/manifest/battle.ts";
import { damageTaken } from "../../../rules/manifest/effects.ts";
import { mayBoost } from "../../../rules/manifest/roll.ts";
import type { Rules } from "../../../rules/manifest/rulesets.ts";
import type { Battle, Manifestation } from "../../../rules/manifest/state.ts";
import { count, sum, tabulate } from "../../../rules/numbers.ts";
import { oddsOf, Option } from "./option.ts";
import { type EffectLists, type StatusFinder, statusFinder } from "./status.ts";
import { CONDITION_COST, MIGHT, OTHER_CONDITION_COST, WORTH } from "./weights.ts";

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
  return { ...unit, conditions: tabulate(CONDITIONS, () => 0) };
}

/** The damage of its best action, counted higher for range and for a burst. */
function firepowerOf(rules: Rules, unit: Manifestation, options: readonly Option[]): number {
  const odds = oddsOf(rules, withoutConditions(unit), rules.wildStat + MIGHT.shifts, MIGHT.poolDice);
  const powers = options.map(
    ({ payload, range, burst }) =>
      expectedDamage(odds, payload) *
      (1 + MIGHT.perRange * Math.min(range, MIGHT.longestRange) + MIGHT.perBurst * burst),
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
    usualHit / Math.max(usualHit / WORTH.mostToughness, damageTaken(withoutConditions(build), usualHit));
  const mayReturn = rules.remanifesting && !teamIn(battle, build.team).wild;
  return (unit) => {
    if (hasFallen(unit)) return mayReturn ? WORTH.revivable * might * standing : 0;
    const ailments = sum(CONDITIONS.map((one) => unit.conditions[one] * (CONDITION_COST[one] ?? OTHER_CONDITION_COST)));
    const worth = might * (standing + toughness * Math.max(0, unit.lp.value - ailments));
    return unit.benched ? WORTH.benched * worth : worth;
  };
}

/** In the order of the battle's Manifestations. */
export function profilesOf(battle: Battle, lists: EffectLists): Profile[] {
  const { rules, teams } = battle;
  const builds = battle.manifestations.map((unit) => {
    const team = teamIn(battle, unit.team);
    const options = unit.abilities.flatMap((ability, index) =>
      isRolled(ability) ? [new Option(rules, lists, unit, ability, index, mayBoost(rules, team))] : [],
    );
    return { unit, team, options, firepower: firepowerOf(rules, unit, options) };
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
