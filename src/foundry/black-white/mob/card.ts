// The one card of a mob's rolls.
import type { GameId } from "../../../content/games.ts";
import type { CardType } from "../../core/cards/card-type.ts";
import { Card } from "../../core/cards/card.ts";
import { THIS_USER } from "../../core/cards/reader.ts";
import { t } from "../../core/text/translate.ts";
import { stepsAsText, stepsFor } from "../../shared/program/steps.ts";
import type { HoldsAttacks, PostedAttack } from "../challenge/attack.ts";
import { mobSchema } from "../schemas.ts";
import { volleyTargets } from "../volley/rows.ts";
import { attacksAsTheyStand } from "../volley/stored.ts";

class MobCard extends Card<ReturnType<typeof mobSchema>> implements HoldsAttacks {
  static override readonly TYPE = "mob";

  static override defineSchema(): ReturnType<typeof mobSchema> {
    return mobSchema();
  }

  get gameId(): GameId {
    return "black-white";
  }

  get postedAttacks(): PostedAttack[] {
    return attacksAsTheyStand(this, this.attacks);
  }
}

export const MOB_CARD: CardType<MobCard> = {
  model: MobCard,
  template: "black-white/mob-card",
  context: (card) => {
    const steps = stepsFor(card.steps, THIS_USER);
    return { title: t(`Mob.title.${card.intent}`), steps, targets: volleyTargets(card) };
  },
  summary: ({ intent, steps }, reader) => [t(`Mob.title.${intent}`), ...stepsAsText(steps, reader)],
  controls: async () => (await import("../volley/hits.ts")).VOLLEY_CONTROLS,
};
