// Plays battles: asks a bot for each command, and hands it to the referee. Every rule is the engine's.
import type { Bot, BotMaker } from "../../bots/bot.ts";
import { botMakers } from "../../bots/manifest/bots.ts";
import { Rng } from "../../bots/rng.ts";
import { pendingTargets } from "../../rules/manifest/allowance.ts";
import type { Command } from "../../rules/manifest/commands.ts";
import { diceToThrow, objections, play } from "../../rules/manifest/engine.ts";
import {
  type CausedEnding,
  type EndingCause,
  endingUnder,
  NO_OBJECTIVE,
  type Objective,
} from "../../rules/manifest/objective.ts";
import type { Battle, BattleEvent } from "../../rules/manifest/state.ts";
import { nextTurn } from "../../rules/manifest/victory.ts";
import { referee, type Refereed } from "../referee.ts";
import { type BattleResult, SIDE_IDS } from "../totals.ts";
import { Deployment, type Start } from "./deployment.ts";
import type { Matchup } from "./matchup.ts";
import { PreparedMatchup } from "./prepared-matchup.ts";
import { SceneStart } from "./scene-start.ts";

const ENGINE = { diceToThrow, objections, play };

type MakerForEachSide = readonly [BotMaker<Battle, Command>, BotMaker<Battle, Command>];

/** Hears of each command as it is played, and of the state before it. */
export type CommandListener = (played: Refereed<Battle, Command, BattleEvent>, before: Battle) => void;

export interface PlayedBattle extends BattleResult {
  readonly start: Battle;
  readonly end: Battle;
  readonly cause: EndingCause;
}

/** A battle with all of its commands and dice. Giving each command to `play` leads from `start` to `end`. */
export interface Recording extends PlayedBattle {
  readonly steps: readonly { readonly command: Command; readonly events: readonly BattleEvent[] }[];
}

/** The lab looks for an ending once a use has been resolved on all of its targets, at the end of a turn, and after a walk that cost LP. */
function endingAfter(
  { command: { kind }, state: battle, events }: Refereed<Battle, Command, BattleEvent>,
  objective: Objective,
): CausedEnding | null {
  const isPause =
    kind === "endTurn" ||
    (kind === "walk" && events.length > 0) ||
    (kind === "resolve" && pendingTargets(battle.use).length === 0);
  return isPause ? endingUnder(battle, objective) : null;
}

/** Plays the battles of one match-up. */
export class Simulator {
  readonly matchup: PreparedMatchup;
  readonly #start: Start;
  readonly #objective: Objective;
  readonly #makers: MakerForEachSide;

  /** `makers` replaces the bots that the match-up names. */
  constructor(matchup: Matchup, makers?: MakerForEachSide) {
    const named = botMakers();
    this.matchup = new PreparedMatchup(matchup);
    this.#start = matchup.scene ? new SceneStart(this.matchup, matchup.scene) : new Deployment(this.matchup);
    const { lastRound, defender, fall } = matchup.objective ?? NO_OBJECTIVE;
    this.#objective = { lastRound, defender: defender === null ? null : SIDE_IDS[defender], fall };
    this.#makers = makers ?? [named[matchup.sides[0].player], named[matchup.sides[1].player]];
  }

  /** Battles are numbered from 0, and the first side goes first in the even ones, unless a fight is under way. */
  play(seed: number, number: number, listener: CommandListener): PlayedBattle {
    const rng = new Rng(seed, number);
    const { battle: start, first } = this.#start.open(number % 2 === 0 ? 0 : 1, rng);
    const bots = [this.#makers[0](rng), this.#makers[1](rng)] as const;
    let battle = start;
    let ending = endingUnder(start, this.#objective);
    while (!ending) {
      const played = referee(ENGINE, battle, this.#nextCommand(battle, bots), rng);
      listener(played, battle);
      battle = played.state;
      for (const bot of bots) bot.observe?.(battle, played.command);
      ending = endingAfter(played, this.#objective);
    }
    const winner = ending.winner === null ? null : ending.winner === SIDE_IDS[0] ? 0 : 1;
    return { first, winner, rounds: battle.fight?.round ?? 0, start, end: battle, cause: ending.cause };
  }

  record(seed: number, number: number): Recording {
    const steps: Recording["steps"][number][] = [];
    return { ...this.play(seed, number, ({ command, events }) => steps.push({ command, events })), steps };
  }

  #nextCommand(battle: Battle, bots: readonly [Bot<Battle, Command>, Bot<Battle, Command>]): Command {
    const next = nextTurn(battle);
    if (next) return { kind: "startTurn", team: next.who, round: next.round, faces: [] };
    const team = this.matchup.teams.find(({ start }) => start.id === battle.fight?.current);
    const command = team && bots[team.side].choose(battle, team.start.id);
    if (!command) throw new Error("A bot gave no command in its own turn.");
    return command;
  }
}
