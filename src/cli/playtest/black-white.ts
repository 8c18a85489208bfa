// The command's part for Black/White: its match-up, and a run of it or Make it fair.
import { isFields } from "../../content/fields.ts";
import { type Difficulty, makeFair } from "../../lab/black-white/fairness.ts";
import { type Matchup, PLAYER_NAMES, type Side } from "../../lab/black-white/matchup.ts";
import { fairnessReport, matchupReport, sideName } from "../../lab/black-white/report.ts";
import { playMatchup } from "../../lab/black-white/results.ts";
import { memberFrom } from "../../lab/black-white/roster.ts";
import { assertRunnable } from "../../lab/black-white/run.ts";
import type { Report } from "../../lab/report.ts";
import { storedFormOf } from "../../lab/stored.ts";
import { WOUND_RULES } from "../../rules/black-white/hit.ts";
import { ORIGAMI_USES } from "../../rules/black-white/origami.ts";
import { BONUSES } from "../../rules/black-white/pool.ts";
import { sum } from "../../rules/numbers.ts";
import { WORDS } from "../words.ts";
import { type GivenSide, KEYS, type MatchupFields } from "./fields.ts";
import { withWorkers } from "./workers.ts";

/** About how many fights a search plays, which decides whether workers are worth starting. */
const SEARCH_SIZE = 6000;

/** A character who is named twice is one member with two copies. */
function sideOf(file: MatchupFields, { named, name, player = "normal", path }: GivenSide): Side {
  const members = [...new Set(named.map(({ entry }) => entry.id))].flatMap((id) => {
    const own = named.filter(({ entry }) => entry.id === id);
    return own.slice(0, 1).map(({ entry }) => memberFrom(storedFormOf(entry), sum(own.map(({ copies }) => copies))));
  });
  const [bot = "normal"] = file.choice(player, PLAYER_NAMES, [...path, "player"]);
  return { name: name ?? sideName(members, WORDS), player: bot, members };
}

export function readFight(file: MatchupFields): Matchup {
  const { rules = null } = file.group(file.row.data, KEYS["black-white"], []);
  if (rules !== null && !isFields(rules))
    file.fault(["rules"], "It should be a group, such as { wounds: cumulative }.");
  const { wounds, bonuses, origamiuses } = file.group(rules, ["wounds", "bonuses", "origamiUses"], ["rules"]);
  const setting = <T extends string>(key: string, given: unknown, choices: readonly [T, ...T[]]): T =>
    file.choice(given ?? choices[0], choices, ["rules", key])[0] ?? choices[0];
  return {
    game: "black-white",
    rules: {
      wounds: setting("wounds", wounds, WOUND_RULES),
      bonuses: setting("bonuses", bonuses, BONUSES),
      origamiUses: setting("origamiUses", origamiuses, ORIGAMI_USES),
    },
    sides: [sideOf(file, file.sides[0]), sideOf(file, file.sides[1])],
  };
}

interface Options {
  readonly battles: number;
  readonly seed: number;
  readonly workers: number;
  readonly random?: boolean;
  readonly fair?: Difficulty;
}

export async function runFight(given: Matchup, options: Options): Promise<{ results: object; reports: Report[] }> {
  const { battles, seed, workers, fair: difficulty } = options;
  const [one, other] = given.sides;
  const matchup: Matchup = options.random ? { ...given, sides: [one, { ...other, player: "random" }] } : given;
  assertRunnable(matchup, battles);
  if (difficulty) {
    const results = await withWorkers("playFights", workers, SEARCH_SIZE, ({ onProgress, ...lanes }) =>
      makeFair(matchup, {
        ...lanes,
        difficulty,
        seed,
        onProgress: (share) => onProgress(Math.round(share * SEARCH_SIZE)),
      }),
    );
    return { results, reports: [fairnessReport(matchup, results, seed, WORDS)] };
  }
  const results = await withWorkers("playFights", workers, battles, (run) =>
    playMatchup(matchup, { ...run, battles, seed }),
  );
  return { results, reports: [matchupReport(results, WORDS)] };
}
