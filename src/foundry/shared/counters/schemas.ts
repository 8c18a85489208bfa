import { FIRST_GAME, GAMES } from "../../../content/games.ts";
import { type Counter, COUNTER_MAX } from "../../../rules/counters.ts";
import { cardSchema } from "../../core/cards/schemas.ts";
import {
  choiceField,
  flagField,
  groupField,
  listField,
  recordField,
  textField,
  wholeField,
} from "../../core/models/fields.ts";

const VALUE = { ...COUNTER_MAX, min: 0 };

/** The field `counters`, which every type of actor has. */
export function countersField() {
  return listField(
    groupField({
      id: new foundry.data.fields.StringField({
        required: true,
        blank: false,
        initial: () => foundry.utils.randomID(),
      }),
      name: textField(),
      value: wholeField(VALUE),
      max: wholeField(COUNTER_MAX),
      secret: flagField(),
      steps: listField(groupField({ at: wholeField(VALUE), label: textField() })),
    }),
  );
}

export function counterCardSchema() {
  return {
    ...cardSchema(),
    game: choiceField(GAMES, "Game", FIRST_GAME),
    /** The counter as the card left it. */
    counter: recordField<Counter & { readonly id: string }>(),
  };
}
