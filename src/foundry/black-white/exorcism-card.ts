import type { GameId } from "../../content/games.ts";
import { exorcise } from "../../rules/black-white/spirits.ts";
import { changesBetween } from "../../rules/changes.ts";
import { Refusal } from "../../rules/refusal.ts";
import { ON_TARGET, apply } from "../cards/apply.ts";
import { dicelessAudience } from "../cards/audience.ts";
import { Card, cardOf, type CardSchema, type Settlement } from "../cards/card.ts";
import { targetRows } from "../cards/draw.ts";
import { post } from "../cards/post.ts";
import { cardSchema } from "../cards/schemas.ts";
import { assertTargeted, requireTargets } from "../cards/targets.ts";
import { portraitOf } from "../documents/lookup.ts";
import type { Rolled } from "../models/actor-model.ts";
import { attempt } from "../text/notices.ts";
import type { CharacterModel } from "./characters.ts";
import { characterAt } from "./lookup.ts";

function settleExorcism({ state: agent }: CharacterModel, target: string): Settlement {
  const { state: spirit, parent } = characterAt(target);
  return {
    changes: changesBetween([agent, spirit], exorcise(agent, spirit)),
    headline: { key: "Result.exorcised", values: { name: portraitOf(parent).name } },
  };
}

/** The point is paid when the exorcism is applied, so one that waits for a GM has cost nothing yet. */
export class ExorcismCard extends Card {
  static override defineSchema(): CardSchema {
    return cardSchema();
  }

  get palette(): GameId {
    return "black-white";
  }

  get template(): string {
    return "black-white/exorcism-card";
  }

  override settle(step: string, target: string): Settlement {
    if (step !== ON_TARGET) throw new Refusal("nothingToApply");
    assertTargeted(this, target);
    return settleExorcism(characterAt(this.actor.uuid), target);
  }

  context(): object {
    return { targets: { rows: targetRows(this), fixed: true } };
  }
}

export async function performExorcism(agent: CharacterModel): Rolled {
  const targets = await requireTargets({ game: "black-white", types: ["spirit"] }, undefined, true);
  if (!targets) return null;
  // A dry run, so that no card is posted for an exorcism that would be refused.
  for (const { uuid } of targets) settleExorcism(agent, uuid);
  const message = await post(() => ({
    type: "exorcism",
    actor: agent.parent,
    audience: dicelessAudience(),
    changes: [],
    system: { targets },
  }));
  const card = cardOf(message);
  for (const { uuid } of targets) if (card) await attempt(() => apply(card, ON_TARGET, uuid));
  return message;
}
