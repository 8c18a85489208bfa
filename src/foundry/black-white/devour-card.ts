import type { GameId } from "../../content/games.ts";
import { assertCanDevour, devour } from "../../rules/black-white/powers.ts";
import { changesBetween } from "../../rules/changes.ts";
import { Refusal } from "../../rules/refusal.ts";
import { ON_TARGET, apply } from "../cards/apply.ts";
import { dicelessAudience } from "../cards/audience.ts";
import { Card, type CardAction, cardWithId, type Settlement } from "../cards/card.ts";
import { targetRows } from "../cards/draw.ts";
import { following } from "../cards/follow-ups.ts";
import { post } from "../cards/post.ts";
import { assertTargeted, requireTargets } from "../cards/targets.ts";
import { amounts } from "../dialogs/controls.ts";
import { pickOne } from "../dialogs/pick.ts";
import type { RawChoices, Rolled } from "../models/actor-model.ts";
import { t } from "../text/translate.ts";
import type { CharacterModel } from "./characters.ts";
import { CHARACTER_TYPES, characterAt, clockOf } from "./lookup.ts";
import { devourSchema } from "./schemas.ts";

/** Devouring takes two cards, as only a card by the victim's owner proves that the victim allows it. */
export class DevourCard extends Card<ReturnType<typeof devourSchema>> {
  static override defineSchema(): ReturnType<typeof devourSchema> {
    return devourSchema();
  }

  get palette(): GameId {
    return "black-white";
  }

  get template(): string {
    return "black-white/devour-card";
  }

  override get targetTypes(): readonly string[] {
    return CHARACTER_TYPES;
  }

  override get actions(): Record<string, CardAction> {
    return { answer: ({ target = "" }) => characterAt(target).act(() => this.#allow(characterAt(target))) };
  }

  /** On the victim's card, whose target is the one who feeds. */
  override settle(step: string, target: string): Settlement {
    const demand: unknown = cardWithId(this.follows);
    if (step !== ON_TARGET || !(demand instanceof DevourCard) || !demand.isGenuine || demand.actor.uuid !== target) {
      throw new Refusal("nothingToApply");
    }
    assertTargeted(demand, this.actor.uuid);
    const { state: eater, parent } = characterAt(target);
    const { state: victim } = characterAt(this.actor.uuid);
    assertCanDevour(eater, clockOf(parent).turn !== "");
    return {
      changes: changesBetween([eater, victim], devour(eater, victim, this.amount)),
      headline: {
        key: "Result.devours",
        values: { name: demand.actor.name, victim: this.actor.name, amount: this.amount },
      },
    };
  }

  context(): object {
    if (this.follows)
      return { text: t("Power.allows", { amount: this.amount }), targets: { rows: targetRows(this), fixed: true } };
    const rows = targetRows(this).map((row) => {
      const allowed = following(this, DevourCard).findLast(({ actor }) => actor.uuid === row.uuid);
      const result = allowed ? t("Power.allows", { amount: allowed.amount }) : "";
      return { ...row, result, mayApply: false, answer: row.owned && !allowed && t("Power.allow") };
    });
    return { text: t("Power.demands"), targets: { rows } };
  }

  async #allow(victim: CharacterModel): Promise<void> {
    const { white } = victim.state.energy;
    if (white === 0) throw new Refusal("lacksEnergy.white", { wanted: 1, held: 0 });
    const question = { title: t("Power.Name.devour"), legend: t("Power.howMuch"), button: t("Power.allow") };
    const amount = await pickOne({ game: "black-white", ...question }, amounts(white).slice(1));
    if (amount === null) return;
    const system = { amount, follows: this.id, targets: [this.actor] };
    const message = await post(() => ({
      type: "devour",
      actor: victim.parent,
      audience: dicelessAudience(),
      changes: [],
      system,
    }));
    const consent = cardWithId(message.id);
    if (consent) await apply(consent, ON_TARGET, this.actor.uuid);
  }
}

export async function askToDevour({ state, parent: actor }: CharacterModel, raw: RawChoices, dialog: boolean): Rolled {
  assertCanDevour(state, clockOf(actor).turn !== "");
  const targets = await requireTargets(
    { game: "black-white", types: CHARACTER_TYPES, except: actor.uuid },
    raw.targets,
    dialog,
  );
  return (
    targets && post(() => ({ type: "devour", actor, audience: dicelessAudience(), changes: [], system: { targets } }))
  );
}
