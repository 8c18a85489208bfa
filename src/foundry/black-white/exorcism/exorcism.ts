import type { GameId } from "../../../content/games.ts";
import { apply } from "../../core/cards/apply.ts";
import { dicelessAudience } from "../../core/cards/audience.ts";
import type { CardType } from "../../core/cards/card-type.ts";
import { Card, cardOf, type CardSchema } from "../../core/cards/card.ts";
import { post } from "../../core/cards/post.ts";
import { cardSchema } from "../../core/cards/schemas.ts";
import { assertTargeted, requireTargets } from "../../core/cards/targets.ts";
import { targetRows } from "../../core/cards/view.ts";
import { overrule } from "../../core/dialogs/overrule.ts";
import { refAt } from "../../core/documents/names.ts";
import type { RollResult } from "../../core/models/actor-rolls.ts";
import { t } from "../../core/text/translate.ts";
import { CharacterModel, SpiritModel } from "../character/model.ts";
import { playAtTable, readEncounter, type TablePlay } from "../encounter/table.ts";

/** The point is paid when the exorcism is applied, so one that waits for a GM has cost nothing yet. */
class ExorcismCard extends Card {
  static override readonly TYPE = "exorcism";

  static override defineSchema(): CardSchema {
    return cardSchema();
  }

  get gameId(): GameId {
    return "black-white";
  }
}

function playExorcism(who: string, target: string): TablePlay {
  return playAtTable({ kind: "exorcise", who, target }, readEncounter([who, target]));
}

export const EXORCISM_CARD: CardType<ExorcismCard> = {
  model: ExorcismCard,
  template: "black-white/exorcism-card",
  context: (card) => ({ targets: { rows: targetRows(card), fixed: true } }),
  summary: () => [t("Character.exorcism")],
  resultOnTarget: (card, target) => {
    assertTargeted(card, target);
    const { changes } = playExorcism(card.actor.uuid, target);
    return { changes, headline: { key: "Result.exorcised", actors: { name: refAt(target) } } };
  },
};

export async function performExorcism({ parent: actor }: CharacterModel): RollResult {
  const targets = await requireTargets({ game: "black-white", types: [SpiritModel.TYPE] }, undefined, true);
  if (!targets) return null;
  const uuids = targets.map(({ uuid }) => uuid);
  // Played here first, so that no card is posted for an exorcism that would be refused.
  const objections = new Set(uuids.flatMap((uuid) => playExorcism(actor.uuid, uuid).objections));
  if (!(await overrule([...objections], { dialog: true }))) return null;
  const message = await post(() => ({
    type: "exorcism",
    actor,
    audience: dicelessAudience(),
    changes: [],
    system: { targets },
  }));
  const card = cardOf(message);
  // One at a time, since paying for one may raise an objection to the next.
  if (card) for (const uuid of uuids) await apply(card, [uuid]);
  return message;
}
