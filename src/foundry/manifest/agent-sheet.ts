import { CONDITIONS } from "../../rules/manifest/ability.ts";
import { bringOn, healByBond, lowerCondition, whyNoAgentAction } from "../../rules/manifest/agent-actions.ts";
import { type Battle, hasFallen, isOnField, maxLp, TEAM_SIZE } from "../../rules/manifest/battle.ts";
import type { Step } from "../../rules/manifest/effects.ts";
import { CAUSTIC_TO, EMOTIONS, NEXT_HIGHER, outOfRange } from "../../rules/manifest/emotions.ts";
import { resetStats, startedElsewhere } from "../../rules/manifest/fight.ts";
import { shift, whyNoShift } from "../../rules/manifest/turn.ts";
import { sum } from "../../rules/numbers.ts";
import { postResult } from "../cards/post.ts";
import { itemsOf, modelAt } from "../documents/lookup.ts";
import { describeEffect } from "../items/effect-text.ts";
import { GearModel } from "../items/gear.ts";
import { oneOf } from "../models/choices.ts";
import { wantsDialog } from "../settings.ts";
import type { Command } from "../sheets/actor-sheet.ts";
import { itemList } from "../sheets/item-list.ts";
import { attempt } from "../text/notices.ts";
import { type Line, list, t } from "../text/translate.ts";
import type { AgentModel } from "./agent.ts";
import { settlementOf } from "./events.ts";
import { ManifestationModel } from "./manifestation.ts";
import { overrule } from "./overrule.ts";
import { placeTeam } from "./placement.ts";
import { currentRules } from "./rules-setting.ts";
import { Table } from "./table.ts";
import { joinTeam, leaveTeam } from "./team.ts";
import { TurnSheet } from "./turn-sheet.ts";

/** The cockpit of a turn. */
export class AgentSheet extends TurnSheet {
  static override DEFAULT_OPTIONS = { position: { width: 760, height: 780 } };

  private get agent(): AgentModel {
    // The sheet is registered for this type alone.
    return this.actor.system as AgentModel;
  }

  protected get body(): string {
    return "manifest/agent-sheet";
  }

  protected override get guide(): (() => Promise<void>) | null {
    const blank = this.agent.team.length === 0;
    return blank ? async () => (await import("./agent-guide.ts")).guideAgent(this.agent) : null;
  }

