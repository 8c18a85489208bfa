import { Command, Option } from "commander";
import type { GameId } from "../../content/games.ts";
import { DIFFICULTIES, type Difficulty } from "../../lab/black-white/fairness.ts";
import type { Matchup as FightMatchup } from "../../lab/black-white/matchup.ts";
import { logOf } from "../../lab/manifest/log.ts";
import { STUDY_NAMES } from "../../lab/manifest/studies.ts";
import { BATTLES, SEED } from "../../lab/run.ts";
import { wholeNumber } from "../arguments.ts";
import { resolveUserPath, write } from "../files.ts";
import { WORDS } from "../words.ts";
import { runFight } from "./black-white.ts";
import { type Findings, type ManifestOptions, matchupOf, parseSweep, runManifest, USUAL_BATTLES } from "./manifest.ts";
import { readSetup } from "./matchup-file.ts";
import { logText, reportPage, reportText } from "./print.ts";
import { VARIANT_NAMES } from "./rules.ts";
import { workersOption } from "./workers.ts";

const MANIFEST_OPTIONS = ["study", "ruleset", "variant", "rules", "compare", "sweep", "replay"] as const;

interface Options extends ManifestOptions {
  readonly fair?: Difficulty;
  readonly replay?: number;
  readonly json?: boolean;
  readonly html?: string;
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
  const setup = await readSetup(file, !study);
  if ("game" in setup) return print(await runBlackWhite(setup, options), setup.game, options);
  if (fair) throw new Error("--fair is for Black/White. Give it a match-up whose sides are Soul Agents or Spirits.");
  if (replay) return console.log(logText(logOf(matchupOf(setup, options), seed, replay, WORDS)));
  print(await runManifest(setup, options), "manifest", options);
}

export function playtestCommand(): Command {
  return new Command("playtest")
    .description("play Manifest or Black/White battles by program, and report on them")
    .argument("[matchup]", "a match-up file, or a pack source with Agents (default: two of the shipped teams)")
    .addOption(new Option("--study <name>", "run a ready-made study").choices([...STUDY_NAMES, "all"]))
    .option("--ruleset <n>", "1, 2 or 3 (default: 1, and in a study all three)", wholeNumber({ min: 1, max: 3 }))
    .addOption(new Option("--variant <name...>", "variants to switch on").choices(VARIANT_NAMES))
    .option("--rules <file>", "a file of house rules, in place of the match-up's")
    .addOption(
      new Option("--compare <file>", "play it under these rules too, side by side").conflicts(["study", "replay"]),
    )
    .addOption(
      new Option("--sweep <rule=from..to>", "play it at each value of one number, such as moves=2..8")
        .argParser(parseSweep)
        .conflicts(["study", "compare", "replay"]),
    )
    .option("--battles <n>", "up to ten million (default: 10000, and in a study 1000 for each row)", wholeNumber())
    .option("--seed <n>", "the same seed gives the same result", wholeNumber(SEED), 1)
    .addOption(workersOption())
    .addOption(new Option("--random", "play the second side at random").conflicts("study"))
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
