import type { GameId } from "../../content/games.ts";
import { changesBetween } from "../../rules/changes.ts";
import { useOnce } from "../../rules/gear.ts";
import { payForAgentAction, whyNoAgentAction } from "../../rules/manifest/agent-actions.ts";
import { applyEffect } from "../../rules/manifest/effects.ts";
import { Refusal } from "../../rules/refusal.ts";
import { ON_TARGET, apply } from "../cards/apply.ts";
import { dicelessAudience } from "../cards/audience.ts";
import { Card, cardOf, type Settlement } from "../cards/card.ts";
import { targetRows } from "../cards/draw.ts";
import { post } from "../cards/post.ts";
import { assertTargeted, requireTargets } from "../cards/targets.ts";
import { actorAt, currentScene, modelAt, type Portrait, portraitOf } from "../documents/lookup.ts";
import { describeEffect } from "../items/effect-text.ts";
import type { GearModel } from "../items/gear.ts";
import type { RawChoices, Rolled } from "../models/actor-model.ts";
import { isOn } from "../models/choices.ts";
import { attempt } from "../text/notices.ts";
import type { AgentModel } from "./agent.ts";
import { settlementOf } from "./events.ts";
import { ManifestationModel } from "./manifestation.ts";
import { overrule } from "./overrule.ts";
import { itemUseSchema } from "./schemas.ts";
import { Table } from "./table.ts";
import { TARGET_TYPES } from "./use-choices.ts";

/** An Agent uses an item. */
export class ItemUseCard extends Card<ReturnType<typeof itemUseSchema>> {
  static override defineSchema(): ReturnType<typeof itemUseSchema> {
    return itemUseSchema();
  }

  get palette(): GameId {
    return "manifest";
  }

  get template(): string {
    return "manifest/item-use-card";
  }

  override get targetLimit(): number {
    return 1;
  }

  override settle(step: string, target: string): Settlement {
    if (step !== ON_TARGET) throw new Refusal("nothingToApply");
    assertTargeted(this, target);
    const table = new Table([actorAt(this.actor.uuid), actorAt(target)], game.scenes.get(this.scene) ?? null);
    return settlementOf(table, applyEffect(table.battle, this.effect, this.actor.uuid, target), target);
  }

  context(): object {
    return { title: this.item, effect: describeEffect(this.effect), targets: { rows: targetRows(this), fixed: true } };
  }
}

/** An item is applied as it is used, so a foe that is still targeted is shown to the user first. */
async function targetOf(
  agent: Actor.Implementation,
  gear: GearModel,
  raw: RawChoices,
  dialog: boolean,
): Promise<Portrait | null> {
  if (gear.effect.kind === "moves") return portraitOf(agent);
  const stance = { roller: agent.uuid, helps: gear.effect.kind === "heal" };
  const question = {
    ...stance,
    title: gear.parent.name,
    about: gear.describe("manifest"),
    single: true,
    confirms: true,
  };
  const targets = await requireTargets({ game: "manifest", types: TARGET_TYPES, ...question }, raw.targets, dialog);
  const [target, another] = targets ?? [];
  if (!target) return null;
  if (another) throw new Refusal("tooManyTargets", { count: 1 });
  if (!modelAt(target.uuid, ManifestationModel)?.isInPlay) throw new Refusal("targetOffTheField");
  return target;
}

export async function useItem(
  { parent: actor }: AgentModel,
  gear: GearModel,
  raw: RawChoices,
  dialog: boolean,
): Rolled {
  const { effect } = gear;
  if (effect.kind === "none") throw new Refusal("noEffect", { name: gear.parent.name });
  // It refuses gear that is used up, before anything is asked.
  useOnce(gear.state);
  const target = await targetOf(actor, gear, raw, dialog);
  if (
    !target ||
    !(isOn(raw.override) || (await overrule(whyNoAgentAction(new Table([actor]).battle, actor.uuid), dialog)))
  )
    return null;

  const message = await post(() => {
    const table = new Table([actor]);
    const paid = table.changesTo(payForAgentAction(table.battle, actor.uuid));
    return {
      type: "itemUse",
      actor,
      audience: dicelessAudience(),
      changes: [...paid, ...changesBetween([gear.state], [useOnce(gear.state)])],
      system: { item: gear.parent.name, effect, targets: [target], scene: currentScene()?.id ?? "" },
    };
  });
  const card = cardOf(message);
  if (card) await attempt(() => apply(card, ON_TARGET, target.uuid));
  return message;
}
