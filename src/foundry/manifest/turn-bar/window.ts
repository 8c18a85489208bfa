import { actorAt, type ActorRef } from "../../core/documents/lookup.ts";
import { refOf } from "../../core/documents/names.ts";
import { elementOf } from "../../core/elements.ts";
import { type RenderOptions, WindowMixin } from "../../core/input/window-mixin.ts";
import { componentsLoaded, templatePath } from "../../core/text/templates.ts";
import { action } from "../../core/window-actions.ts";
import { documentDrag, watchDrags } from "../../shared/sheets/drag.ts";
import { pressLinksByKey } from "../../shared/sheets/links.ts";
import { openSheet } from "../../shared/sheets/open.ts";
import { Table } from "../battle/table.ts";
import type { TeamDocuments } from "../battle/teams.ts";
import type { ManifestationModel } from "../manifestation/model.ts";
import { MEMBER_ACTIONS } from "../turns/member-controls.ts";
import { type MemberSlot, memberSlot } from "../turns/member-slot.ts";
import { type TurnContext, turnContext } from "../turns/turn-context.ts";
import { dieDrag, TURN_ACTIONS, TurnControls, type TurnWindow } from "../turns/turn-controls.ts";
import { keepClearOfChat } from "./clearance.ts";

const { ApplicationV2 } = foundry.applications.api;

/** The context of `manifest/turn-bar`. */
interface BarContext {
  readonly rootId: string;
  /** Has the components that it shares with the sheets leave out what it has no room for. */
  readonly compact: true;
  /** Null for the wild ones. */
  readonly agent: ActorRef | null;
  readonly turn: TurnContext | null;
  readonly slots: readonly MemberSlot[];
}

/** The acting team's turn, in a strip above the hotbar. */
export class TurnBar extends WindowMixin(ApplicationV2)<object> implements TurnWindow {
  static override DEFAULT_OPTIONS = {
    id: "triptych-turn-bar",
    // Foundry takes Tab and Space for the map, except from the buttons of a form.
    tag: "form",
    classes: ["triptych"],
    window: { frame: false, positioned: false },
    actions: {
      ...TURN_ACTIONS,
      ...MEMBER_ACTIONS,
      openActor: action((_bar, { uuid = "" }) => openSheet(actorAt(uuid))),
      closeBar: action((bar: TurnBar) => bar.onDismiss()),
    },
  };

  static override PARTS = { bar: { template: templatePath("manifest/turn-bar"), scrollable: [".t-team"] } };

  readonly turn: TurnControls = new TurnControls(this);
  /** It is shown only to those who may play the turn. */
  readonly isEditable = true;

  constructor(
    public team: TeamDocuments,
    private readonly onDismiss: () => void,
  ) {
    super();
  }

  get actor(): Actor.Implementation {
    return this.team.holder.parent;
  }

  get slots(): readonly string[] {
    return this.#members.map(({ parent }) => parent.uuid);
  }

  /** A player may share a turn with the GM's creatures, whose numbers are not the player's to see. */
  get #members(): ManifestationModel[] {
    return this.team.members.filter(({ parent }) => parent.isOwner);
  }

  /** Goes to the first die that is still to be invested, or else to the first ability. */
  takeFocus(): void {
    const first = (selector: string): HTMLElement | null => this.element.querySelector(`${selector}:enabled`);
    (first(".t-pool .t-pool-die") ?? first(".t-ability") ?? first("button"))?.focus();
  }

  protected override _insertElement(element: HTMLElement): void {
    (document.getElementById("ui-bottom") ?? document.body).prepend(element);
  }

  protected override async _prepareContext(): Promise<BarContext> {
    await componentsLoaded();
    const table = new Table([this.actor]);
    return {
      rootId: this.id,
      compact: true,
      agent: this.actor.type === "agent" ? refOf(this.actor) : null,
      turn: turnContext(this, table),
      // Wild ones may share a name, and then have the numbers that cards give them.
      slots: this.#members.map((model) => ({
        ...memberSlot(this, model, table.battle),
        name: refOf(model.parent).name,
      })),
    };
  }

  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    keepClearOfChat(this.element);
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const { element } = this;
    element.dataset.game = "manifest";
    this.turn.listen();
    pressLinksByKey(element);
    watchDrags(element, (data) => dieDrag(data) ?? documentDrag(data));
    element.addEventListener("dragover", (event) => event.preventDefault());
    element.addEventListener("drop", (event) => {
      event.preventDefault();
      void this.turn.drop(event);
    });
    // A clicked button would keep the keys from the map, and Space would press it again. A picked die waits for a number.
    element.addEventListener("click", ({ detail, target }) => {
      if (detail > 0) elementOf(target, "*")?.closest<HTMLElement>("button:not(.t-pool-die)")?.blur();
    });
    // Escape gives the keys back to the map. Foundry would go on to close every window.
    element.addEventListener("keydown", (event) => {
      if (event.key !== "Escape") return;
      event.stopPropagation();
      elementOf(event.target, "*")?.blur();
    });
  }
}
