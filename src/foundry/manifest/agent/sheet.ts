import { EMOTIONS } from "../../../rules/manifest/emotions.ts";
import { readChoice } from "../../core/choices.ts";
import { modelAt } from "../../core/documents/lookup.ts";
import { loadOnce } from "../../core/load-once.ts";
import { runOrWarn } from "../../core/text/notices.ts";
import { ownerAction } from "../../core/window-actions.ts";
import { unfinishedAnswers } from "../../shared/onboarding/guide-record.ts";
import type { Printout } from "../../shared/print/printout.ts";
import type { HeaderContext } from "../../shared/sheets/actor-sheet.ts";
import { ManifestationModel } from "../manifestation/model.ts";
import { MEMBER_ACTIONS } from "../turns/member-controls.ts";
import { memberUnder } from "../turns/turn-controls.ts";
import { TurnSheet } from "../turns/turn-sheet.ts";
import type { AgentModel } from "./model.ts";

const loadBody = loadOnce(() => import("./sheet-body.ts"));

/** An Agent's stats, turn, items and team: all that a turn is played from. */
export class AgentSheet extends TurnSheet {
  static override DEFAULT_OPTIONS = {
    position: { width: 760, height: 780 },
    actions: {
      ...MEMBER_ACTIONS,
      shift: ownerAction(async ({ actor }: AgentSheet, { emotion }) =>
        (await import("./play.ts")).shiftPoint(actor, readChoice(EMOTIONS, emotion, "anger")),
      ),
      resetStats: ownerAction(async ({ actor }: AgentSheet) => (await import("./play.ts")).resetAgentStats(actor)),
      removeMember: ownerAction(async ({ agent }: AgentSheet, { member = "" }) =>
        (await import("./team.ts")).leaveTeam(agent, member),
      ),
      store: ownerAction(({ agent }: AgentSheet, { member = "" }) =>
        agent.act(async () => (await import("./storage.ts")).putInStorage(agent, member)),
      ),
      unstore: ownerAction(({ agent }: AgentSheet, { member = "" }) =>
        agent.act(async () => (await import("./storage.ts")).takeFromStorage(agent, member)),
      ),
      awardLevel: ownerAction(
        ({ agent }: AgentSheet) =>
          game.user.isGM && agent.act(async () => (await import("./levels.ts")).awardLevel(agent)),
      ),
      placeTeam: ownerAction(({ agent }: AgentSheet) =>
        agent.act(async () => (await import("./placement.ts")).placeTeam(agent)),
      ),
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

  protected async printout(): Promise<Printout> {
    return (await import("./printout.ts")).agentPrintout(this.agent);
  }

  protected async bodyContext(): Promise<HeaderContext> {
    return (await loadBody()).agentContext(this, this.agent);
  }

  protected override _onDropActor(
    event: DragEvent,
    dropped: Actor.Implementation,
  ): Promise<Actor.Implementation | null> {
    return runOrWarn(async () => {
      if (!this.isEditable) return null;
      const before = memberUnder(event);
      await (await import("./team.ts")).joinTeam(this.agent, dropped, before);
      return dropped;
    });
  }
}
