// Plays the turn of one character, or of a run of copies. Loaded, with the bot, when first needed.
import { botAt } from "../../../bots/black-white/levels.ts";
import type { Level } from "../../../bots/levels.ts";
import type { Fields } from "../../../content/fields.ts";
import { isStanding } from "../../../rules/black-white/character.ts";
import type { Command } from "../../../rules/black-white/commands.ts";
import { objections } from "../../../rules/black-white/engine.ts";
import { characterIn, type Encounter, type OpenAttack } from "../../../rules/black-white/state.ts";
import { endingOf } from "../../../rules/black-white/victory.ts";
import { Refusal, tryRule } from "../../../rules/refusal.ts";
import { type Audience, dicelessAudience } from "../../core/cards/audience.ts";
import type { Card } from "../../core/cards/card.ts";
import { actorAt } from "../../core/documents/lookup.ts";
import { refAt, refOf } from "../../core/documents/names.ts";
import type { StoredText } from "../../core/text/translate.ts";
import {
  ending,
  MOST_REFUSALS,
  type PlannedStep,
  type PlayedStep,
  type ProgramTurn,
  type TurnEnding,
} from "../../shared/program/game-program.ts";
import { type ChallengeRoll, facesOf } from "../challenge/challenge-roll.ts";
import { settledTargets } from "../challenge/defender-actions.ts";
import { rollId } from "../challenge/roll-ids.ts";
import { playAtTable } from "../encounter/play.ts";
import { characterAt } from "../encounter/table.ts";
import type { StoredAttack } from "../volley/stored.ts";
import { marksIn } from "./defences.ts";
import { actingIn, asIfLanded, asSeenBy, defendersAgainst, encounterIn, isPlayers } from "./field.ts";
import { rollsFor, stepOf } from "./step.ts";

class BlackWhiteTurn implements ProgramTurn {
  readonly actor: Actor.Implementation;
  readonly alias = null;
  readonly headline: StoredText;
  readonly audience: Audience = dicelessAudience();
  readonly opening = null;

  readonly #place: string;
  /** Those who have not finished, the one who is acting first. */
  readonly #acting: string[];
  readonly #outcome: StoredText[] = [];
  /** The hits that wait for players. */
  readonly #open: StoredAttack[] = [];
  /** The attack that is being answered, and those who have yet to be asked. */
  #landing: { readonly attack: OpenAttack; readonly toAsk: string[] } | null = null;
  #rolled = 0;
  #refusals = 0;

