// Everything that can be done in Black/White, as data. `faces` are the dice of `diceToThrow`, in order.
import type { Handler } from "../engine.ts";
import type { Declaration } from "./challenge.ts";
import type { Action, Secrecy } from "./character.ts";
import type { ChallengeOutcome } from "./outcome.ts";
import type { Encounter, EncounterEvent } from "./state.ts";

interface Fields {
  /** `answers` is the attack that a defence is rolled against. With a null `id`, the engine makes one up. */
  challenge: {
    id: string | null;
    declaration: Declaration;
    targets: readonly string[];
    answers: string | null;
    /** Whom that defence shields, if not its own roller. */
    protects?: string;
    secrecy: Secrecy;
    faces: readonly number[];
  };
  /** `who` is the attacker. */
  resolve: { attack: string; target: string; kill: boolean };
  unfurl: { origami: string; action: Action; blind: boolean; faces: readonly number[] };
  exorcise: { target: string };
  travel: { points: number };
  meditate: unknown;
  regain: unknown;
  startTurn: { round: number };
  endTurn: unknown;

  // The rest are the GM's calls, and no bot is offered them.
  /** What a blind roll's dice do to the roller waits for these two, so that the sheet gives nothing away. */
  revealChallenge: { outcome: ChallengeOutcome };
  revealUnfurl: { origami: string; faces: readonly number[] };
  devour: { victim: string; amount: number };
  usePower: { cost: number };
  cleanse: unknown;
  helpSpirit: unknown;
  endScene: unknown;
  takePaper: unknown;
  returnPaper: unknown;
  heal: unknown;
  restWithParty: unknown;
}

export type Command<Kind extends keyof Fields = keyof Fields> = {
  [Each in Kind]: Readonly<{ kind: Each; who: string } & Fields[Each]>;
}[Kind];

export type CommandHandler<Kind extends keyof Fields> = Handler<Encounter, Command<Kind>, EncounterEvent>;
