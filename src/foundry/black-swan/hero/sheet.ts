import { loadOnce } from "../../core/load-once.ts";
import { ownerAction } from "../../core/window-actions.ts";
import type { Printout } from "../../shared/print/printout.ts";
import { type HeaderContext, TriptychActorSheet } from "../../shared/sheets/actor-sheet.ts";
import type { HeroModel } from "./model.ts";

const loadBody = loadOnce(() => import("./sheet-body.ts"));

export class HeroSheet extends TriptychActorSheet {
  static override DEFAULT_OPTIONS = {
    position: { width: 620, height: 540 },
    actions: {
      restoreLuck: ownerAction(({ hero }: HeroSheet) => hero.act(async () => (await loadBody()).restoreHeroLuck(hero))),
      advance: ownerAction(({ hero }: HeroSheet) =>
        hero.act(async () => (await import("./advances.ts")).askToAdvance(hero)),
      ),
    },
  };

  get hero(): HeroModel {
    // The sheet is registered for this type alone.
    return this.actor.system as HeroModel;
  }

  protected get body(): string {
    return "black-swan/hero-sheet";
  }

  protected override get compactBody(): string {
    return "black-swan/npc-sheet";
  }

  protected override get compactSize(): { width: number; height: number } {
    return { ...super.compactSize, height: 400 };
  }

  protected override get guide(): (() => Promise<void>) | null {
    const blank = this.actor.items.size === 0;
    return blank ? async () => (await import("./guide.ts")).guideHero(this.hero) : null;
  }

  protected async printout(): Promise<Printout> {
    return (await import("./printout.ts")).heroPrintout(this.hero);
  }

  protected async bodyContext(): Promise<HeaderContext> {
    return (await loadBody()).heroContext(this.hero);
  }
}
