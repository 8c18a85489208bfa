// Asks a bot for a team's commands, and works each out against the documents. Loaded, with the bots, when first needed.
import type { Bot } from "../../../bots/bot.ts";
import type { Level } from "../../../bots/levels.ts";
import { botAt } from "../../../bots/manifest/levels.ts";
import type { Fields } from "../../../content/fields.ts";
import type { Change } from "../../../rules/changes.ts";
import { andThen, withoutEvents } from "../../../rules/engine.ts";
import { reachableTargets } from "../../../rules/manifest/allowance.ts";
import { isOnField, manifestationIn, rollerOf, teamIn } from "../../../rules/manifest/battle.ts";
import type { Command } from "../../../rules/manifest/commands.ts";
import { diceToThrow, play } from "../../../rules/manifest/engine.ts";
import { readingFor } from "../../../rules/manifest/power-roll.ts";
import type { Battle, BattleEvent, BattlePlayed } from "../../../rules/manifest/state.ts";
import { Refusal, tryRule } from "../../../rules/refusal.ts";
import { type Audience, dicelessAudience } from "../../core/cards/audience.ts";
import { actorAt, tokenOf } from "../../core/documents/lookup.ts";
import { refAt, refOf } from "../../core/documents/names.ts";
import { type StoredText, t } from "../../core/text/translate.ts";
import {
  ending,
  MOST_REFUSALS,
  type PlannedStep,
  type PlayedStep,
  type ProgramTurn,
  type TurnEnding,
} from "../../shared/program/game-program.ts";
import { PowerRoll } from "../ability/power-roll.ts";
import { battleFor } from "../battle/own-numbers.ts";
import type { Table } from "../battle/table.ts";
import { audienceOfTurn, withFaces } from "../turns/cards.ts";
import { startDueTurn } from "../turns/catch-up.ts";
import { type Action, chooseAction } from "./action.ts";
import { whyNoAttack, whyNoFight } from "./endings.ts";
import { asSeenBy, routeOf, sceneOf, tableOfFight } from "./field.ts";
import { FightMemory } from "./memory.ts";
import { poolCardOf } from "./pool-card.ts";
import { noteTurns } from "./rewind.ts";
import { outcomeOf, stepOf } from "./steps.ts";

/** The whole turn is undone at once, so its Moves and actions come back even though it has ended. */
function forGood({ onlyWhile, ...change }: Change): Change {
  return onlyWhile && !change.field.startsWith("turn.") ? { ...change, onlyWhile } : change;
}

function rollFor(battle: Battle, command: Command): PowerRoll | null {
  const [dice] = diceToThrow(battle, command);
  if (!dice || command.kind !== "roll") return null;
  const user = manifestationIn(battle, command.who);
  return PowerRoll.of(dice, readingFor(battle.rules.scoring, rollerOf(battle, user)), user.emotion);
}

class ManifestTurn implements ProgramTurn {
  readonly alias: string | null;
  readonly headline: StoredText;
  readonly audience: Audience;
  readonly opening: ProgramTurn["opening"];

  readonly #id: string;
  readonly #scene: Scene.Implementation | null;
  readonly #key: string | null;
  readonly #memory: FightMemory;
  /** The tokens of those who were on the field as the turn began, by their uuids. */
  readonly #tokens: readonly (readonly [string, TokenDocument.Implementation])[];
  readonly #events: BattleEvent[] = [];
  #bot: Bot<Battle, Command>;
  #outcome: StoredText[] = [];
  #isFirstStep = true;
  #hasAttacked = false;
  #refusals = 0;

  constructor(
    readonly actor: Actor.Implementation,
    private readonly combat: Combat.Implementation | null,
    private readonly level: Level,
  ) {
    this.#id = actor.uuid;
    this.#scene = sceneOf(combat);
    const { battle } = this.#read();
    const { turn, wild } = teamIn(battle, this.#id);
    const audience = audienceOfTurn(actor, battle);
    this.alias = wild ? t("Manifestation.wildOnes") : null;
    this.headline = { key: wild ? "Program.turnOfWild" : "Program.turnOf", actors: { name: refOf(actor) } };
    this.audience = audience.whisper.length > 0 ? audience : dicelessAudience();
    this.opening = poolCardOf(this.#id, turn);
    this.#key = turn.key;
    this.#memory = FightMemory.of(battle);
    this.#bot = this.#memory.takeBot(this.#id, level);
    this.#tokens = [...battle.teams, ...battle.manifestations.filter(isOnField)].flatMap(({ id }) => {
      const token = this.#tokenOf(id);
      return token ? [[id, token] as const] : [];
    });
  }

