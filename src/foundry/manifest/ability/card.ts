import type { GameId } from "../../../content/games.ts";
import type { ThrownDie } from "../../../rules/dice.ts";
import { isArea, isHit, targetLimit } from "../../../rules/manifest/ability.ts";
import { type Reach, resolveAim } from "../../../rules/manifest/aim.ts";
import { manifestationIn } from "../../../rules/manifest/battle.ts";
import { effectsOf, helpsAllies } from "../../../rules/manifest/effects.ts";
import { type Emotion, isCaustic } from "../../../rules/manifest/emotions.ts";
import { NO_BOOST, type Score, scoreOf } from "../../../rules/manifest/power-roll.ts";
import type { AbilityUse } from "../../../rules/manifest/state.ts";
import { isBoostOpen } from "../../../rules/manifest/use.ts";
import { Refusal, tryRule } from "../../../rules/refusal.ts";
import type { CardContext, CardType } from "../../core/cards/card-type.ts";
import { actorOfCard, Card } from "../../core/cards/card.ts";
import { explainParts, type PartView } from "../../core/cards/parts.ts";
import { extendReceipt } from "../../core/cards/receipts.ts";
import { targetRows } from "../../core/cards/view.ts";
import { assertOverruled, overrule } from "../../core/dialogs/overrule.ts";
import { actorAt, type ActorRef, modelAt } from "../../core/documents/lookup.ts";
import { withWriteLock } from "../../core/documents/write-lock.ts";
import { latest } from "../../core/models/latest.ts";
import { formatList, t } from "../../core/text/translate.ts";
import { Table, type TablePlay } from "../battle/table.ts";
import { objectionsToCard, resolveOnTarget, targetingFor, useOnCard } from "../battle/use-card.ts";
import { ManifestationModel } from "../manifestation/model.ts";
import { currentRules } from "../rules/setting.ts";
import { powerRollSchema } from "../schemas.ts";
import { boostHints } from "./boost-hint.ts";
import { describeEffect } from "./effect-text.ts";
import { refsAt, tableForAim } from "./plan.ts";

const SCORES = ["power", "sync"] as const;

export class PowerRollCard extends Card<ReturnType<typeof powerRollSchema>> {
  static override readonly TYPE = "powerRoll";

  static override defineSchema(): ReturnType<typeof powerRollSchema> {
    return powerRollSchema();
  }

  get gameId(): GameId {
    return "manifest";
  }

  get reach(): Reach {
    const { range, burst, line, mostTargets } = this;
    return { range, burst, line, targets: mostTargets };
  }

  override get targetLimit(): number {
    return targetLimit(this.reach) ?? Infinity;
  }

  /** POWER and SYNC, with any Boost. */
  get score(): Score {
    return scoreOf(this.tally, this.boost);
  }

  /** The use that it stores, as the rules see it. */
  get use(): AbilityUse {
    const { ability, payload, dice, tally: parts, mayBoost, boost } = latest(this);
    return {
      ...useOnCard(this),
      kind: "ability",
      limit: targetLimit(this.reach),
      payload: ability === null ? null : payload,
      dice,
      parts,
      mayBoost,
      boost,
    };
  }
}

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

function playBoost(card: PowerRollCard, score: keyof Score): TablePlay {
  return new Table([actorOfCard(card)], { use: card.use }).play({ kind: "boost", ...NO_BOOST, [score]: 1 });
}

export async function boost(card: PowerRollCard, score: keyof Score): Promise<void> {
  const { objections: overruled } = playBoost(card, score);
  if (!(await overrule(overruled, { dialog: true }))) return;
  await withWriteLock(async () => {
    const { changes, objections } = playBoost(card, score);
    assertOverruled(objections, overruled);
    // A card of format 1 has its fight only from the list of changes that this replaces.
    await extendReceipt(card, changes, { fight: card.fight, boost: { [score]: card.use.boost[score] + 1 } });
  });
}

/** None while its user can pay for a Boost or must choose among its targets, or if the dice came to nothing. */
function settledTargets(card: PowerRollCard): readonly string[] {
  const { payload, targets } = card.use;
  const mayBoost = !(tryRule(() => playBoost(card, "power")) instanceof Refusal);
  if (!payload || mayBoost || targets.length > card.targetLimit) return [];
  return effectsOf(payload, card.score).length > 0 ? targets : [];
}

/** One pick aims a burst or a line, as in the dialog. More than it takes are taken as they are, so that a GM can correct the list. */
async function aimAt(card: PowerRollCard, picked: readonly ActorRef[]): Promise<readonly ActorRef[] | null> {
  const actor = actorAt(card.actor.uuid);
  if (!actor || picked.length === 0 || picked.length > (targetLimit(card.reach) ?? 1)) return picked;
  const { battle } = tableForAim(actor, picked, isArea(card));
  const aim = { targets: picked.map(({ uuid }) => uuid), centre: null };
  const { targets, inRange } = resolveAim(battle, manifestationIn(battle, actor.uuid), card.reach, aim);
  return (await overrule(inRange ? [] : ["outOfRange"], { dialog: true })) ? refsAt(targets) : null;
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
  targeting: ({ actor, payload, use }) => ({
    ...targetingFor(actor.uuid, helpsAllies(currentRules(), payload)),
    // A burst may be centred on its user, whom it spares.
    except: payload.attack && use.limit !== null ? actor.uuid : null,
  }),
  aimAt,
  actions: (card) => ({ boost: ({ score }) => boost(card, score === "sync" ? "sync" : "power") }),
  resultOnTarget: (card, target) => resolveOnTarget(card, card.use, target),
  settledTargets,
  objectionsToUndo: (card) => objectionsToCard(card, card.use),
};
