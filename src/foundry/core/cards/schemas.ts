import { FIRST_GAME, GAMES } from "../../../content/games.ts";
import type { Change } from "../../../rules/changes.ts";
import type { Part } from "../../../rules/numbers.ts";
import type { TextKey } from "../../../rules/text-key.ts";
import {
  choiceField,
  flagField,
  groupField,
  idField,
  listField,
  recordField,
  textField,
  wholeField,
} from "../models/fields.ts";
import type { StoredText } from "../text/translate.ts";

/** A number with its source, and the name of the item or Quality behind it. */
export interface NamedPart extends Part {
  readonly name?: string | null;
  readonly term?: TextKey | null;
  /** Whether it tells one of the actor's numbers, which an enemy is not to learn. */
  readonly secret?: boolean;
}

/** What an Active Effect of this name adds to the number at a path. */
export interface EffectNote {
  readonly name: string;
  readonly path: string;
  readonly amount: number;
}

/** To whom a card is applied: one of its targets, or after a blind roll its own roller. */
export const APPLY_STEPS = ["target", "self"] as const;
export type ApplyStep = (typeof APPLY_STEPS)[number];

function actorRefField() {
  return groupField({ uuid: textField(), name: textField(), img: textField(), hidden: flagField() });
}

export function partsField() {
  return listField(recordField<NamedPart>());
}

export function cardSchema() {
  return {
    actor: actorRefField(),
    /** What the roll is for, in the words of the link or macro that asked for it. */
    label: textField(),
    /** The id of the card that this one answers or applies. */
    follows: idField(),
    targets: listField(actorRefField()),
    /** The Active Effects that counted in the roll. */
    effects: listField(recordField<EffectNote>()),
    receipt: groupField({
      changes: listField(recordField<Change>()),
      written: wholeField({ min: 0, max: Number.MAX_SAFE_INTEGER }),
      undo: choiceField(["no", "begun", "done"], "Card.Undo", "no"),
      kept: listField(recordField<Change>()),
    }),
  };
}

/** What a result says of one actor. */
function outcomeFields() {
  return { headline: recordField<StoredText>(), lines: listField(recordField<StoredText>()), parts: partsField() };
}

export function resultSchema() {
  return {
    ...cardSchema(),
    game: choiceField(GAMES, "Game", FIRST_GAME),
    /** How the card that it follows was applied, as one of `APPLY_STEPS`, and to whom. */
    step: idField(),
    target: idField(),
    /** Other cards that it took into account, such as a defence. They cannot be undone while it stands. */
    restsOn: listField(textField()),
    /** Whether it has no Undo, as that would only roll the dice again. */
    final: flagField(),
    ...outcomeFields(),
    /** The outcomes for the targets after the first, where one Apply had several. */
    more: listField(groupField({ actor: actorRefField(), ...outcomeFields() })),
  };
}