  start(): Fields {
    const { battle } = this.#read();
    if (!this.#isUnderWay(battle)) throw new Refusal("noTurnToPlay");
    return noteTurns(battle);
  }

  nextStep(): PlannedStep {
    const table = this.#read();
    const early = this.#whyStop(table.battle);
    if (early) return { rolls: [], play: () => this.#finish(early) };
    const action = chooseAction(this.#bot, this.#seen(table, table.battle), this.#id);
    if (!action) return { rolls: [], play: () => this.#finish(null) };
    const roll = rollFor(action.before, action.command);
    const isSecret = "who" in action.command && refAt(action.command.who).hidden;
    return {
      rolls: roll ? [roll] : [],
      isSecret,
      play: () => this.#tryAction({ ...action, command: withFaces(action.command, roll) }),
    };
  }

  #read(): Table {
    return tableOfFight(this.actor, this.combat, this.#scene);
  }

  #tokenOf(id: string): TokenDocument.Implementation | null {
    const actor = actorAt(id);
    return actor && this.#scene && tokenOf(actor, this.#scene);
  }

  #seen(table: Table, battle: Battle): Battle {
    const fight = battle.fight && { ...battle.fight, lowestHealth: this.#memory.lowestHealth };
    return asSeenBy(this.#id, table, { ...battle, fight });
  }

  #isUnderWay({ teams, fight }: Battle): boolean {
    const isCurrent = !this.combat || (game.combats.has(this.combat.id ?? "") && fight?.current === this.#id);
    return isCurrent && this.#key !== null && teams.some(({ id, turn }) => id === this.#id && turn.key === this.#key);
  }

  /** Why the turn must end before the bot is done, if so. A GM may clear away the token of one who fell in it. */
  #whyStop(battle: Battle): TurnEnding | null {
    const hasFallen = (id: string): boolean => this.#events.some(({ kind, who }) => kind === "fall" && who === id);
    if (this.#tokens.some(([id, token]) => !token.parent?.tokens.has(token.id ?? "") && !hasFallen(id)))
      return ending("tokenGone", "pass");
    if (!this.#isUnderWay(battle)) return ending("movedOn", "stay");
    if (this.#refusals >= MOST_REFUSALS) return ending("failed", "pass");
    const isStalled = this.#isFirstStep && this.#memory.hasStalled(battle, this.#id);
    this.#isFirstStep = false;
    return whyNoFight(battle, this.#id) ?? (isStalled ? ending("stalled", "pause") : null);
  }

  #tryAction(action: Action): PlayedStep {
    const step = tryRule(() => this.#playAction(action));
    if (!(step instanceof Refusal)) return step;
    this.#refusals++;
    this.#bot = botAt(this.level);
    return { changes: [], step: null, route: null, outcome: this.#outcome, ending: null };
  }

  /** An ability is invested in, rolled, Boosted and resolved in one step, so that no use is ever left open. */
  #playAction({ investments, command }: Action): PlayedStep {
    const table = this.#read();
    if (!this.#isUnderWay(table.battle)) throw new Refusal("noTurnToPlay");
    const before = battleFor(table.battle, command);
    let played: BattlePlayed = withoutEvents(before);
    const playNext = (next: Command): void => {
      const [objection] = table.objections(next, played.state);
      if (objection) throw new Refusal(objection);
      played = andThen(played, (battle) => play(battle, next));
    };
    for (const next of [...investments, command]) playNext(next);
    while (reachableTargets(played.state).length > 0) {
      const chosen = this.#bot.choose(this.#seen(table, played.state), this.#id);
      playNext(
        chosen?.kind === "boost" ? chosen : { kind: "resolve", target: reachableTargets(played.state)[0] ?? "" },
      );
    }
    this.#hasAttacked ||= played.state.use?.kind === "ability" && Boolean(played.state.use.payload?.attack);
    return {
      ...this.#record(table, before, command, played),
      route: command.kind === "walk" ? routeOf(table, command) : null,
      ending: null,
    };
  }

  /** Ends the team's turn in the rules too, unless it is to be taken up again. With no tracker, New Turn does that. */
  #finish(early: TurnEnding | null): PlayedStep {
    const table = this.#read();
    const { battle } = table;
    const isUnderWay = this.#isUnderWay(battle);
    const idle = early || this.#hasAttacked || !isUnderWay ? null : whyNoAttack(this.#seen(table, battle), this.#id);
    const result = early ?? idle ?? { line: null, next: "pass" };
    if (!this.combat || !isUnderWay || result.next !== "pass")
      return { changes: [], step: null, route: null, outcome: this.#outcome, ending: result };
    if (!early) this.#memory.keepBot(this.#id, this.level, this.#bot);
    const command: Command = { kind: "endTurn", team: this.#id };
    const played = play(battle, command);
    const last = early ? null : whyNoFight(played.state, this.#id);
    return { ...this.#record(table, battle, command, played), route: null, ending: last ?? result };
  }

  #record(table: Table, before: Battle, command: Command, played: BattlePlayed): Omit<PlayedStep, "route" | "ending"> {
    this.#events.push(...played.events);
    this.#outcome = outcomeOf(played.state, this.#events);
    const changes = table.changesTo(played.state, before).map(forGood);
    return { changes, step: stepOf(before, command, played), outcome: this.#outcome };
  }
}

export async function beginTurn(
  actor: Actor.Implementation,
  combat: Combat.Implementation | null,
  level: Level,
): Promise<ProgramTurn> {
  if (combat) await startDueTurn(actor, combat);
  return new ManifestTurn(actor, combat, level);
}
