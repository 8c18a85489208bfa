// The buttons that answer an opposed roll.
import type { CardControls } from "../../core/cards/card-type.ts";
import { actorOfCard } from "../../core/cards/card.ts";
import { pickOne } from "../../core/dialogs/pick.ts";
import { modelAt } from "../../core/documents/lookup.ts";
import { t } from "../../core/text/translate.ts";
import { HeroModel } from "../hero/model.ts";
import { rivalsOf, type SwanCard } from "./card-model.ts";
import { rankOptions } from "./dialog.ts";
import { rollDifficulty } from "./procedure.ts";

export const SWAN_CONTROLS: CardControls<SwanCard> = {
  actions: (card) => ({
    answer: async () => {
      const uuid = await pickOne(
        { game: "black-swan", title: t("Swan.answer"), legend: t("Swan.whoAnswers"), button: t("Swan.answer") },
        rivalsOf(card).map((rival) => ({ value: rival.uuid, label: rival.name })),
      );
      if (uuid !== null) await modelAt(String(uuid), HeroModel)?.roll({ answers: card.id });
    },
    difficulty: async () => {
      const rank = await pickOne(
        { game: "black-swan", title: t("Swan.rollDifficulty"), legend: t("Swan.difficulty"), button: t("Dialog.roll") },
        rankOptions(),
      );
      if (rank !== null) await rollDifficulty(actorOfCard(card), card.id, Number(rank));
    },
  }),
};
