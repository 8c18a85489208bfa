import type { CardControls } from "../../core/cards/card-type.ts";
import { modelAt } from "../../core/documents/lookup.ts";
import { HeroModel } from "../hero/model.ts";
import type { GroupCard } from "./card-model.ts";

export const GROUP_CONTROLS: CardControls<GroupCard> = {
  actions: (card) => ({
    rollInGroup: async ({ uuid = "" }) => modelAt(uuid, HeroModel)?.roll({ group: card.id, label: card.label }),
  }),
};
