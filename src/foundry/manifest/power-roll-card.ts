import type { GameId } from "../../content/games.ts";
import { manifestationIn } from "../../rules/manifest/battle.ts";
import { isCaustic } from "../../rules/manifest/caustic.ts";
import type { Score } from "../../rules/manifest/power-roll.ts";
import { effectsOf, payForBoost, resolveOn, scoreOf } from "../../rules/manifest/use.ts";
import { Refusal } from "../../rules/refusal.ts";
import { ON_TARGET, resultsOf } from "../cards/apply.ts";
import { Card, type CardAction, type Settlement } from "../cards/card.ts";
import { targetRows } from "../cards/draw.ts";
import { explainParts } from "../cards/parts.ts";
import { extendReceipt, isUnfinished } from "../cards/receipts.ts";
import { assertTargeted } from "../cards/targets.ts";
import { actorAt, modelAt, type Portrait } from "../documents/lookup.ts";
import { oneAtATime } from "../documents/queue.ts";
import { describeEffect } from "../items/effect-text.ts";
import { latest } from "../models/latest.ts";
import { list, t } from "../text/translate.ts";
import { reach } from "./aim.ts";
import { settlementOf } from "./events.ts";
import { ManifestationModel } from "./manifestation.ts";
import { overrule } from "./overrule.ts";
import { powerRollSchema } from "./schemas.ts";
import { Table } from "./table.ts";
import { TARGET_TYPES } from "./use-choices.ts";

const SCORES = ["power", "sync"] as const;

export class PowerRollCard extends Card<ReturnType<typeof powerRollSchema>> {
  static override defineSchema(): ReturnType<typeof powerRollSchema> {
    return powerRollSchema();
  }

  get palette(): GameId {
    return "manifest";
  }

  get template(): string {
    return "manifest/power-roll-card";
  }

  override get targetTypes(): readonly string[] {
    return TARGET_TYPES;
  }

  /** POWER and SYNC as they will be applied, Boost included. */
  get score(): Score {
    return scoreOf(this.tally, this.boost);
  }

  override get actions(): Record<string, CardAction> {
    return { boost: ({ score }) => oneAtATime(() => this.#boost(score === "sync" ? "sync" : "power")) };
  }

  override get targetLimit(): number {
    return this.burst > 0 ? Infinity : 1;
  }

  /** One pick centres a burst, as in the dialog. Several are taken as they are, so that a GM can correct the list. */
  override async aimAt(picked: readonly Portrait[]): Promise<readonly Portrait[] | null> {
    const actor = actorAt(this.actor.uuid);
    if (!actor || picked.length !== 1) return picked;
    const { targets, inRange } = reach(actor, this, { targets: picked, centre: null });
    return (await overrule(inRange ? null : "outOfRange")) ? targets : null;
  }

  override settle(step: string, target: string): Settlement {
    if (step !== ON_TARGET || !this.ability) throw new Refusal("nothingToApply");
    assertTargeted(this, target);
    const results = resultsOf(this, ON_TARGET);
    if (this.burst > 0 && target === this.actor.uuid) throw new Refusal("selfTarget");
    const table = new Table([actorAt(this.actor.uuid), actorAt(target)], game.scenes.get(this.scene) ?? null);
    const gaveMoves = results.some(({ headline, lines }) =>
      [headline, ...lines].some(({ key }) => key === "Event.moves"),
    );
    const use = { user: this.actor.uuid, payload: this.payload, score: this.score };
    return settlementOf(table, resolveOn(table.battle, use, target, !gaveMoves), target);
  }

  context(): object {
    const { score, boost, emotion } = this;
    const effects = effectsOf(this.payload, score).map(describeEffect);
    const rows = targetRows(this).map((row) => {
      const target = modelAt(row.uuid, ManifestationModel);
      const caustic = target && this.payload.attack && isCaustic(emotion, target.emotion, score.power);
      return { ...row, note: row.result ? "" : list([...effects, ...(caustic ? [t("Use.caustic")] : [])]) };
    });
    return {
      title: this.ability || t("Use.powerRoll"),
      tags: [t(`Emotion.${emotion}`), this.burst > 0 && t("Use.burst")].filter(Boolean),
      emotion,
      scores: SCORES.map((key) => {
        const parts = [...this.tally[key], { source: "boost", amount: boost[key] }];
        const shown = parts.filter(({ source, amount }) => amount !== 0 || source === "dice");
        return { key, value: score[key], boost: boost[key], parts: explainParts(shown) };
      }),
      dice: this.dice,
      scoring: t(`Scoring.${this.scoring}`),
      effects: rows.length === 0 && list(effects),
      boostOpen: this.#isBoostOpen,
      targets: this.ability && {
        rows,
        applies: true,
        many: this.burst > 0 && rows.filter(({ mayApply }) => mayApply).length > 1,
      },
    };
  }

  /** Boost closes at the first Apply, so that every target gets the same numbers. */
  get #isBoostOpen(): boolean {
    return this.mayBoost && this.isMine && !this.isUndone && resultsOf(this, ON_TARGET).length === 0;
  }

  async #boost(score: keyof Score): Promise<void> {
    const card = latest(this);
    if (!card.#isBoostOpen) throw new Refusal("boostClosed");
    if (isUnfinished(card)) throw new Refusal("cardUnfinished");
    const actor = actorAt(card.actor.uuid);
    if (!actor) throw new Refusal("actorGone", { name: card.actor.name });
    const table = new Table([actor]);
    const paid = payForBoost(table.battle, manifestationIn(table.battle, actor.uuid), 1);
    await extendReceipt(card, table.changesTo(paid), { boost: { [score]: card.boost[score] + 1 } });
  }
}
