import { Command, InvalidArgumentError, Option } from "commander";
import { meanTotal } from "../odds/black-swan/roll.ts";
import { DICE_LIMIT } from "../odds/chance.ts";
import * as odds from "../odds/index.ts";
import { expectedDamage } from "../odds/manifest/ability.ts";
import { expected, type ScoreChance } from "../odds/manifest/power-roll.ts";
import { percent } from "../odds/percent.ts";
import { MODIFIER, REROLL_VALUE } from "../rules/black-swan/roll.ts";
import { PRESETS } from "../rules/black-swan/success.ts";
import { SLOTS } from "../rules/black-white/energy.ts";
import { ENERGY_DICE } from "../rules/black-white/pool.ts";
import { AMOUNT, type ScaledEffect } from "../rules/manifest/ability.ts";
import { DICE_VARIANTS, type DiceVariant, STAT } from "../rules/manifest/house-rules.ts";
import { LEVEL, type Score } from "../rules/manifest/power-roll.ts";
import { wholeNumber } from "./arguments.ts";
import { type Cell, formatTable } from "./output.ts";

/** One answer, in both of the forms that the command can print. */
interface OddsAnswer {
  readonly json: unknown;
  readonly head: readonly string[];
  readonly rows: readonly (readonly Cell[])[];
}

interface PowerOptions {
  readonly ruleset: number;
  readonly bond: number;
  readonly tier: number;
  readonly stat?: number;
  readonly dice?: number;
  readonly variant?: DiceVariant;
  readonly base: number;
  readonly perPoint: number;
}

/** The largest pool whose POWER and SYNC are printed as a grid. A wider one fits no screen, and is slow to lay out. */
const MAX_GRID_DICE = 40;

const showChance = (chance: number): string => percent(chance, "en");
const upTo = (last: number): number[] => Array.from({ length: last + 1 }, (_, index) => index);

function print({ json, head, rows }: OddsAnswer, options: { json?: boolean }): void {
  console.log(options.json ? JSON.stringify(json, null, 2) : formatTable(head, rows));
}

function challenge(dice: number, question: { bonus: number; foursAsSixes?: boolean }): OddsAnswer {
  const json = odds.challenge({ dice, ...question });
  const pools = [dice, dice + ENERGY_DICE.pure, dice + ENERGY_DICE.tainted].filter((pool) => pool <= DICE_LIMIT);
  const columns = pools.map((pool) => odds.challenge({ dice: pool, ...question }));
  const row = (label: string, cell: (column: typeof json) => string): Cell[] => [label, ...columns.map(cell)];
  const earned = upTo((columns.at(-1)?.descriptors.length ?? 1) - 1).filter((count) =>
    columns.some(({ descriptors }) => (descriptors[count] ?? 0) > 0),
  );
  return {
    json,
    head: ["", `${dice}d6${question.bonus ? ` + ${question.bonus}` : ""}`, "one more White", "one more Black"].slice(
      0,
      pools.length + 1,
    ),
    rows: [
      row("Success", ({ success }) => showChance(success)),
      ...earned.map((count) =>
        row(`  with ${count} ${count === 1 ? "descriptor" : "descriptors"}`, ({ descriptors }) =>
          showChance(descriptors[count] ?? 0),
        ),
      ),
      row("Ultimate (four 4s)", ({ fourFours }) => showChance(fourFours)),
      row("Paper lost (all ones)", ({ allOnes }) => showChance(allOnes)),
      row("Mean total", ({ mean }) => mean.toFixed(2)),
    ],
  };
}

function imbalance(white: number): OddsAnswer {
  const free = odds.imbalance(white);
  return { json: { free }, head: ["Risk imbalance", "Free"], rows: [[`${white} White`, showChance(free)]] };
}

function swan(
  value: number,
  { target, against, modifier }: { target?: number; against?: number; modifier: number },
): OddsAnswer {
  const values = [value, value + 1].filter((one) => one <= REROLL_VALUE.max);
  const head = ["", `Reroll value ${value}`, "one more luck"].slice(0, values.length + 1);
  const mean = meanTotal(value) + modifier;
  const means = ["Mean total", ...values.map((one) => (meanTotal(one) + modifier).toFixed(2))];
  if (against !== undefined) {
    const contests = values.map((one) => odds.opposed(one, against, modifier));
    const rows = (["win", "tie", "loss"] as const).map((key) => [
      `${key} against ${against}`,
      ...contests.map((contest) => showChance(contest[key])),
    ]);
    return { json: { ...contests[0], mean }, head, rows: [...rows, means] };
  }
  const targets = target === undefined ? Object.values(PRESETS) : [target];
  const reach = (one: number, number: number): number => odds.blackSwan(one, number, modifier).atLeast;
  const atLeast =
    target === undefined
      ? Object.fromEntries(targets.map((number) => [number, reach(value, number)]))
      : reach(value, target);
  const rows = targets.map((number) => [`${number} or more`, ...values.map((one) => showChance(reach(one, number)))]);
  return { json: { atLeast, mean }, head, rows: [...rows, means] };
}

/** The chance of each POWER, or of each SYNC, from the lowest up. */
function chancesOf(outcomes: readonly ScoreChance[], key: keyof Score): [score: number, chance: number][] {
  const groups = new Map<number, number>();
  for (const outcome of outcomes) groups.set(outcome[key], (groups.get(outcome[key]) ?? 0) + outcome.chance);
  return [...groups]
    .map(([score, chance]): [number, number] => [score, groups.size === 1 ? 1 : chance])
    .toSorted(([one], [other]) => one - other);
}

