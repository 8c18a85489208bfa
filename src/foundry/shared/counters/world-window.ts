// Where a player sees the world's counters. The GM has them in the party view.
import { watchWorld, WORLD } from "../../core/documents/world.ts";
import { type RenderOptions, WindowMixin } from "../../core/input/window-mixin.ts";
import { componentsLoaded, templatePath } from "../../core/text/templates.ts";
import { fullKey } from "../../core/text/translate.ts";
import { addDirectoryButton } from "../shortcuts/directory-button.ts";
import { gameOf } from "./card.ts";
import { type CounterList, counterList } from "./list.ts";
import { visibleCounters } from "./store.ts";

const { ApplicationV2 } = foundry.applications.api;

class WorldCounters extends WindowMixin(ApplicationV2)<object> {
  static override DEFAULT_OPTIONS = {
    id: "triptych-counters",
    classes: ["triptych"],
    window: { title: fullKey("Counter.ofWorld") },
    position: { width: 340 },
  };

  static override PARTS = { counters: { template: templatePath("counters/world"), scrollable: [""] } };

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.dataset.game = gameOf(WORLD);
  }

  protected override async _prepareContext(): Promise<CounterList> {
    await componentsLoaded();
    return counterList(WORLD, false);
  }
}

function openWindow(): foundry.applications.api.ApplicationV2.Any | undefined {
  return foundry.applications.instances.get(WorldCounters.DEFAULT_OPTIONS.id);
}

export function registerWorldCounters(): void {
  const isOffered = (): boolean => !game.user.isGM && visibleCounters(WORLD).length > 0;
  const open = (): Promise<unknown> => (openWindow() ?? new WorldCounters()).render({ force: true });
  addDirectoryButton("renderActorDirectory", "Counter.title", open, isOffered);
  watchWorld(() => {
    if (!game.user.isGM) void ui.actors?.render();
    void (isOffered() ? openWindow()?.render() : openWindow()?.close());
  });
}
