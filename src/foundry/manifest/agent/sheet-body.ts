// What an Agent's sheet shows. It is loaded when the first is opened.
import { placesTaken } from "../../../rules/manifest/campaign.ts";
import { effectReads } from "../../../rules/manifest/effects.ts";
import { CAUSTIC_TO, type Emotion, EMOTIONS, NEXT_HIGHER, outOfRange } from "../../../rules/manifest/emotions.ts";
import { hasOtherRulesetsStats } from "../../../rules/manifest/fight.ts";
import { focusOf } from "../../../rules/manifest/modifiers.ts";
import type { Battle } from "../../../rules/manifest/state.ts";
import { sum } from "../../../rules/numbers.ts";
import { itemsOf } from "../../core/documents/lookup.ts";
import { formatList, t } from "../../core/text/translate.ts";
import { GearModel } from "../../shared/items/models.ts";
import type { HeaderContext } from "../../shared/sheets/actor-sheet.ts";
import { type ItemList, itemList } from "../../shared/sheets/item-list.ts";
import { pointsAgainst, type PointsSpent } from "../../shared/sheets/points.ts";
import { describeEffect } from "../ability/effect-text.ts";
import { Table } from "../battle/table.ts";
import { hasWildInReach } from "../capture/targeting.ts";
import { ManifestationModel } from "../manifestation/model.ts";
import { currentRules } from "../rules/setting.ts";
import { type MemberSlot, memberSlot } from "../turns/member-slot.ts";
import { type TurnContext, turnContext } from "../turns/turn-context.ts";
import type { TurnWindow } from "../turns/turn-controls.ts";
import type { AgentModel } from "./model.ts";

interface EmotionStat {
  readonly key: Emotion;
  readonly value: number;
  readonly outOfRange: boolean;
  readonly about: string;
  /** The label of the button that shifts a point to the next emotion. */
  readonly shift: string;
}

/** The place in the team of a Manifestation that has been deleted. */
interface MissingSlot {
  readonly uuid: string;
  readonly missing: true;
}

/** The context of `manifest/agent-sheet`. */
interface AgentContext extends HeaderContext {
  readonly emotions: readonly EmotionStat[];
  /** Null in a ruleset with no points to spend. */
  readonly points: PointsSpent | null;
  readonly rangeWarning: string | null;
  /** Says that the stats were set under another ruleset. */
  readonly rulesetWarning: string | null;
  readonly mayReset: boolean;
  /** Null for an Agent in a pack. */
  readonly turn: TurnContext | null;
  readonly slots: readonly (MemberSlot | MissingSlot)[];
  /** The numbers of the empty slots. */
  readonly vacancies: readonly number[];
  /** Says that the team has too many members. */
  readonly sizeWarning: string | null;
  /** Its Focus and the levels that it has to spend, where it has any. */
  readonly teamTags: readonly string[];
  readonly storage: readonly ManifestationModel[];
  readonly mayCapture: boolean;
  readonly mayAward: boolean;
  readonly gear: ItemList;
}

async function slotOf(sheet: TurnWindow, uuid: string, battle: Battle | null): Promise<MemberSlot | MissingSlot> {
  const actor = await fromUuid(uuid);
  const model: unknown = actor instanceof Actor && actor.system;
  return model instanceof ManifestationModel ? memberSlot(sheet, model, battle) : { uuid, missing: true };
}

export async function agentContext(sheet: TurnWindow, agent: AgentModel): Promise<AgentContext> {
  const { parent: actor } = agent;
  const { stats, unspentLevels, manifestations, _source: own } = agent;
  const rules = currentRules();
  const table = actor.pack ? null : new Table([actor]);
  const slots = await Promise.all(sheet.slots.map((uuid) => slotOf(sheet, uuid, table?.battle ?? null)));
  const places = placesTaken(
    rules,
    slots.map((slot) => ("model" in slot ? slot.model : { weight: 1 })),
  );
  const focus = table ? focusOf(table.battle, { team: table.battle.teams[0]?.id ?? "" }) : 0;
  const illegal = outOfRange(own.stats, rules);
  const fromOtherRuleset = !actor.pack && hasOtherRulesetsStats(own, rules);
  const points = rules.points ? pointsAgainst(rules.points, sum(Object.values(own.stats))) : null;
  const gear = itemsOf(actor, GearModel).map(({ parent, effect, usesLeft }) => ({
    item: parent,
    tag: effectReads(effect.kind, "amount") ? describeEffect(effect) : null,
    note: usesLeft || null,
    opensOnly: effect.kind === "none",
  }));
  return {
    tags: [t(`Ruleset.${rules.ruleset}.name`)],
    badge: null,
    identity: [],
    emotions: EMOTIONS.map((key) => ({
      key,
      value: stats[key],
      outOfRange: illegal.includes(key),
      about: t("Agent.causticTo", { emotion: t(`Emotion.${key}`), other: t(`Emotion.${CAUSTIC_TO[key]}`) }),
      shift: t("Agent.shift", {
        from: t(`Emotion.${key}`),
        to: t(`Emotion.${NEXT_HIGHER[key]}`),
        points: t("Agent.points", { count: rules.shiftPoints }),
        count: rules.shiftCost,
      }),
    })),
    points,
    rangeWarning:
      illegal.length > 0
        ? t("Agent.outOfRange", { emotions: formatList(illegal.map((key) => t(`Emotion.${key}`))), ...rules.range })
        : null,
    rulesetWarning: fromOtherRuleset && illegal.length === 0 ? t("Agent.leftOver") : null,
    mayReset: fromOtherRuleset || illegal.length > 0 || Boolean(points?.off),
    turn: table && turnContext(sheet, table),
    slots,
    vacancies: Array.from({ length: Math.max(0, rules.teamSize - places) }, (_, index) => index + slots.length + 1),
    sizeWarning:
      places > rules.teamSize
        ? t(rules.weight ? "Agent.tooHeavy" : "Agent.crowded", { count: places, most: rules.teamSize })
        : null,
    teamTags: [
      ...(focus > 0 ? [t("Agent.focus", { focus })] : []),
      ...(unspentLevels > 0 ? [t("Agent.levels", { count: unspentLevels })] : []),
    ],
    storage: manifestations.filter(({ stored }) => stored),
    mayCapture: table !== null && hasWildInReach(actor),
    mayAward: table !== null && game.user.isGM,
    gear: itemList("gear", gear),
  };
}