/** A grid of POWER against SYNC. If that would be too wide, the chances of the two are listed one after the other. */
function scoreTable(outcomes: readonly ScoreChance[]): Omit<OddsAnswer, "json"> {
  const [powers, syncs] = [chancesOf(outcomes, "power"), chancesOf(outcomes, "sync")];
  if (syncs.length > MAX_GRID_DICE + 1) {
    const rows = (label: string, chances: typeof powers): Cell[][] =>
      chances.map(([score, chance]) => [`${label} ${score}`, showChance(chance)]);
    return { head: ["", "Any"], rows: [...rows("POWER", powers), ...rows("SYNC", syncs)] };
  }
  const cell = (power: number, sync: number): string =>
    showChance(outcomes.find((outcome) => outcome.power === power && outcome.sync === sync)?.chance ?? 0);
  return {
    head: ["", ...syncs.map(([sync]) => `SYNC ${sync}`), "Any"],
    rows: [
      ...powers.map(([power, chance]) => [
        `POWER ${power}`,
        ...syncs.map(([sync]) => cell(power, sync)),
        showChance(chance),
      ]),
      ["Any", ...syncs.map(([, chance]) => showChance(chance)), showChance(1)],
    ],
  };
}

function power({ base, perPoint, ...question }: PowerOptions): OddsAnswer {
  const outcomes = odds.power(question);
  const effect: ScaledEffect = { kind: "damage", to: "target", condition: "", stat: "type", text: "", base, perPoint };
  const mean = {
    power: expected(outcomes, (score) => score.power),
    sync: expected(outcomes, (score) => score.sync),
    damage: expectedDamage(outcomes, { attack: true, power: effect, sync: { ...effect, kind: "none" } }),
  };
  const { head, rows } = scoreTable(outcomes);
  const meanRow = (label: string, value: number): Cell[] => [label, ...head.slice(2).map(() => ""), value.toFixed(2)];
  return {
    json: { outcomes, mean },
    head,
    rows: [
      ...rows,
      meanRow("Mean POWER", mean.power),
      meanRow("Mean SYNC", mean.sync),
      meanRow("Mean damage", mean.damage),
    ],
  };
}

function parsePerPoint(typed: string): number {
  const number = Number(typed);
  if (!(number >= 0 && number <= AMOUNT.max))
    throw new InvalidArgumentError(`It must be a number from 0 to ${AMOUNT.max}.`);
  return number;
}

export function oddsCommand(): Command {
  const command = new Command("odds").description("print the exact odds of a roll");
  const subcommand = (name: string, about: string): Command =>
    command.command(name).description(about).option("--json", "print JSON");
  type Options<T> = T & { json?: boolean };

  subcommand("challenge", "Black/White: a Challenge")
    .argument("<dice>", "the d6 gathered", wholeNumber())
    .option("--bonus <n>", "added to the total", wholeNumber({ ...MODIFIER, min: 0 }), 0)
    .option("--fours-as-sixes", "Birth, Sense or Master is possible")
    .action((dice: number, options: Options<{ bonus: number }>) => print(challenge(dice, options), options));

  subcommand("imbalance", "Black/White: Risk imbalance")
    .argument("<white>", "the White held", wholeNumber({ ...SLOTS, min: 0 }))
    .action((white: number, options: { json?: boolean }) => print(imbalance(white), options));

  subcommand("swan", "Black Swan: against the preset numbers, one number, or another roll")
    .argument("<value>", "the reroll value, with luck and boons", wholeNumber(REROLL_VALUE))
    .option("--target <n>", "the number to reach", wholeNumber())
    .addOption(
      new Option("--against <value>", "the opposing reroll value")
        .argParser(wholeNumber(REROLL_VALUE))
        .conflicts("target"),
    )
    .option("--modifier <n>", "added to the total", wholeNumber(MODIFIER), 0)
    .action((value: number, options: Options<{ modifier: number }>) => print(swan(value, options), options));

  subcommand("power", "Manifest: POWER and SYNC together")
    .option("--ruleset <n>", "1, 2 or 3", wholeNumber({ min: 1, max: 3 }), 1)
    .requiredOption("--bond <n>", "1 to 5", wholeNumber(LEVEL))
    .option("--tier <n>", "1 to 5", wholeNumber(LEVEL), 1)
    .option("--stat <n>", "the Agent's stat for the Type (default: 3)", wholeNumber(STAT))
    .option("--dice <n>", "the dice invested, where there is a pool", wholeNumber())
    .addOption(
      new Option("--variant <name>", "a dice variant, which brings its own ruleset").choices(
        Object.keys(DICE_VARIANTS),
      ),
    )
    .option("--base <n>", "an ability's base damage", wholeNumber(MODIFIER), 0)
    .option("--per-point <x>", "its damage for each point of POWER", parsePerPoint, 1)
    .action((options: Options<PowerOptions>, self: Command) => {
      const { variant } = options;
      const isDefault = self.getOptionValueSource("ruleset") === "default";
      const ruleset = variant && isDefault ? DICE_VARIANTS[variant].ruleset : options.ruleset;
      print(power({ ...options, ruleset }), options);
    });

  return command.addHelpText(
    "after",
    "\nExamples:\n  triptych odds challenge 7 --bonus 2\n  triptych odds swan 3 --target 42\n  triptych odds power --bond 3 --tier 3",
  );
}
