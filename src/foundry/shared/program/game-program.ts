// What a game declares for the program to play it. The rest of this folder knows no game.
import type { Level } from "../../../bots/levels.ts";
import type { Fields } from "../../../content/fields.ts";
import type { GameId } from "../../../content/games.ts";
import type { Change } from "../../../rules/changes.ts";
import type { KeyUnder } from "../../../rules/text-key.ts";
import type { Audience } from "../../core/cards/audience.ts";
import type { CardContext, CardControls } from "../../core/cards/card-type.ts";
import type { Card } from "../../core/cards/card.ts";
import type { ActorRef } from "../../core/documents/lookup.ts";
import type { StoredText } from "../../core/text/translate.ts";
import type { Step } from "./schemas.ts";

/** Those on a tracker who share one turn. */
export interface TurnGroup {
  /** In whose name the turn is played. */
  readonly actor: Actor.Implementation;
  readonly name: string;
  readonly combatants: readonly Combatant.Implementation[];
}

/** A token's way across the map, in pixels. */
export interface Route {
  readonly token: TokenDocument.Implementation;
  readonly waypoints: readonly { x: number; y: number }[];
}

/** How a played turn ended. */
export interface TurnEnding {
  readonly line: StoredText | null;
  /** Whether the tracker goes on to the next turn, stays, or stays with the program paused. */
  readonly next: "pass" | "stay" | "pause";
}

/** A step is refused when someone has changed the fight since it was chosen. After this many, the turn ends. */
export const MOST_REFUSALS = 3;

export function ending(why: KeyUnder<"Program.Ending">, next: TurnEnding["next"]): TurnEnding {
  return { line: { key: `Program.Ending.${why}` }, next };
}

/** How a played turn's card answers and applies the attacks that it has left open. */
export type OpenHits = Required<Pick<CardControls, "actions" | "resultOnTarget" | "settledTargets">>;

export interface PlayedStep {
  readonly changes: readonly Change[];
  /** Null for what is not worth telling. */
  readonly step: Step | null;
  readonly route: Route | null;
  /** What the whole turn has come to so far. */
  readonly outcome: readonly StoredText[];
  /** The attacks that are left open so far, and on whom. */
  readonly open?: { readonly attacks: readonly Fields[]; readonly targets: readonly ActorRef[] };
  /** Null while the turn goes on. */
  readonly ending: TurnEnding | null;
}

export interface PlannedStep {
  /** The Rolls to throw first. */
  readonly rolls: readonly Roll[];
  /** Whether players must not see those, since they cannot see who throws them. */
  readonly isSecret?: boolean;
  /** Works the step out against the documents as they are by then. It writes nothing. */
  play(): PlayedStep;
}

/** One turn, as the program plays it. */
export interface ProgramTurn {
  readonly actor: Actor.Implementation;
  /** Who speaks, where that is not the actor itself. */
  readonly alias: string | null;
  readonly headline: StoredText;
  readonly audience: Audience;
  /** The card that began the turn, such as a pool's. The turn's own card takes its place, and tells it as its first step. */
  readonly opening: { readonly card: Card; readonly step: Step } | null;
  /** Whatever `rewind` will need. Throws a Refusal if the turn is no longer under way. */
  start(): Fields;
  nextStep(card: Card): PlannedStep;
}

/** The part of a game's program that is loaded when a turn is first to be played or undone. */
export interface TurnPlayer {
  /** Of the turn that the tracker is at: whether it can be played, has nothing left to play, or must be left alone. */
  readiness(actor: Actor.Implementation, combat: Combat.Implementation): "ready" | "spent" | "wait";
  /** Loads the bots. Throws a Refusal if it is not this actor's turn. */
  turnOf(actor: Actor.Implementation, combat: Combat.Implementation | null, level: Level): Promise<ProgramTurn>;
  /** The changes that take back the turns begun since `start`. Null if anyone has spent part of one. */
  rewind(start: Fields, actor: Actor.Implementation, combat: Combat.Implementation): readonly Change[] | null;
  /** Left out by a game in which nobody answers an attack. */
  readonly hits?: OpenHits;
}

export interface GameProgram {
  readonly game: GameId;
  /** This game's part of a tracker, in the order of turns. */
  groupsIn(combat: Combat.Implementation): readonly TurnGroup[];
  /** The rows of the attacks that a played turn has left open. Left out by a game in which nobody answers an attack. */
  openHits?(card: Card): NonNullable<CardContext["targets"]>;
  load(): Promise<TurnPlayer>;
}

/** Each game's declaration fills it. */
export const gamePrograms = new Map<GameId, GameProgram>();

export type ProgramGroup = TurnGroup & { readonly program: GameProgram };

/** Everyone on a tracker whom the program can play. */
export function groupsIn(combat: Combat.Implementation): ProgramGroup[] {
  return [...gamePrograms.values()].flatMap((program) =>
    program.groupsIn(combat).map((group) => ({ ...group, program })),
  );
}

/** Those whose turn the tracker is at, if the program can play them. */
export function currentGroup(combat: Combat.Implementation): ProgramGroup | null {
  const current = combat.started ? combat.combatant : null;
  return (current && groupsIn(combat).find(({ combatants }) => combatants.includes(current))) ?? null;
}
