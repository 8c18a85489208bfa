// One study for each question that Manifest's author asks of a playtest.
import type { Fields } from "../../content/fields.ts";
import { writeHouseRules } from "../../content/manifest/house-rules.ts";
import { type HouseRules, SWITCHES } from "../../rules/manifest/house-rules.ts";
import {
  COMMON_NUMBERS,
  diceVariantsOf,
  type Ruleset,
  type RulesChoice,
  rulesFor,
} from "../../rules/manifest/rulesets.ts";
import { keysOf } from "../../rules/numbers.ts";
import { Refusal } from "../../rules/refusal.ts";
import { isOutlier } from "../rates.ts";
import { type MatchupGroup, playGroups } from "../run.ts";
import type { Translate } from "../words.ts";
import type { Matchup, TeamSetup } from "./matchup.ts";
import { type ManifestSummary, manifestSummaryOf } from "./results.ts";
import type { Roster } from "./roster.ts";
import { MANIFEST_LAB, type ManifestRun } from "./run.ts";
import { emptyManifestTotals } from "./statistics.ts";
import { abilityTrial, duel, type Levels, withAnyTeamSize, withEachRecipe } from "./team-recipes.ts";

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
  cases(choice: RulesChoice, roster: Roster, t: Translate): StudyCase[];
}

export interface StudyResults {
  readonly study: StudyName;
  readonly seed: number;
  /** For each ruleset that was played, its house rules as a file would have them. */
  readonly rules: readonly Fields[];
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

/** Each takes all six places, with members that are stronger for being heavier. */
const HEAVY_TEAMS: readonly Required<Levels>[] = [
  { weight: 2, tier: 4, bond: 3 },
  { weight: 3, tier: 5, bond: 4 },
  { weight: 6, tier: 5, bond: 5 },
];

const FULL_TEAM = COMMON_NUMBERS.teamSize;

/** Each team with each of the others that are nearest to it in size. */
function pairsOf(teams: readonly TeamSetup[]): (readonly [TeamSetup, TeamSetup])[] {
  if (teams.length < 2) throw new Refusal("tooFewToCompare");
  return teams.flatMap((one) => {
    const others = teams.filter((other) => other !== one);
    const gap = ({ members }: TeamSetup): number => Math.abs(members.length - one.members.length);
    const least = Math.min(...others.map(gap));
    return others.filter((other) => gap(other) === least).map((other) => [one, other] as const);
  });
}

function withRules({ ruleset, houseRules }: RulesChoice, more: HouseRules): RulesChoice {
  return { ruleset, houseRules: { ...houseRules, ...more } };
}

/** Teams of one to six, each against a team of six. */
function sizeCases(choice: RulesChoice, roster: Roster, nameOf: (size: number) => string): StudyCase[] {
  return Array.from({ length: FULL_TEAM }, (_, index) => ({
    name: nameOf(index + 1),
    matchups: withEachRecipe(choice, roster, (recipe) => [
      recipe.team(recipe.middleLevels(index + 1)),
      recipe.team(recipe.middleLevels(FULL_TEAM)),
    ]),
  }));
}

export const STUDIES = {
  rulesets: {
    even: true,
    cases: (choice, roster, t) =>
      POWER_LEVELS.map(([power, level]) => ({
        name: t(`Lab.Case.${power}`, { level }),
        matchups: withEachRecipe(choice, roster, (recipe) => [
          recipe.team(alike(3, level, level)),
          recipe.team(alike(3, level, level)),
        ]),
      })),
  },
  "great-or-many": {
    cases: (choice, roster, t) =>
      GREAT_AND_SMALL.map(([great = { tier: 1, bond: 1 }, ...small]) => ({
        name: t("Lab.Case.great", { ...great, lp: great.tier * great.bond }),
        matchups: withEachRecipe(choice, roster, (recipe) => [recipe.team([great]), recipe.team(small)]),
      })),
  },
  "team-size": {
    cases: (choice, roster, t) => sizeCases(choice, roster, (size) => t("Lab.Case.size", { size })),
  },
  "focus-and-weight": {
    cases: (choice, roster, t) => {
      const focused = withRules(choice, { focus: true });
      const { focusBonus } = rulesFor(focused.ruleset, focused.houseRules);
      const weighed = withRules(choice, { weight: true, manifesting: true });
      return [
        ...sizeCases(focused, roster, (size) => t("Lab.Case.focus", { size, bonus: focusBonus[size - 1] ?? 0 })),
        ...HEAVY_TEAMS.map((heavy) => ({
          name: t("Lab.Case.heavy", { ...heavy, size: FULL_TEAM / heavy.weight }),
          matchups: withEachRecipe(weighed, roster, (recipe) => [
            recipe.team(Array.from({ length: FULL_TEAM / heavy.weight }, () => heavy)),
            recipe.team(recipe.middleLevels(FULL_TEAM)),
          ]),
        })),
      ];
    },
  },
  variants: {
    even: true,
    cases: (choice, { teams }, t) => {
      const linked = !rulesFor(choice.ruleset, choice.houseRules).linked;
      // Weight changes who is on a team, which its own study asks about.
      const switches = SWITCHES.filter((key) => key !== "weight");
      const switched: (readonly [string, HouseRules])[] = [
        [t("Lab.Case.plain"), {}],
        [t(`Lab.Case.linked.${linked}`), { linked }],
        ...diceVariantsOf(choice.ruleset).map((dice) => [t(`Variant.${dice}.name`), { dice }] as const),
        ...switches.map((key) => [t(`Variant.${key}.name`), { [key]: true }] as const),
      ];
      return switched.map(([name, variant]) => ({
        name,
        matchups: pairsOf(teams).map((pair) => duel(withRules(choice, variant), ...pair)),
      }));
    },
  },
  abilities: {
    ranked: true,
    cases: (choice, roster) =>
      roster.abilities.map((ability) => ({ name: ability.name, matchups: abilityTrial(choice, roster, ability) })),
  },
  "tier-or-bond": {
    cases: (choice, roster, t) =>
      [1, 2, 3, 4].map((level) => ({
        name: t("Lab.Case.levelled", { level, next: level + 1 }),
        matchups: withEachRecipe(choice, roster, (recipe) => [
          recipe.team(alike(3, level + 1, level)),
          recipe.team(alike(3, level, level + 1)),
        ]),
      })),
  },
  teams: {
    ranked: true,
    cases: (choice, { teams }) => {
      const pairs = pairsOf(teams);
      return teams.map((team) => ({
        name: team.name,
        matchups: pairs.filter(([one]) => one === team).map((pair) => duel(choice, ...pair)),
      }));
    },
  },
} as const satisfies Record<string, Study>;
export type StudyName = keyof typeof STUDIES;
export const STUDY_NAMES = keysOf(STUDIES);

export interface StudyPlan {
  readonly study: StudyName;
  readonly choices: readonly RulesChoice[];
  readonly cases: readonly (StudyCase & { readonly ruleset: Ruleset })[];
}

/** `given` has one set of rules for each ruleset. */
export function planStudy(study: StudyName, given: readonly RulesChoice[], roster: Roster, t: Translate): StudyPlan {
  const design: Study = STUDIES[study];
  const choices = given.map(withAnyTeamSize);
  const cases = choices.flatMap((choice) =>
    design.cases(choice, roster, t).map((one) => ({ ...one, ruleset: choice.ruleset })),
  );
  return { study, choices, cases };
}

export async function playStudy({ study, choices, cases }: StudyPlan, run: ManifestRun): Promise<StudyResults> {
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
  return { study, seed: run.seed, rules: choices.map(writeHouseRules), cases: played };
}