  protected override get commands(): Record<string, Command> {
    const { agent } = this;
    const { uuid, name } = this.actor;
    return {
      ...super.commands,
      shift: async (data) => {
        const from = oneOf(EMOTIONS, data.emotion, "anger");
        const terms = { from: `Emotion.${from}`, to: `Emotion.${NEXT_HIGHER[from]}` };
        if (!this.actor.pack && !(await overrule(whyNoShift(new Table([this.actor]).battle, uuid)))) return null;
        return this.#change((battle) => shift(battle, uuid, from), { key: "Result.shifts", values: { name }, terms });
      },
      resetStats: () =>
        this.#change((battle) => resetStats(battle, uuid), {
          key: "Result.statsReset",
          values: { name },
        }),
      heal: ({ member = "" }) => this.#takeAction((battle) => healByBond(battle, member)),
      ease: ({ member = "", condition }) =>
        this.#takeAction((battle) => lowerCondition(battle, member, oneOf(CONDITIONS, condition, "seething"))),
      bringOn: ({ member = "" }) => this.#takeAction((battle) => bringOn(battle, member)),
      useAbility: async ({ member = "", ability }, event) =>
        modelAt(member, ManifestationModel)?.roll({ ability }, { dialog: wantsDialog(event) }),
      removeMember: ({ member = "" }) => leaveTeam(agent, member),
      placeTeam: () => agent.act(() => placeTeam(agent)),
    };
  }

  protected async bodyContext(): Promise<object> {
    const { stats, team } = this.agent;
    const rules = currentRules();
    const battle = this.actor.pack ? null : new Table([this.actor]).battle;
    const slots = await Promise.all([...new Set(team)].map((uuid, index) => this.#slot(uuid, index, battle)));
    const strays = outOfRange(stats, rules);
    const leftOver = !this.actor.pack && startedElsewhere(this.agent, rules);
    const spent = sum(Object.values(stats));
    const gear = itemsOf(this.actor, GearModel).map(({ parent, effect, usesLeft }) => ({
      item: parent,
      tag: effect.kind === "none" || effect.kind === "text" ? "" : describeEffect(effect),
      note: usesLeft,
      still: effect.kind === "none",
    }));
    return {
      tags: [t(`Ruleset.${rules.ruleset}.name`)],
      emotions: EMOTIONS.map((key) => ({
        key,
        value: stats[key],
        stray: strays.includes(key),
        about: t("Agent.causticTo", { emotion: t(`Emotion.${key}`), other: t(`Emotion.${CAUSTIC_TO[key]}`) }),
        shift: t("Agent.shift", { from: t(`Emotion.${key}`), to: t(`Emotion.${NEXT_HIGHER[key]}`) }),
      })),
      points: rules.points && { spent, budget: rules.points, off: spent !== rules.points },
      strays:
        strays.length > 0 &&
        t("Agent.outOfRange", { emotions: list(strays.map((key) => t(`Emotion.${key}`))), ...rules.range }),
      leftOver: leftOver && strays.length === 0 && t("Agent.leftOver"),
      mayReset: leftOver || strays.length > 0 || (rules.points !== null && spent !== rules.points),
      turn: battle && this.turnContext(battle),
      slots,
      vacancies: Array.from({ length: Math.max(0, TEAM_SIZE - slots.length) }, (_, index) => index + slots.length + 1),
      crowded: slots.length > TEAM_SIZE && t("Agent.crowded", { count: slots.length, most: TEAM_SIZE }),
      gear: itemList("gear", gear),
    };
  }

  protected override _onDropActor(
    event: DragEvent,
    dropped: Actor.Implementation,
  ): Promise<Actor.Implementation | null> {
    return attempt(async () => {
      if (!this.isEditable) return null;
      await joinTeam(this.agent, dropped, this.holderUnder(event));
      return dropped;
    });
  }

  async #slot(uuid: string, index: number, battle: Battle | null): Promise<object> {
    const actor = await fromUuid(uuid);
    const model: unknown = actor instanceof Actor && actor.system;
    if (!(model instanceof ManifestationModel)) return { uuid, missing: true };
    const member = battle?.manifestations.find(({ id }) => id === uuid);
    const { state } = model;
    const max = maxLp(state);
    const fallen = hasFallen(state);
    return {
      uuid,
      model,
      number: index + 1,
      lp: { value: state.lp.value, max, share: state.lp.value / max },
      away: !isOnField(state) && t(fallen ? "Manifestation.fallen" : "Manifestation.benched"),
      mayBringOn: member && !isOnField(state) && (!fallen || currentRules().remanifesting),
      mayHeal: member && isOnField(state) && state.lp.value < max,
      conditions: CONDITIONS.map((key) => ({ key, level: state.conditions[key] })).filter(({ level }) => level > 0),
      abilities: model.abilities.map((ability) => ({ ability, about: ability.describe() })),
      investment: battle && member && isOnField(state) && this.investment(battle, member),
    };
  }

  #change(rule: (battle: Battle) => Battle, headline: Line): Promise<unknown> {
    return this.agent.act(() =>
      postResult(this.agent, () => {
        const table = new Table([this.actor]);
        return { changes: table.changesTo(rule(table.battle)), headline };
      }),
    );
  }

  #takeAction(rule: (battle: Battle) => Step): Promise<unknown> {
    return this.agent.act(async () => {
      const { battle } = new Table([this.actor]);
      // A dry run, so that nobody is asked to overrule a move that is impossible anyway.
      rule(battle);
      if (!(await overrule(whyNoAgentAction(battle, this.actor.uuid)))) return null;
      return postResult(this.agent, () => {
        const table = new Table([this.actor]);
        return settlementOf(table, rule(table.battle), this.actor.uuid);
      });
    });
  }
}
