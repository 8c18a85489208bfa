import { GAMES } from "../../content/games.ts";
import type { Change } from "../../rules/changes.ts";
import type { Part } from "../../rules/numbers.ts";
import { choiceField, flagField, groupField, listField, recordField, textField, wholeField } from "../models/fields.ts";
import type { Line } from "../text/translate.ts";

/** A number with its source, and the name of the item or Quality behind it. */
export interface NamedPart extends Part {
  readonly name?: string;
  readonly term?: string;
}

const ANY_AMOUNT = { min: -9999, max: 9999 };

function portraitField() {
  return groupField({ uuid: textField(), name: textField(), img: textField() });
}

export function partsField() {
  return listField(
    groupField({ source: textField(), amount: wholeField(ANY_AMOUNT), name: textField(), term: textField() }),
  );
}

export function cardSchema() {
  return {
    actor: portraitField(),
    /** What the roll is for, in the words of the link or macro that asked for it. */
    label: textField(),
    /** The id of the card that this one answers or applies. */
    follows: textField(),
    targets: listField(portraitField()),
    receipt: groupField({
      changes: listField(recordField<Change>()),
      /** How many of the changes are known to have landed. */
      written: wholeField({ min: 0, max: Number.MAX_SAFE_INTEGER }),
      undo: choiceField(["no", "begun", "done"], "Card.Undo", "no"),
    }),
  };
}

export function resultSchema() {
  return {
    ...cardSchema(),
    game: choiceField(GAMES, "Game", "black-white"),
    /** Which step of the card that it follows was applied, and to whom. */
    step: textField(),
    target: textField(),
    /** Other cards that it took into account, such as a defence. They cannot be undone while it stands. */
    restsOn: listField(textField()),
    /** It offers no Undo, as that would only roll the dice again. */
    final: flagField(),
    headline: recordField<Line>(),
    lines: listField(recordField<Line>()),
    parts: partsField(),
  };
}
