import type { ThrownDie } from "../../../rules/dice.ts";
import { isArea, isHit } from "../../../rules/manifest/ability.ts";
import { effectsOf } from "../../../rules/manifest/effects.ts";
import { type Emotion, isCaustic } from "../../../rules/manifest/emotions.ts";
import type { Score } from "../../../rules/manifest/power-roll.ts";
import { isBoostOpen } from "../../../rules/manifest/state.ts";
import type { CardContext, CardType } from "../../core/cards/card-type.ts";
import { explainParts, type PartView } from "../../core/cards/parts.ts";
import { targetRows } from "../../core/cards/view.ts";
import { modelAt } from "../../core/documents/lookup.ts";
import { formatList, t } from "../../core/text/translate.ts";
import { ManifestationModel } from "../manifestation/model.ts";
import { currentRules } from "../rules/setting.ts";
import { boostHints } from "./boost-hint.ts";
import { PowerRollCard } from "./card-model.ts";
import { describeEffect } from "./effect-text.ts";

const SCORES = ["power", "sync"] as const;

interface PowerRollContext extends CardContext {
  readonly emotion: Emotion;
  readonly scores: readonly {
    key: keyof Score;
    value: number;
    boost: number;
    parts: readonly PartView[];
    hint: string | null;
  }[];
  readonly dice: readonly (ThrownDie & Record<keyof Score, boolean>)[];
  readonly scoring: string;
  /** What it does, where there is no target's row to say so. */
  readonly effects: string | null;
  readonly boostOpen: boolean;
}

function context(card: PowerRollCard): PowerRollContext {
  const { emotion, payload, use, score } = card;
  const effects = effectsOf(payload, score).map(describeEffect);
  const rows = targetRows(card).map((row) => {
    const target = modelAt(row.uuid, ManifestationModel);
    const caustic = target && isHit(payload, score) && isCaustic(currentRules(), emotion, target.emotion);
    return { ...row, note: row.result ? null : formatList([...effects, ...(caustic ? [t("Use.caustic")] : [])]) };
  });
  const many = rows.length <= card.targetLimit && rows.filter((row) => row.mayApply).length > 1;
  const boostOpen = isBoostOpen(use) && card.isMine && !card.isUndone;
  const hints = boostOpen ? boostHints(use, rows) : null;
  return {
    title: card.ability ?? t("Use.powerRoll"),
    tags: [t(`Emotion.${emotion}`), ...(isArea(card) ? [t(card.burst > 0 ? "Use.burst" : "Use.line")] : [])],
    emotion,
    scores: SCORES.map((key) => {
      const parts = [...use.parts[key], { source: "boost", amount: use.boost[key] }];
      const shown = parts.filter(({ source, amount }) => amount !== 0 || source === "dice");
      return { key, value: score[key], boost: use.boost[key], parts: explainParts(shown), hint: hints?.[key] ?? null };
    }),
    dice: card.dice,
    scoring: card.scoring ? t(`Scoring.${card.scoring}`) : "",
    effects: rows.length === 0 ? formatList(effects) : null,
    boostOpen,
    targets: use.payload && { rows, applies: true, many },
  };
}

export const POWER_ROLL_CARD: CardType<PowerRollCard> = {
  model: PowerRollCard,
  template: "manifest/power-roll-card",
  context,
  summary: ({ ability, payload, score }) => [
    ability ?? t("Use.powerRoll"),
    t("Score.both", { ...score }),
    formatList(effectsOf(payload, score).map(describeEffect)),
  ],
  controls: async () => (await import("./controls.ts")).POWER_ROLL_CONTROLS,
};
