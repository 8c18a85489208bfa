// Teams that are made up for a study. Both sides get the same ones, but for what the study is about.
import { EMOTIONS } from "../../rules/manifest/emotions.ts";
import { onlyKeys } from "../../rules/manifest/house-rules.ts";
import type { RulesChoice } from "../../rules/manifest/rulesets.ts";
import { Refusal } from "../../rules/refusal.ts";
import { type Matchup, type MemberSetup, type NamedAbility, makeSide, type TeamSetup, makeTeam } from "./matchup.ts";
import type { Roster } from "./roster.ts";

export type Levels = Pick<MemberSetup, "tier" | "bond" | "weight">;

/** Enough to go twice through the shipped attacks, and a whole number of times through the middle levels. */
export const RECIPE_COUNT = 63;

/** The entry at `number`, going round the list as often as it takes. */
function cycleAt<T>(list: readonly T[], number: number): T {
  const next = list[number % list.length];
  if (next === undefined) throw new Refusal("tooFewToCompare");
  return next;
}

const isAttack = ({ kind }: NamedAbility): boolean => kind === "attack";

/** One of a study's ways to make up a team. Over all of them, each ability and Type gets its turn. */
class TeamRecipe {
  readonly #attacks: readonly NamedAbility[];
  readonly #others: readonly NamedAbility[];

  constructor(
    private readonly number: number,
    abilities: Roster["abilities"],
  ) {
    this.#attacks = abilities.filter(isAttack);
    this.#others = abilities.filter((one) => !isAttack(one));
  }

  /** Tier and Bond from 2 to 4. */
  middleLevels(size: number): Levels[] {
    const { number } = this;
    return Array.from({ length: size }, (_, place) => ({
      tier: 2 + ((number + place) % 3),
      bond: 2 + ((Math.floor(number / 3) + place * 2) % 3),
    }));
  }

  /** Another ability of the same group: attacks, or all the rest. */
  rivalOf(ability: NamedAbility): NamedAbility {
    const peers = (isAttack(ability) ? this.#attacks : this.#others).filter(({ name }) => name !== ability.name);
    return cycleAt(peers, this.number);
  }

  /** Each member gets an attack and one other ability, which `adjust` may change. */
  team(
    levels: readonly Levels[],
    adjust = (usual: NamedAbility[], _place: number): NamedAbility[] => usual,
  ): TeamSetup {
    const members = levels.map((own, place) => {
      const attack = cycleAt(this.#attacks, this.number + 7 * place);
      const other = cycleAt(this.#others, this.number + 4 * place);
      const emotion = cycleAt(EMOTIONS, this.number + place);
      return { name: emotion, emotion, ...own, abilities: adjust([attack, other], place) };
    });
    return makeTeam("Agent", members);
  }
}

/** A study sets the sizes of its own teams, whatever the rules say. */
export function withAnyTeamSize({ ruleset, houseRules }: RulesChoice): RulesChoice {
  return { ruleset, houseRules: onlyKeys(houseRules, (key) => key !== "teamSize") };
}

export function duel({ ruleset, houseRules }: RulesChoice, one: TeamSetup, other: TeamSetup): Matchup {
  return { ruleset, houseRules, sides: [makeSide([one]), makeSide([other])] };
}

export function withEachRecipe(
  choice: RulesChoice,
  roster: Roster,
  teams: (recipe: TeamRecipe) => readonly [TeamSetup, TeamSetup],
): Matchup[] {
  return Array.from({ length: RECIPE_COUNT }, (_, number) =>
    duel(choice, ...teams(new TeamRecipe(number, roster.abilities))),
  );
}

/** An attack is all that a team of three has. Any other ability goes to one member, as it would at a table. */
function armedWith(recipe: TeamRecipe, ability: NamedAbility): TeamSetup {
  return recipe.team(recipe.middleLevels(3), (usual, place) => {
    if (isAttack(ability)) return [ability];
    return place === 0 ? usual.with(1, ability) : usual;
  });
}

/** The match-ups that measure an ability: teams that have it, against the same teams with each of its rivals. */
export function abilityTrial(choice: RulesChoice, roster: Roster, ability: NamedAbility): Matchup[] {
  return withEachRecipe(withAnyTeamSize(choice), roster, (recipe) => [
    armedWith(recipe, ability),
    armedWith(recipe, recipe.rivalOf(ability)),
  ]);
}
