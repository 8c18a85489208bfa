// One battle, told a line at a time.
import { hasFallen, teamIn } from "../../rules/manifest/battle.ts";
import type { Command } from "../../rules/manifest/commands.ts";
import { NEXT_HIGHER } from "../../rules/manifest/emotions.ts";
import { play } from "../../rules/manifest/engine.ts";
import { scoreOf } from "../../rules/manifest/power-roll.ts";
import type { Battle, BattleEvent } from "../../rules/manifest/state.ts";
import type { Words } from "../words.ts";
import type { Matchup } from "./matchup.ts";
import { assertPlayable } from "./playable.ts";
import { PreparedMatchup } from "./prepared-matchup.ts";
import { conditionName, eventKey } from "./rules-text.ts";
import { type Recording, Simulator } from "./simulator.ts";
import { type Layout, SpaceNames } from "./space-names.ts";

/** What someone did, and what came of it. */
export interface LogLine {
  text: string;
  readonly results: string[];
  /** The command that the line opens with. Null for a line that only says where someone stands. */
  readonly command: Command | null;
  readonly before: Battle;
  after: Battle;
}

/** A turn, or the start or the end of the battle. */
export interface Passage {
  readonly title: string;
  readonly lines: LogLine[];
}

/** One battle of a run. `number` counts from 1. */
export interface BattleOfRun {
  readonly matchup: Matchup;
  readonly seed: number;
  readonly number: number;
}

function describeEvent(event: BattleEvent, { rules }: Battle, words: Words): string {
  const { who: name, amount: count = 0, other = "", text = "", condition = "", emotion = "anger" } = event;
  const names = { condition: conditionName(rules, condition, words), emotion: words.t(`Emotion.${emotion}`) };
  return words.t(eventKey(event), { name, count, other, text, ...names });
}

function describePositions(battle: Battle, names: SpaceNames, { t }: Words): LogLine[] {
  return battle.manifestations
    .filter((one) => !hasFallen(one))
    .map(({ id, lp, space }) => ({
      text: t("Lab.Log.stands", { name: id, lp: lp.value, square: names.of(space) }),
      results: [],
      command: null,
      before: battle,
      after: battle,
    }));
}

/** Writes a passage for each turn. A roll, its Boosts and its hits make one line. */
class TurnLog {
  readonly passages: Passage[] = [];
  #lastRoll: Command<"roll"> | null = null;

  constructor(
    private readonly matchup: PreparedMatchup,
    private readonly names: SpaceNames,
    private readonly words: Words,
  ) {}

  openTurn(name: string, round: number): void {
    this.passages.push({ title: this.words.t("Lab.Log.turn", { round, name }), lines: [] });
  }

  /** Plays a command, and gives the state that it leaves. */
  add(before: Battle, command: Command): Battle {
    const { state: after, events } = play(before, command);
    if (command.kind === "roll") this.#lastRoll = command;
    if (command.kind === "startTurn") this.openTurn(command.team, command.round);
    const lines = this.passages.at(-1)?.lines ?? [];
    const text = this.#describe(command, after, events);
    if (text !== null && command.kind !== "boost") lines.push({ text, results: [], command, before, after });
    const line = lines.at(-1);
    if (line && (text !== null || command.kind === "resolve")) {
      line.text = text ?? line.text;
      line.results.push(...events.map((event) => describeEvent(event, after, this.words)));
      line.after = after;
    }
    return after;
  }

  /** Null for a command that needs no line of its own. */
  #describe(command: Command, after: Battle, events: readonly BattleEvent[]): string | null {
    const { t } = this.words;
    if (command.kind === "roll" || command.kind === "boost") return this.#describeRoll(after);
    if (command.kind === "startTurn")
      return command.faces.length > 0 ? t("Lab.Log.pool", { faces: command.faces.join(" ") }) : null;
    if (command.kind === "endTurn") return events.length > 0 ? t("Result.turnEnds", { name: command.team }) : null;
    if (command.kind === "walk") {
      const { who, path } = command;
      return t("Lab.Log.walk", { name: who, count: path.length, square: this.names.of(path.at(-1) ?? null) });
    }
    if (command.kind === "shift") {
      const { team, from } = command;
      return t("Result.shifts", { name: team, from: t(`Emotion.${from}`), to: t(`Emotion.${NEXT_HIGHER[from]}`) });
    }
    if (command.kind === "useItem") {
      const item = teamIn(after, command.team).items.find(({ id }) => id === command.item);
      return t("Lab.Log.item", { name: command.team, item: item?.name ?? command.item });
    }
    return command.kind === "invest" || command.kind === "resolve" ? null : t("Lab.Log.agentAction");
  }

  #describeRoll({ use }: Battle): string | null {
    if (!this.#lastRoll || use?.kind !== "ability") return null;
    const { t, locale } = this.words;
    const { who: name, ability: index, centre } = this.#lastRoll;
    const ability = this.matchup.memberById.get(name)?.sources[index ?? -1]?.name ?? "";
    const aim = centre
      ? t("Lab.Log.burst", { name, ability, square: this.names.of(centre) })
      : t("Lab.Log.use", { name, ability, targets: new Intl.ListFormat(locale).format(use.targets) });
    const points = use.boost.power + use.boost.sync;
    const faces = use.dice.map(({ face }) => face).join(" ");
    const roll = t(points > 0 ? "Lab.Log.boosted" : "Lab.Log.roll", {
      faces,
      points,
      ...scoreOf(use.parts, use.boost),
    });
    return `${aim} ${roll}`;
  }
}

function describeEnding(
  { winner, rounds, cause }: Recording,
  matchup: Matchup,
  sides: Matchup["sides"],
  { t }: Words,
): string {
  const result =
    winner === null ? t("Lab.Log.draw", { rounds }) : t("Lab.Log.won", { name: sides[winner].name, rounds });
  if (cause === "fall") return t("Lab.Log.afterFall", { result, name: matchup.objective?.fall ?? "" });
  return cause === "lastRound" ? t("Lab.Log.afterLastRound", { result }) : result;
}

export function recordBattle({ matchup, seed, number }: BattleOfRun): Recording {
  assertPlayable(matchup);
  return new Simulator(matchup).record(seed, number - 1);
}

export function layoutOf({ scene }: Matchup, { board }: Battle): Layout {
  if (!board) throw new Error("The lab plays on a map.");
  return { board, hasColumns: scene?.hasColumns ?? false };
}

/** Tells a battle from its recording. */
export function tellBattle({ matchup, seed, number }: BattleOfRun, recording: Recording, words: Words): Passage[] {
  const { start, steps, end } = recording;
  const prepared = new PreparedMatchup(matchup);
  const names = new SpaceNames(layoutOf(matchup, start));
  const turns = new TurnLog(prepared, names, words);
  if (start.fight?.current) turns.openTurn(start.fight.current, start.fight.round);
  steps.reduce((battle, { command }) => turns.add(battle, command), start);
  return [
    { title: words.t("Lab.Log.start", { number, seed }), lines: describePositions(start, names, words) },
    ...turns.passages,
    { title: describeEnding(recording, matchup, prepared.sides, words), lines: describePositions(end, names, words) },
  ];
}

/** Plays and tells one battle of the run that has this seed. `number` counts from 1. */
export function logOf(matchup: Matchup, seed: number, number: number, words: Words): Passage[] {
  const battle = { matchup, seed, number };
  return tellBattle(battle, recordBattle(battle), words);
}
