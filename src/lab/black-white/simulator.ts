// Plays fights: asks a player for each command, and hands it to the referee. Every rule is the engine's.
import { botAt } from "../../bots/black-white/levels.ts";
import type { Player } from "../../bots/black-white/player.ts";
import { RandomPlayer } from "../../bots/black-white/random.ts";
import { Rng } from "../../bots/rng.ts";
import type { Command } from "../../rules/black-white/commands.ts";
import { diceToThrow, objections, play } from "../../rules/black-white/engine.ts";
import type { Encounter, EncounterEvent, OpenAttack } from "../../rules/black-white/state.ts";
import { endingOf, nextTurn } from "../../rules/black-white/victory.ts";
import { referee, type Refereed } from "../referee.ts";
import { type BattleResult, SIDE_IDS, type SideIndex } from "../totals.ts";
import { type Combatant, combatantsOf, type Matchup, type Side, turnOrder } from "./matchup.ts";

const ENGINE = { diceToThrow, objections, play };

/** Hears of each command as it is played, and of the state before it. */
export type CommandListener = (played: Refereed<Encounter, Command, EncounterEvent>, before: Encounter) => void;

export interface PlayedFight extends BattleResult {
  readonly start: Encounter;
  readonly end: Encounter;
}

/** A fight with all of its commands and their faces. Giving each command to `play` leads from `start` to `end`. */
export interface Recording extends PlayedFight {
  readonly steps: readonly { readonly command: Command; readonly events: readonly EncounterEvent[] }[];
}

class RunningFight {
  constructor(
    public state: Encounter,
    private readonly combatants: readonly Combatant[],
    private readonly players: readonly [Player, Player],
    private readonly rng: Rng,
    private readonly listener: CommandListener,
  ) {}

  playTurn(who: string, round: number): void {
    const side = this.combatants.find(({ start }) => start.id === who)?.side ?? 0;
    const player = this.players[side];
    this.#play({ kind: "startTurn", who, round });
    for (let command; (command = player.choose(this.state, who));) {
      this.#play(command);
      const attack = this.state.attacks[0];
      if (!attack) continue;
      this.#answer(attack, side === 0 ? 1 : 0);
      for (const landing of player.landings(this.state, attack)) this.#play(landing);
    }
    this.#play({ kind: "endTurn", who });
  }

  /** The targets answer first, so that their allies know what is left to stop. */
  #answer(attack: OpenAttack, defenders: SideIndex): void {
    for (const target of attack.targets) this.#ask(target, attack, defenders);
    for (const { start, side } of this.combatants)
      if (side === defenders && !attack.targets.includes(start.id)) this.#ask(start.id, attack, side);
  }

  #ask(who: string, attack: OpenAttack, side: SideIndex): void {
    const answer = this.players[side].answer(this.state, who, attack);
    if (answer) this.#play(answer);
  }

  #play(command: Command): void {
    const played = referee(ENGINE, this.state, command, this.rng);
    this.listener(played, this.state);
    this.state = played.state;
  }
}

/** Plays the fights of one match-up. */
export class Simulator {
  readonly combatants: readonly Combatant[];
  /** By the side that goes first. */
  readonly #starts: readonly [Encounter, Encounter];

  /** `order` fixes the turns, by id, whichever side's turn it is to go first. */
  constructor(
    readonly matchup: Matchup,
    order?: readonly string[],
  ) {
    const combatants = (this.combatants = combatantsOf(matchup));
    const opening = (first: SideIndex): Encounter => ({
      rules: matchup.rules,
      fight: { key: "lab", round: 1, order: order ?? turnOrder(combatants, first), current: null, lowestHealth: null },
      characters: combatants.map(({ start }) => start),
      attacks: [],
      rolled: 0,
    });
    this.#starts = [opening(0), opening(1)];
  }

  /** Fights are numbered from 0, and the first side goes first in the even ones. */
  play(seed: number, number: number, listener: CommandListener): PlayedFight {
    const rng = new Rng(seed, number);
    const first = number % 2 === 0 ? 0 : 1;
    const [start, { sides }] = [this.#starts[first], this.matchup];
    const playerOf = ({ player }: Side): Player => (player === "random" ? new RandomPlayer(rng) : botAt(player));
    const running = new RunningFight(start, this.combatants, [playerOf(sides[0]), playerOf(sides[1])], rng, listener);
    let ending;
    for (let next; !(ending = endingOf(running.state)) && (next = nextTurn(running.state));)
      running.playTurn(next.who, next.round);
    const winner = ending?.winner ? (ending.winner === SIDE_IDS[0] ? 0 : 1) : null;
    return { first, winner, rounds: running.state.fight?.round ?? 0, start, end: running.state };
  }
}

/** One fight of a run, numbered from 0, with every command and its faces. */
export function recordFight(matchup: Matchup, seed: number, number: number): Recording {
  const steps: Recording["steps"][number][] = [];
  const played = new Simulator(matchup).play(seed, number, ({ command, events }) => steps.push({ command, events }));
  return { ...played, steps };
}
