import { Command } from "commander";
import yaml from "js-yaml";
import { documentOf, IN_WORLD } from "../content/documents.ts";
import type { Entry } from "../content/entry.ts";
import { ContentError } from "../content/faults.ts";
import { type Fields, merge } from "../content/fields.ts";
import { withoutLinks } from "../content/links.ts";
import { readEntries } from "../content/read.ts";
import { writeEntries } from "../content/write.ts";
import { balanceReport } from "../lab/manifest/balance/report.ts";
import { type Balance, balanceAbility } from "../lab/manifest/balance/search.ts";
import { abilitiesIn, abilityFrom, rosterOf } from "../lab/manifest/roster.ts";
import { assertRunnable } from "../lab/manifest/run.ts";
import { abilityTrial } from "../lab/manifest/team-recipes.ts";
import { SEED } from "../lab/run.ts";
import { storedFormOf } from "../lab/stored.ts";
import { plainAbility } from "../rules/manifest/ability.ts";
import type { Ruleset } from "../rules/manifest/rulesets.ts";
import { wholeNumber } from "./arguments.ts";
import { resolveUserPath, write } from "./files.ts";
import { reportText } from "./playtest/print.ts";
import { rulesAt, rulesForEach } from "./playtest/rules.ts";
import { withWorkers, workersOption } from "./playtest/workers.ts";
import { readSources, systemLibrary } from "./sources.ts";
import { WORDS } from "./words.ts";

/** About how many battles one ability takes in one ruleset, for the progress bar. */
const SEARCH_SIZE = 5000;

interface Options {
  readonly ruleset?: Ruleset;
  readonly rules?: string;
  readonly out?: string;
  readonly seed: number;
  readonly workers: number;
  readonly json?: boolean;
}

/** An ability as a source would have it, with its new numbers. It keeps its id, so that a pack's links hold. */
function sourceOf(entry: Entry, { after }: Balance): Fields {
  const { description } = entry.fields;
  const fields = {
    ...merge(entry.fields, { ...plainAbility(after) }),
    description: typeof description === "string" ? withoutLinks(description) : "",
  };
  const { img: _drawn, ...document } = documentOf({ ...entry, fields }, IN_WORLD);
  const source = { ...document, ...(entry.img && { img: entry.img }) };
  const [written] = writeEntries([{ uuid: entry.id, source, folder: entry.folder }], { tidy: true });
  return { name: entry.name, type: entry.type, ...(entry.icon && { icon: entry.icon }), ...written };
}

async function balance(source: string, { ruleset, rules, out, seed, workers, json }: Options): Promise<void> {
  const files = await readSources([source]);
  const entries = readEntries(files, systemLibrary);
  const abilities = abilitiesIn(entries.filter(({ borrowed }) => !borrowed));
  if (abilities.length === 0) throw ContentError.of(source, "It holds no ability.");
  if (out !== undefined && !/\.(ya?ml|json)$/i.test(out))
    throw new Error(`The name ${out} should end in .yaml or .json.`);
  if (out !== undefined && files.some(({ name }) => resolveUserPath(name) === resolveUserPath(out)))
    throw new Error(`${out} is a source, and would lose all but its abilities. Give --out another name.`);
  const choices = rulesForEach(rules ? rulesAt(rules) : undefined, {}, ruleset);
  const roster = rosterOf(systemLibrary().entries);
  const subjects = abilities.map((entry) => ({ entry, ability: abilityFrom(storedFormOf(entry)) }));
  for (const { ability } of subjects)
    assertRunnable(
      choices.map((choice) => abilityTrial(choice, roster, ability).slice(0, 1)),
      1,
    );

  const each = SEARCH_SIZE * choices.length;
  const found = await withWorkers("playBatch", workers, each * subjects.length, async ({ onProgress, ...lanes }) => {
    const done: { entry: Entry; result: Balance }[] = [];
    for (const { entry, ability } of subjects) {
      const showShare = (share: number): void => onProgress(Math.round(each * (done.length + share)));
      done.push({
        entry,
        result: await balanceAbility(ability, { choices, roster, seed, ...lanes, onProgress: showShare }),
      });
    }
    return done;
  });
  const results = found.map(({ result }) => result);
  if (json) console.log(JSON.stringify({ seed, abilities: results }, null, 2));
  else console.log(results.map((one) => reportText(balanceReport(one, choices, seed, WORDS))).join("\n\n\n"));
  if (out === undefined) return;
  const written = found.map(({ entry, result }) => sourceOf(entry, result));
  const text = /\.json$/i.test(out)
    ? `${JSON.stringify(written, null, 2)}\n`
    : yaml.dump(written, { lineWidth: 120, noRefs: true });
  write(resolveUserPath(out), text);
  console.error(`Wrote ${written.length} ${written.length === 1 ? "ability" : "abilities"} to ${out}`);
}

export function balanceCommand(): Command {
  return new Command("balance")
    .description("find fair and readable numbers for Manifest abilities")
    .argument("<source>", "a pack source with abilities: a file or a folder")
    .option("--ruleset <n>", "1, 2 or 3 (default: all three)", wholeNumber({ min: 1, max: 3 }))
    .option("--out <file>", "write the abilities, with their new numbers, as a pack source")
    .option("--rules <file>", "a file of house rules to play under")
    .option("--seed <n>", "the same seed gives the same result", wholeNumber(SEED), 1)
    .addOption(workersOption())
    .option("--json", "print the results as JSON")
    .action(balance);
}
