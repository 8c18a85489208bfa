// Plays a command at the table, and turns the rules' next state into changes.
import { attentionDrawn } from "../../../rules/black-white/attention.ts";
import type { Command } from "../../../rules/black-white/commands.ts";
import { objections, play } from "../../../rules/black-white/engine.ts";
import { characterIn, type Encounter, type EncounterPlayed } from "../../../rules/black-white/state.ts";
import type { Change } from "../../../rules/changes.ts";
import type { Reason } from "../../../rules/refusal.ts";
import { actorAt } from "../../core/documents/lookup.ts";
import { sourceChanges } from "../../core/documents/source.ts";
import { changesToMove, countersOfGame } from "../../shared/counters/store.ts";
import { ATTENTION_COUNTER } from "./attention.ts";
import { readEncounter } from "./table.ts";

/** The objections that a user is asked about. The rest are a table's everyday freedom, such as naming targets later. */
const ASKED_ABOUT: readonly Reason[] = ["gone", "needsQuiet"];

export function blockingObjections(encounter: Encounter, command: Command): Reason[] {
  return objections(encounter, command).filter((reason) => ASKED_ABOUT.includes(reason));
}

/** A command as it would go at the table: what is to be stored, and what happened. */
export interface TablePlay extends EncounterPlayed {
  readonly changes: Change[];
  readonly objections: Reason[];
}

/** What is to be stored of a command that led from one state to another. */
export function changesOf(command: Command, before: Encounter, after: Encounter): Change[] {
  return [...sourceChanges(before.characters, after.characters), ...attentionChanges(command, before, after)];
}

export function playAtTable(command: Command, encounter = readEncounter([command.who])): TablePlay {
  const played = play(encounter, command);
  return {
    ...played,
    changes: changesOf(command, encounter, played.state),
    objections: blockingObjections(encounter, command),
  };
}

/** The attention that a command has drawn, as changes for its receipt. */
function attentionChanges(command: Command, before: Encounter, after: Encounter): Change[] {
  return before.characters.flatMap((character) => {
    const drawn = attentionDrawn(command, character, characterIn(after, character.id));
    const actor = drawn > 0 ? actorAt(character.id) : null;
    const counter = actor && countersOfGame(actor).find(({ id }) => id === ATTENTION_COUNTER.field);
    return counter ? changesToMove(actor, counter, drawn) : [];
  });
}
