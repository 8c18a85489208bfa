// One battle, told a line at a time.
import { hasFallen, teamIn } from "../../rules/manifest/battle.ts";
import type { Space } from "../../rules/manifest/board.ts";
import type { Command } from "../../rules/manifest/commands.ts";
import { NEXT_HIGHER } from "../../rules/manifest/emotions.ts";
import { scoreOf } from "../../rules/manifest/power-roll.ts";
import type { Battle, BattleEvent } from "../../rules/manifest/state.ts";
import type { Refereed } from "../referee.ts";
import type { Words } from "../words.ts";
import { assertPlayable, type Matchup } from "./matchup.ts";
import type { PreparedMatchup } from "./prepared-matchup.ts";
import { Simulator } from "./simulator.ts";

/** What someone did, and what came of it. */
interface LogLine {
  text: string;
  readonly results: string[];
}

/** A turn, or the start or the end of the battle. */
export interface Passage {
  readonly title: string;
  readonly lines: LogLine[];
}

/** Squares are named as on a chessboard, from A1 at the top left. */
function squareName(space: Space | null): string {
  return space ? `${String.fromCodePoint(65 + space.x)}${space.y + 1}` : "";
}

function describeEvent(event: BattleEvent, { t }: Words): string {
  const { kind, who, amount = 0, condition = "seething", text = "" } = event;
  return t(`Event.${kind}`, { name: who, count: amount, text, condition: t(`Condition.${condition}`) });
}

function describePositions({ manifestations }: Battle, { t }: Words): LogLine[] {
  return manifestations
    .filter((one) => !hasFallen(one))
    .map(({ id, lp, space }) => ({
      text: t("Lab.Log.stands", { name: id, lp: lp.value, square: squareName(space) }),
      results: [],
    }));
}

/** Writes a passage for each turn. A roll, its Boosts and its hits make one line. */
class TurnLog {
  readonly passages: Passage[] = [];
  #lastRoll: Command<"roll"> | null = null;

  constructor(
    private readonly matchup: PreparedMatchup,
    private readonly words: Words,
  ) {}

  add({ command, state, events }: Refereed<Battle, Command, BattleEvent>): void {
    if (command.kind === "roll") this.#lastRoll = command;
    if (command.kind === "startTurn")
      this.passages.push({
        title: this.words.t("Lab.Log.turn", { round: command.round, name: command.team }),
        lines: [],
      });
    const lines = this.passages.at(-1)?.lines ?? [];
    const text = this.#describe(command, state, events);
    if (command.kind === "boost") lines.pop();
    if (text !== null) lines.push({ text, results: [] });
    lines.at(-1)?.results.push(...events.map((event) => describeEvent(event, this.words)));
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
      return t("Lab.Log.walk", { name: who, count: path.length, square: squareName(path.at(-1) ?? null) });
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
      ? t("Lab.Log.burst", { name, ability, square: squareName(centre) })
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

/** Plays and tells one battle of the run that has this seed. `number` counts from 1. */
export function logOf(matchup: Matchup, seed: number, number: number, words: Words): Passage[] {
  const { t } = words;
  assertPlayable(matchup);
  const simulator = new Simulator(matchup);
  const turns = new TurnLog(simulator.matchup, words);
  const { start, end, winner, rounds } = simulator.play(seed, number - 1, (played) => turns.add(played));
  const ending =
    winner === null
      ? t("Lab.Log.draw", { rounds })
      : t("Lab.Log.won", { name: simulator.matchup.sides[winner].name, rounds });
  return [
    { title: t("Lab.Log.start", { number, seed }), lines: describePositions(start, words) },
    ...turns.passages,
    { title: ending, lines: describePositions(end, words) },
  ];
}
