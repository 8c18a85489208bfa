import { loadOnce } from "../../core/load-once.ts";
import { ownerAction } from "../../core/window-actions.ts";
import type { Printout } from "../../shared/print/printout.ts";
import type { HeaderContext, RenderArguments } from "../../shared/sheets/actor-sheet.ts";
import { agentOf } from "../agent/members.ts";
import { TurnSheet } from "../turns/turn-sheet.ts";
import type { ManifestationModel } from "./model.ts";

const loadBody = loadOnce(() => import("./sheet-body.ts"));

export class ManifestationSheet extends TurnSheet {
  static override DEFAULT_OPTIONS = {
    position: { width: 580 },
    actions: {
      levelUp: ownerAction(async ({ manifestation }: ManifestationSheet, { field }) =>
        (await import("../agent/levels.ts")).levelUp(manifestation, field === "tier" ? "tier" : "bond"),
      ),
    },
  };

  constructor(options: { document: Actor.Implementation }) {
    // A wild Manifestation's sheet is taller, since it shows the turn too.
    super({ position: { height: agentOf(options.document) ? 660 : 740 }, ...options });
  }

  get manifestation(): ManifestationModel {
    // The sheet is registered for this type alone.
    return this.actor.system as ManifestationModel;
  }

  get slots(): readonly string[] {
    return [this.actor.uuid];
  }

  protected get body(): string {
    return "manifest/manifestation-sheet";
  }

  protected override get guide(): (() => Promise<void>) | null {
    const blank = this.actor.items.size === 0;
    return blank ? async () => (await import("./guide.ts")).guideManifestation(this.manifestation) : null;
  }

  protected async printout(): Promise<Printout> {
    return (await import("./printout.ts")).manifestationPrintout(this.manifestation);
  }

  protected async bodyContext(): Promise<HeaderContext> {
    return (await loadBody()).manifestationContext(this, this.manifestation);
  }

  protected override async _onRender(...render: RenderArguments): Promise<void> {
    await super._onRender(...render);
    if (!this.actor.limited) this.element.dataset.emotion = this.manifestation.emotion;
  }
}