  constructor(
    private readonly combat: Combat.Implementation,
    private readonly level: Level,
  ) {
    this.#acting = actingIn(combat);
    this.#place = this.#placeNow;
    const known = this.#acting.filter((id) => !refAt(id).hidden && isStanding(characterAt(id).state));
    this.actor = characterAt(known[0] ?? this.#acting[0] ?? "").parent;
    const values = { count: Math.max(0, known.length - 1) };
    this.headline = { key: "Program.turnOfCopies", actors: { name: refOf(this.actor) }, values };
  }

  start(): Fields {
    if (this.#place !== this.#placeNow) throw new Refusal("noTurnToPlay");
    return { begun: encounterIn(this.combat).characters.map(({ id, fight }) => ({ id, fight })) };
  }

  nextStep(card: Card): PlannedStep {
    const early = this.#whyStop();
    const command = early ? null : (this.#nextOfAttack(card) ?? this.#nextOfTurn());
    if (!command) return { rolls: [], play: () => this.#finish(early) };
    const rolls = rollsFor(this.#read(), command);
    const named = command.kind === "challenge" ? { ...command, id: rollId(card.id, this.#rolled++) } : command;
    return { rolls, isSecret: refAt(command.who).hidden, play: () => this.#tryCommand(named, rolls) };
  }

  get #placeNow(): string {
    return game.combats.has(this.combat.id ?? "") ? `${this.combat.round} ${this.combat.combatant?.id}` : "";
  }

  #read(): Encounter {
    const attacks = this.#landing ? [this.#landing.attack] : this.#open.map(({ attack }) => attack);
    return encounterIn(this.combat, attacks, this.#acting[0]);
  }

  #whyStop(): TurnEnding | null {
    if (!this.#acting.every(actorAt)) return ending("tokenGone", "pass");
    if (this.#place !== this.#placeNow) return ending("movedOn", "stay");
    if (this.#refusals >= MOST_REFUSALS) return ending("failed", "pass");
    return new Set(this.#read().characters.map(({ side }) => side)).size < 2 ? ending("oneSide", "pause") : null;
  }

  /** The next defence against the attack under way, or its next landing. A hit that a player may answer is left open. */
  #nextOfAttack(card: Card): Command | null {
    if (!this.#landing) return null;
    const { attack, toAsk } = this.#landing;
    const [encounter, marks] = [this.#read(), marksIn(this.combat)];
    const isProgram = (id: string): boolean => marks.has(id) || !isPlayers(id);
    for (let who; (who = toAsk.shift());) {
      const answer = isProgram(who) && botAt(marks.get(who) ?? this.level).answer(encounter, who, attack);
      if (answer) return answer;
    }
    const landings = botAt(this.level).landings(encounter, attack);
    const stored = { attack, attacker: refAt(attack.who), kill: landings.some(({ kill }) => kill) };
    const settled = settledTargets({ ...stored, isReadable: true, card });
    const now = landings.find(({ target }) => isProgram(target) || settled.includes(target));
    if (now) return now;
    const targets = landings.map(({ target }) => target);
    if (targets.length > 0) this.#open.push({ ...stored, attack: { ...attack, targets, resolved: [] } });
    this.#landing = null;
    return null;
  }

  #nextOfTurn(): Command | null {
    for (let who; (who = this.#acting[0]); this.#acting.shift()) {
      const command = botAt(this.level).choose(asIfLanded(asSeenBy(who, this.#read())), who);
      if (command) return command;
    }
    return null;
  }

  #tryCommand(command: Command, rolls: readonly ChallengeRoll[]): PlayedStep {
    const faces = facesOf(rolls);
    const step = tryRule(() => this.#play("faces" in command ? { ...command, faces } : command, rolls));
    if (!(step instanceof Refusal)) return step;
    this.#refusals++;
    return this.#stepWith({});
  }

  #play(command: Command, rolls: readonly ChallengeRoll[]): PlayedStep {
    const before = this.#read();
    const [objection] = this.#place === this.#placeNow ? objections(before, command) : ["noTurnToPlay" as const];
    if (objection) throw new Refusal(objection);
    const played = playAtTable(command, before);
    const step = stepOf(before, command, rolls, played);
    const id = this.#landing?.attack.id ?? ("id" in command ? command.id : null);
    const attack = played.state.attacks.find((open) => open.id === id);
    this.#landing = attack ? { attack, toAsk: this.#landing?.toAsk ?? defendersAgainst(before, attack) } : null;
    this.#outcome.push(step.headline);
    return this.#stepWith({ changes: played.changes, step });
  }

  /** Why a turn in which nothing was done was so. */
  #whyIdle(encounter: Encounter): TurnEnding | null {
    const standing = actingIn(this.combat).filter((id) => isStanding(characterIn(encounter, id)));
    const [who] = standing;
    if (!who) return ending("cannotAct", "pass");
    const { side } = characterIn(encounter, who);
    const seesFoe = asSeenBy(who, encounter).characters.some((one) => one.side !== side && isStanding(one));
    return ending(seesFoe ? "nothingLeft" : "seesNoFoe", "pass");
  }

  #finish(early: TurnEnding | null): PlayedStep {
    if (early) return this.#stepWith({ ending: early });
    const encounter = encounterIn(this.combat);
    if (endingOf(encounter)) return this.#stepWith({ ending: ending("over", "stay") });
    const idle = this.#outcome.length > 0 ? null : this.#whyIdle(encounter);
    return this.#stepWith({ ending: idle ?? { line: null, next: "pass" } });
  }

  /** An attack that is still being answered is stored as open too, so that a turn that is stopped does not lose it. */
  #stepWith(step: Partial<PlayedStep>): PlayedStep {
    const { attack } = this.#landing ?? {};
    const targets = attack?.targets.filter((id) => !attack.resolved.includes(id)) ?? [];
    const limit = attack ? attack.limit - attack.resolved.length : 0;
    const underWay = attack && {
      attack: { ...attack, targets: targets.slice(0, limit), resolved: [] },
      attacker: refAt(attack.who),
      kill: false,
    };
    const attacks = [...this.#open, ...(underWay ? [underWay] : [])];
    const aimedAt = [...new Set(attacks.flatMap((one) => one.attack.targets))].map(refAt);
    const open = { attacks: attacks.map((one) => ({ ...one })), targets: aimedAt };
    return { changes: [], step: null, route: null, outcome: [...this.#outcome], ending: null, open, ...step };
  }
}

export function beginTurn(combat: Combat.Implementation | null, level: Level): ProgramTurn {
  if (!combat) throw new Refusal("noCombatToPlay");
  return new BlackWhiteTurn(combat, level);
}
