import { placesTaken } from "../../../rules/manifest/campaign.ts";
import { effectReads } from "../../../rules/manifest/effects.ts";
import { CAUSTIC_TO, type Emotion, EMOTIONS, NEXT_HIGHER, outOfRange } from "../../../rules/manifest/emotions.ts";
import { hasOtherRulesetsStats } from "../../../rules/manifest/fight.ts";
import { focusOf } from "../../../rules/manifest/modifiers.ts";
import type { Battle } from "../../../rules/manifest/state.ts";
import { sum } from "../../../rules/numbers.ts";
import { readChoice } from "../../core/choices.ts";
import { itemsOf, modelAt } from "../../core/documents/lookup.ts";
import { refOf } from "../../core/documents/names.ts";
import { runOrWarn } from "../../core/text/notices.ts";
import { formatList, t } from "../../core/text/translate.ts";
import { ownerAction } from "../../core/window-actions.ts";
import { GearModel } from "../../shared/items/models.ts";
import { unfinishedAnswers } from "../../shared/onboarding/guide-record.ts";
import type { HeaderContext } from "../../shared/sheets/actor-sheet.ts";
import { type ItemList, itemList } from "../../shared/sheets/item-list.ts";
import { pointsAgainst, type PointsSpent } from "../../shared/sheets/points.ts";
import { describeEffect } from "../ability/effect-text.ts";
import { shiftText } from "../battle/events.ts";
import { Table } from "../battle/table.ts";
import { hasWildInReach } from "../capture/targeting.ts";
import { ManifestationModel } from "../manifestation/model.ts";
import { currentRules } from "../rules/setting.ts";
import { MEMBER_ACTIONS, type MemberSlot, memberSlot } from "../turns/member-controls.ts";
import { memberUnder, type TurnContext } from "../turns/turn-controls.ts";
import { TurnSheet } from "../turns/turn-sheet.ts";
import { awardLevel } from "./levels.ts";
import type { AgentModel } from "./model.ts";
import { placeTeam } from "./placement.ts";
import { playForAgent } from "./play.ts";
import { putInStorage, takeFromStorage } from "./storage.ts";
import { joinTeam, leaveTeam } from "./team.ts";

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

/** An Agent's stats, turn, items and team: all that a turn is played from. */
export class AgentSheet extends TurnSheet {
  static override DEFAULT_OPTIONS = {
    position: { width: 760, height: 780 },
    actions: {
      ...MEMBER_ACTIONS,
      shift: ownerAction((sheet: AgentSheet, { emotion }) => sheet.#shift(readChoice(EMOTIONS, emotion, "anger"))),
      resetStats: ownerAction(({ actor }: AgentSheet) => {
        const name = refOf(actor);
        return playForAgent(
          actor,
          { kind: "resetStats", team: name.uuid },
          { key: "Result.statsReset", actors: { name } },
        );
      }),
      removeMember: ownerAction(({ agent }: AgentSheet, { member = "" }) => leaveTeam(agent, member)),
      store: ownerAction(({ agent }: AgentSheet, { member = "" }) => agent.act(() => putInStorage(agent, member))),
      unstore: ownerAction(({ agent }: AgentSheet, { member = "" }) => agent.act(() => takeFromStorage(agent, member))),
      awardLevel: ownerAction(({ agent }: AgentSheet) => game.user.isGM && agent.act(() => awardLevel(agent))),
      placeTeam: ownerAction(({ agent }: AgentSheet) => agent.act(() => placeTeam(agent))),
    },
  };

  get agent(): AgentModel {
    // The sheet is registered for this type alone.
    return this.actor.system as AgentModel;
  }

  protected get body(): string {
    return "manifest/agent-sheet";
  }

  protected override get guide(): (() => Promise<void>) | null {
    const blank = this.agent.team.length === 0 || unfinishedAnswers(this.actor) !== null;
    return blank ? async () => (await import("./guide.ts")).guideAgent(this.agent) : null;
  }

  /** A deleted member keeps its slot, and its number, until it is removed. */
  get slots(): readonly string[] {
    return [...new Set(this.agent.team)].filter((uuid) => !modelAt(uuid, ManifestationModel)?.stored);
  }

  protected async bodyContext(): Promise<AgentContext> {
    const { stats, unspentLevels, manifestations, _source: own } = this.agent;
    const rules = currentRules();
    const table = this.actor.pack ? null : new Table([this.actor]);
    const slots = await Promise.all(this.slots.map((uuid) => this.#slot(uuid, table?.battle ?? null)));
    const places = placesTaken(
      rules,
      slots.map((slot) => ("model" in slot ? slot.model : { weight: 1 })),
    );
    const focus = table ? focusOf(table.battle, { team: table.battle.teams[0]?.id ?? "" }) : 0;
    const illegal = outOfRange(own.stats, rules);
    const fromOtherRuleset = !this.actor.pack && hasOtherRulesetsStats(own, rules);
    const points = rules.points ? pointsAgainst(rules.points, sum(Object.values(own.stats))) : null;
    const gear = itemsOf(this.actor, GearModel).map(({ parent, effect, usesLeft }) => ({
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
      turn: table && this.turn.context(table),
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
      mayCapture: table !== null && hasWildInReach(this.actor),
      mayAward: table !== null && game.user.isGM,
      gear: itemList("gear", gear),
    };
  }

  protected override _onDropActor(
    event: DragEvent,
    dropped: Actor.Implementation,
  ): Promise<Actor.Implementation | null> {
    return runOrWarn(async () => {
      if (!this.isEditable) return null;
      await joinTeam(this.agent, dropped, memberUnder(event));
      return dropped;
    });
  }

  async #slot(uuid: string, battle: Battle | null): Promise<MemberSlot | MissingSlot> {
    const actor = await fromUuid(uuid);
    const model: unknown = actor instanceof Actor && actor.system;
    return model instanceof ManifestationModel ? memberSlot(this, model, battle) : { uuid, missing: true };
  }

  #shift(from: Emotion): unknown {
    const command = { kind: "shift", team: this.actor.uuid, from } as const;
    return playForAgent(this.actor, command, shiftText(command));
  }
}
