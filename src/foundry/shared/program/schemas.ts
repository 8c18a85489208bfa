import { LEVELS } from "../../../bots/levels.ts";
import type { Fields } from "../../../content/fields.ts";
import { FIRST_GAME, GAMES } from "../../../content/games.ts";
import type { ThrownDie } from "../../../rules/dice.ts";
import { cardSchema } from "../../core/cards/schemas.ts";
import {
  choiceField,
  flagField,
  groupField,
  idField,
  listField,
  optionalRecordField,
  recordField,
  wholeField,
} from "../../core/models/fields.ts";
import type { StoredText } from "../../core/text/translate.ts";

/** One thing that the program did. */
export interface Step {
  readonly headline: StoredText;
  readonly dice: readonly ThrownDie[];
  /** What the dice came to. */
  readonly score: StoredText | null;
  readonly lines: readonly StoredText[];
}

export function playedTurnSchema() {
  return {
    ...cardSchema(),
    game: choiceField(GAMES, "Game", FIRST_GAME),
    level: choiceField(LEVELS, "Program.Level", "hard"),
    /** Where the tracker stood. The ids are null in a fight with no tracker. */
    tracker: groupField({
      combat: idField(),
      combatant: idField(),
      round: wholeField({ min: 0, max: Number.MAX_SAFE_INTEGER }),
    }),
    /** What its game noted as the turn began, for Undo. */
    start: recordField<Fields>(),
    playing: flagField(),
    headline: recordField<StoredText>(),
    steps: listField(recordField<Step>()),
    outcome: listField(recordField<StoredText>()),
    /** The attacks that wait for players to answer, as its game stores them. */
    attacks: listField(recordField<Fields>()),
    /** Whether the tracker is to go on once those have landed. */
    waits: flagField(),
    /** Why the turn ended as it did, if that needs saying. */
    ending: optionalRecordField<StoredText>(),
  };
}
