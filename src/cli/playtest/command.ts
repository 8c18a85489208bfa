import { availableParallelism } from "node:os";
import { Command, Option } from "commander";
import type { GameId } from "../../content/games.ts";
import { DIFFICULTIES, type Difficulty } from "../../lab/black-white/fairness.ts";
import type { Matchup as FightMatchup } from "../../lab/black-white/matchup.ts";
import { logOf } from "../../lab/manifest/log.ts";
import type { Matchup } from "../../lab/manifest/matchup.ts";
import { matchupReport, studyReport } from "../../lab/manifest/report.ts";
import { playMatchup } from "../../lab/manifest/results.ts";
import { assertRunnable } from "../../lab/manifest/run.ts";
import { planStudy, playStudy, STUDIES, type StudyName, type StudyResults } from "../../lab/manifest/studies.ts";
import type { Report } from "../../lab/report.ts";
import { BATTLES, SEED } from "../../lab/run.ts";
import { type Ruleset, RULESETS } from "../../rules/manifest/rulesets.ts";
import { wholeNumber } from "../arguments.ts";
import { resolveUserPath, write } from "../files.ts";
import { t, WORDS } from "../words.ts";
import { runFight } from "./black-white.ts";
import { readSetup, type Setup } from "./matchup-file.ts";
import { logText, reportPage, reportText } from "./print.ts";
import { rulesNamed, VARIANT_NAMES, type VariantName } from "./variants.ts";
import { withWorkers } from "./workers.ts";

const USUAL_BATTLES = { matchup: 10_000, study: 1000 };
const MANIFEST_OPTIONS = ["study", "ruleset", "variant", "replay"] as const;
// Object.keys forgets which keys there are.
const STUDY_NAMES = Object.keys(STUDIES) as StudyName[];

interface Options {
  readonly study?: StudyName | "all";
  readonly ruleset?: Ruleset;
  readonly variant?: VariantName[];
  readonly battles?: number;
  readonly seed: number;
  readonly workers: number;
  readonly random?: boolean;
  readonly fair?: Difficulty;
  readonly replay?: number;
  readonly json?: boolean;
  readonly html?: string;
}

interface Findings {
  readonly results: object;
  readonly reports: readonly Report[];
}

function matchupOf({ sides: [one, other], ruleset, variants = [], objective }: Setup, options: Options): Matchup {
  const sides = [one, options.random ? { ...other, player: "random" as const } : other] as const;
  return {
    ...rulesNamed(options.variant ?? variants, options.ruleset ?? ruleset),
    sides,
    ...(objective && { objective }),
  };
}

async function runMatchup(
  matchup: Matchup,
  { battles = USUAL_BATTLES.matchup, seed, workers }: Options,
): Promise<Findings> {
  assertRunnable([[matchup]], battles);
  const results = await withWorkers("playBatch", workers, battles, (run) =>
    playMatchup(matchup, { ...run, battles, seed }),
  );
  return { results, reports: [matchupReport(results, WORDS)] };
}

async function runStudies({ roster }: Setup, options: Options): Promise<Findings> {
  const { study, ruleset, battles = USUAL_BATTLES.study, seed, workers } = options;
  const names = STUDY_NAMES.filter((name) => study === "all" || study === name);
  const plans = names.map((name) => planStudy(name, ruleset ? [ruleset] : RULESETS, roster, t));
  const groups = plans.flatMap(({ cases }) => cases.map(({ matchups }) => matchups));
  assertRunnable(groups, battles);
  const studies = await withWorkers(
    "playBatch",
    workers,
    battles * groups.length,
    async ({ onProgress, ...workerLanes }) => {
      const played: StudyResults[] = [];
      for (const plan of plans) {
        const before = battles * played.flatMap(({ cases }) => cases).length;
        played.push(
          await playStudy(plan, { battles, seed, ...workerLanes, onProgress: (more) => onProgress(before + more) }),
        );
      }
      return played;
    },
  );
  return {
    results: study === "all" ? studies : (studies[0] ?? studies),
    reports: studies.map((one) => studyReport(one, WORDS)),
  };
}

function runBlackWhite(matchup: FightMatchup, options: Options): Promise<Findings> {
  const misplaced = MANIFEST_OPTIONS.find((name) => options[name] !== undefined);
  if (misplaced) throw new Error(`--${misplaced} is for Manifest, and these sides are Black/White's.`);
  return runFight(matchup, { ...options, battles: options.battles ?? USUAL_BATTLES.matchup });
}

function print({ results, reports }: Findings, game: GameId, { json, html }: Options): void {
  if (json) console.log(JSON.stringify(results, null, 2));
  else if (!html) console.log(reports.map(reportText).join("\n\n\n"));
  if (!html) return;
  write(resolveUserPath(html), reportPage(reports, game));
  console.error(`Wrote the report to ${html}`);
}

async function playtest(file: string | undefined, options: Options): Promise<void> {
  const { study, replay, seed, fair } = options;
  const setup = readSetup(file, !study);
  if ("game" in setup) return print(await runBlackWhite(setup, options), setup.game, options);
  if (fair) throw new Error("--fair is for Black/White. Give it a match-up whose sides are Soul Agents or Spirits.");
  if (replay) return console.log(logText(logOf(matchupOf(setup, options), seed, replay, WORDS)));
  print(
    await (study ? runStudies(setup, options) : runMatchup(matchupOf(setup, options), options)),
    "manifest",
    options,
  );
}

export function playtestCommand(): Command {
  const notInStudies = (option: Option): Option => option.conflicts("study");
  return new Command("playtest")
    .description("play Manifest or Black/White battles by program, and report on them")
    .argument("[matchup]", "a match-up file, or a pack source with Agents (default: two of the shipped teams)")
    .addOption(new Option("--study <name>", "run a ready-made study").choices([...STUDY_NAMES, "all"]))
    .option("--ruleset <n>", "1, 2 or 3 (default: 1, and in a study all three)", wholeNumber({ min: 1, max: 3 }))
    .addOption(notInStudies(new Option("--variant <name...>", "variants to switch on").choices(VARIANT_NAMES)))
    .option("--battles <n>", "up to ten million (default: 10000, and in a study 1000 for each row)", wholeNumber())
    .option("--seed <n>", "the same seed gives the same result", wholeNumber(SEED), 1)
    .option(
      "--workers <n>",
      "threads to play on",
      wholeNumber({ min: 1, max: 64 }),
      Math.min(8, availableParallelism()),
    )
    .addOption(notInStudies(new Option("--random", "play the second side at random")))
    .addOption(
      new Option("--replay <n>", "print the log of one battle")
        .argParser(wholeNumber(BATTLES))
        .conflicts(["study", "json", "html"]),
    )
    .addOption(
      new Option("--fair [difficulty]", "Black/White: propose changes to the second side, for this difficulty")
        .choices(Object.keys(DIFFICULTIES))
        .preset("moderate")
        .conflicts("battles"),
    )
    .option("--json", "print the results as JSON")
    .option("--html <file>", "write the report as one web page, with plots")
    .action(playtest);
}
