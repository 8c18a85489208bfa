import type { CardControls } from "../../core/cards/card-type.ts";
import { modelAt } from "../../core/documents/lookup.ts";
import { HeroModel } from "../hero/model.ts";
import type { GroupCard } from "./card-model.ts";

export const GROUP_CONTROLS: CardControls<GroupCard> = {
  actions: (card) => ({
    async rollInGroup({ uuid = "" }) {
      const hero = modelAt(uuid, HeroModel);
      const asked = card.skills[card.targets.findIndex((member) => member.uuid === uuid)] ?? "";
      // The Skill may have been deleted since the call.
      const skill = hero?.parent.items.get(asked)?.id;
      return hero?.roll({ group: card.id, label: card.label, skill });
    },
  }),
};
