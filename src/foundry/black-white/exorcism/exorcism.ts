import { apply } from "../../core/cards/apply.ts";
import { dicelessAudience } from "../../core/cards/audience.ts";
import type { CardControls } from "../../core/cards/card-type.ts";
import { type Card, cardOf } from "../../core/cards/card.ts";
import { post } from "../../core/cards/post.ts";
import { assertTargeted, requireTargets } from "../../core/cards/targets.ts";
import { overrule } from "../../core/dialogs/overrule.ts";
import { refAt } from "../../core/documents/names.ts";
import type { RollResult } from "../../core/models/actor-rolls.ts";
import { type CharacterModel, SpiritModel } from "../character/model.ts";
import { playAtTable, type TablePlay } from "../encounter/play.ts";
import { readEncounter } from "../encounter/table.ts";

function playExorcism(who: string, target: string): TablePlay {
  return playAtTable({ kind: "exorcise", who, target }, readEncounter([who, target]));
}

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

export const EXORCISM_CONTROLS: CardControls<Card> = {
  resultOnTarget: (card, target) => {
    assertTargeted(card, target);
    const { changes } = playExorcism(card.actor.uuid, target);
    return { changes, headline: { key: "Result.exorcised", actors: { name: refAt(target) } } };
  },
};
