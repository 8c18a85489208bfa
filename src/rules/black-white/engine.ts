// The way in to Black/White's rules, for the table and for programs alike.
import { makeEngine } from "../engine.ts";
import { Refusal, tryRule } from "../refusal.ts";
import { candidateCommands } from "./candidates.ts";
import type { Command } from "./commands.ts";
import * as diceless from "./diceless.ts";
import { RESOLVE } from "./resolve.ts";
import { CHALLENGE, REVEAL_CHALLENGE } from "./roll.ts";
import type { Encounter, EncounterEvent } from "./state.ts";
import { REVEAL_UNFURL, UNFURL } from "./unfurl.ts";
import { END_TURN, START_TURN } from "./victory.ts";

export const { objections, play, diceToThrow, preview } = makeEngine<Encounter, Command, EncounterEvent>({
  challenge: CHALLENGE,
  resolve: RESOLVE,
  unfurl: UNFURL,
  exorcise: diceless.EXORCISE,
  travel: diceless.TRAVEL,
  meditate: diceless.MEDITATE,
  regain: diceless.REGAIN,
  startTurn: START_TURN,
  endTurn: END_TURN,
  revealChallenge: REVEAL_CHALLENGE,
  revealUnfurl: REVEAL_UNFURL,
  devour: diceless.DEVOUR,
  usePower: diceless.USE_POWER,
  cleanse: diceless.CLEANSE,
  helpSpirit: diceless.HELP_SPIRIT,
  endScene: diceless.END_SCENE,
  takePaper: diceless.TAKE_PAPER,
  returnPaper: diceless.RETURN_PAPER,
  heal: diceless.HEAL,
  restWithParty: diceless.REST_WITH_PARTY,
});

/**
 * Every command that a character can give with no objection and no refusal. Their dice are not yet thrown. Some stand
 * for several:
 * - All are public and have no `id`, and may have any secrecy and any id.
 * - An attack that may be a Feast is listed against each one and against all, and may name any of them.
 * - What the rules ignore is left out: every Adder but the highest, the `targets` of what is no attack, and the
 *   `qualities` beside a Power, which has its own.
 */
export function legalCommands(encounter: Encounter, who: string): Command[] {
  return candidateCommands(encounter, who).filter(
    (command) =>
      objections(encounter, command).length === 0 && !(tryRule(() => preview(encounter, command)) instanceof Refusal),
  );
}
