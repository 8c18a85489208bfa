// One study for each question that Manifest's author asks of a playtest.
import { diceVariantsOf, type Ruleset, rulesFor, SWITCHES } from "../../rules/manifest/rulesets.ts";
import { TEAM_SIZE } from "../../rules/manifest/state.ts";
import { Refusal } from "../../rules/refusal.ts";
import { isOutlier } from "../rates.ts";
import { type MatchupGroup, playGroups } from "../run.ts";
import type { Translate } from "../words.ts";
import type { Matchup, NamedAbility, TeamSetup } from "./matchup.ts";
import { type ManifestSummary, manifestSummaryOf } from "./results.ts";
import type { Roster } from "./roster.ts";
import { MANIFEST_LAB, type ManifestRun } from "./run.ts";
import { emptyManifestTotals } from "./statistics.ts";
import { duel, isAttack, type TeamRecipe, type Levels, withEachRecipe } from "./team-recipes.ts";

/** One row of a study. */
interface StudyCase {
  readonly name: string;
  readonly matchups: MatchupGroup<Matchup>;
}

interface Study {
  /** Whether its sides are equal, so that it asks how the battles go and not who wins. */
  readonly even?: true;
  /** Whether its cases are sorted by win rate, and its outliers flagged. */
  readonly ranked?: true;
  cases(ruleset: Ruleset, roster: Roster, t: Translate): StudyCase[];
}

export interface StudyResults {
  readonly study: StudyName;
  readonly seed: number;
  readonly cases: readonly (ManifestSummary & {
    readonly ruleset: Ruleset;
    readonly name: string;
    readonly outlier: boolean;
  })[];
}

const alike = (size: number, tier: number, bond: number): Levels[] =>
  Array.from({ length: size }, () => ({ tier, bond }));

const POWER_LEVELS = [
  ["low", 2],
  ["middle", 3],
  ["high", 5],
] as const;

/** The first of each is the great one, whose LP the other six share. */
const GREAT_AND_SMALL: readonly (readonly Levels[])[] = [
  [{ tier: 3, bond: 2 }, ...alike(6, 1, 1)],
  [{ tier: 4, bond: 3 }, ...alike(3, 2, 1), ...alike(3, 1, 2)],
  [{ tier: 5, bond: 4 }, ...alike(2, 2, 2), ...alike(2, 3, 1), ...alike(2, 1, 3)],
  [{ tier: 5, bond: 5 }, ...alike(5, 2, 2), { tier: 1, bond: 5 }],
];

function pairsOf(teams: readonly TeamSetup[]): (readonly [TeamSetup, TeamSetup])[] {
  if (teams.length < 2) throw new Refusal("tooFewToCompare");
  return teams.flatMap((one) => teams.filter((other) => other !== one).map((other) => [one, other] as const));
}

/** An attack is all that a team of three has. Any other ability goes to one member, as it would at a table. */
function armedWith(recipe: TeamRecipe, ability: NamedAbility): TeamSetup {
  return recipe.team(recipe.middleLevels(3), (usual, place) => {
    if (isAttack(ability)) return [ability];
    return place === 0 ? usual.with(1, ability) : usual;
  });
}

export const STUDIES = {
  rulesets: {
    even: true,
    cases: (ruleset, roster, t) =>
      POWER_LEVELS.map(([power, level]) => ({
        name: t(`Lab.Case.${power}`, { level }),
        matchups: withEachRecipe(ruleset, roster, (recipe) => [
          recipe.team(alike(3, level, level)),
          recipe.team(alike(3, level, level)),
        ]),
      })),
  },
  "great-or-many": {
    cases: (ruleset, roster, t) =>
      GREAT_AND_SMALL.map(([great = { tier: 1, bond: 1 }, ...small]) => ({
        name: t("Lab.Case.great", { ...great, lp: great.tier * great.bond }),
        matchups: withEachRecipe(ruleset, roster, (recipe) => [recipe.team([great]), recipe.team(small)]),
      })),
  },
  "team-size": {
    cases: (ruleset, roster, t) =>
      Array.from({ length: TEAM_SIZE }, (_, index) => ({
        name: t("Lab.Case.size", { size: index + 1 }),
        matchups: withEachRecipe(ruleset, roster, (recipe) => [
          recipe.team(recipe.middleLevels(index + 1)),
          recipe.team(recipe.middleLevels(TEAM_SIZE)),
        ]),
      })),
  },
  variants: {
    even: true,
    cases: (ruleset, { teams }, t) => {
      const linked = !rulesFor(ruleset).linked;
      const switched: [string, Matchup["variants"]][] = [
        [t("Lab.Case.plain"), {}],
        [t(`Lab.Case.linked.${linked}`), { linked }],
        ...diceVariantsOf(ruleset).map((dice): (typeof switched)[number] => [t(`Variant.${dice}.name`), { dice }]),
        ...SWITCHES.map((key): (typeof switched)[number] => [t(`Variant.${key}.name`), { [key]: true }]),
      ];
      return switched.map(([name, variants]) => ({
        name,
        matchups: pairsOf(teams).map((pair) => duel(ruleset, ...pair, variants)),
      }));
    },
  },
  abilities: {
    ranked: true,
    cases: (ruleset, roster) =>
      roster.abilities.map((ability) => ({
        name: ability.name,
        matchups: withEachRecipe(ruleset, roster, (recipe) => [
          armedWith(recipe, ability),
          armedWith(recipe, recipe.rivalOf(ability)),
        ]),
      })),
  },
  "tier-or-bond": {
    cases: (ruleset, roster, t) =>
      [1, 2, 3, 4].map((level) => ({
        name: t("Lab.Case.levelled", { level, next: level + 1 }),
        matchups: withEachRecipe(ruleset, roster, (recipe) => [
          recipe.team(alike(3, level + 1, level)),
          recipe.team(alike(3, level, level + 1)),
        ]),
      })),
  },
  teams: {
    ranked: true,
    cases: (ruleset, { teams }) => {
      const pairs = pairsOf(teams);
      return teams.map((team) => ({
        name: team.name,
        matchups: pairs.filter(([one]) => one === team).map((pair) => duel(ruleset, ...pair)),
      }));
    },
  },
} as const satisfies Record<string, Study>;
export type StudyName = keyof typeof STUDIES;

export interface StudyPlan {
  readonly study: StudyName;
  readonly cases: readonly (StudyCase & { readonly ruleset: Ruleset })[];
}

export function planStudy(study: StudyName, rulesets: readonly Ruleset[], roster: Roster, t: Translate): StudyPlan {
  const design: Study = STUDIES[study];
  return {
    study,
    cases: rulesets.flatMap((ruleset) => design.cases(ruleset, roster, t).map((one) => ({ ...one, ruleset }))),
  };
}

export async function playStudy({ study, cases }: StudyPlan, run: ManifestRun): Promise<StudyResults> {
  const ranked = "ranked" in STUDIES[study];
  const totals = await playGroups(
    MANIFEST_LAB,
    cases.map(({ matchups }) => matchups),
    run,
  );
  const played = cases.map(({ name, ruleset }, place) => {
    const summary = manifestSummaryOf(totals[place] ?? emptyManifestTotals());
    return { ruleset, name, outlier: ranked && isOutlier(summary.winRate), ...summary };
  });
  if (ranked) played.sort((one, other) => one.ruleset - other.ruleset || other.winRate.rate - one.winRate.rate);
  return { study, seed: run.seed, cases: played };
}
