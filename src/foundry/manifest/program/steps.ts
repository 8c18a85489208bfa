// Puts what the program did into words.
import { manifestationIn, rollerOf, teamIn } from "../../../rules/manifest/battle.ts";
import type { Command } from "../../../rules/manifest/commands.ts";
import { markDice, readingFor, scoreOf } from "../../../rules/manifest/power-roll.ts";
import type { AbilityUse, Battle, BattleEvent, BattlePlayed } from "../../../rules/manifest/state.ts";
import { modelAt } from "../../core/documents/lookup.ts";
import { refAt } from "../../core/documents/names.ts";
import type { StoredText } from "../../core/text/translate.ts";
import type { Step } from "../../shared/program/schemas.ts";
import { linesOf, shiftText } from "../battle/events.ts";
import { ManifestationModel } from "../manifestation/model.ts";

/** The events that a turn's outcome adds up, in the order in which it lists them. */
const LASTING: readonly BattleEvent["kind"][] = [
  "absorb",
  "damage",
  "suffer",
  "heal",
  "shield",
  "push",
  "pull",
  "swap",
  "condition",
  "raise",
  "lower",
  "manifest",
  "fall",
  "beaten",
];

/** A whole turn's events, with one line for each creature and kind. */
export function outcomeOf(state: Battle, events: readonly BattleEvent[]): StoredText[] {
  const totals = new Map<string, BattleEvent>();
  for (const event of LASTING.flatMap((lasting) => events.filter(({ kind }) => kind === lasting))) {
    const key = [event.kind, event.who, event.condition, event.emotion, event.other].join();
    // A shield takes the place of the last one.
    const earlier = event.kind === "shield" ? 0 : (totals.get(key)?.amount ?? 0);
    totals.set(key, { ...event, amount: earlier + (event.amount ?? 0) });
  }
  return linesOf({ state, events: [...totals.values()] });
}

function diceOf(before: Battle, { user, dice, parts, boost }: AbilityUse): Pick<Step, "dice" | "score"> {
  const reading = readingFor(before.rules.scoring, rollerOf(before, manifestationIn(before, user)));
  const marks = markDice(
    reading,
    dice.map(({ face }) => face),
  );
  const points = boost.power + boost.sync;
  return {
    dice: dice.map((die, index) => ({ ...die, ...marks[index] })),
    score: { key: points > 0 ? "Program.Step.boosted" : "Score.both", values: { ...scoreOf(parts, boost), points } },
  };
}

export function abilityOf({ who, ability }: Command<"roll">): Item.Implementation | null {
  return modelAt(who, ManifestationModel)?.abilities[ability ?? -1]?.parent ?? null;
}

export function itemNameOf(battle: Battle, { team, item }: Command<"useItem">): string {
  return teamIn(battle, team).items.find(({ id }) => id === item)?.name ?? "";
}

/** Null for a command whose events say it all. */
function headlineOf(before: Battle, command: Command): StoredText | null {
  const used = (who: string, thing: string): StoredText => ({
    key: "Program.Step.use",
    actors: { name: refAt(who) },
    values: { thing },
  });
  if (command.kind === "walk")
    return { key: "Program.Step.walk", actors: { name: refAt(command.who) }, values: { count: command.path.length } };
  if (command.kind === "roll") return used(command.who, abilityOf(command)?.name ?? "");
  if (command.kind === "useItem") return used(command.team, itemNameOf(before, command));
  return command.kind === "shift" ? shiftText(command) : null;
}

/** Null if there is nothing to tell, as when a turn ends with no condition to run down. */
export function stepOf(before: Battle, command: Command, played: BattlePlayed): Step | null {
  const own = headlineOf(before, command);
  const [headline, ...lines] = [...(own ? [own] : []), ...linesOf(played)];
  const { use } = played.state;
  const dice = command.kind === "roll" && use?.kind === "ability" ? diceOf(before, use) : { dice: [], score: null };
  return headline ? { headline, lines, ...dice } : null;
}
