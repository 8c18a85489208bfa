import { isFields } from "../../../content/fields.ts";
import { flowOf } from "../../../rules/black-white/character.ts";
import { darkness } from "../../../rules/black-white/energy.ts";
import { elementOf } from "../../core/elements.ts";
import { loadOnce } from "../../core/load-once.ts";
import { warn } from "../../core/text/notices.ts";
import { t } from "../../core/text/translate.ts";
import { type ClickAction, ownerAction } from "../../core/window-actions.ts";
import { SkillModel } from "../../shared/items/models.ts";
import { isGuideFinished } from "../../shared/onboarding/guide-record.ts";
import type { Printout } from "../../shared/print/printout.ts";
import { type HeaderContext, type RenderArguments, TriptychActorSheet } from "../../shared/sheets/actor-sheet.ts";
import { PROGRAM_ACTIONS } from "../program/controls.ts";
import type { CardCommand } from "./commands.ts";
import { SoulAgentModel, type SpiritModel } from "./model.ts";

const loadBody = loadOnce(() => import("./sheet-body.ts"));

/** A button that gives a command with nothing to choose, and posts its result. */
function commandButton(kind: CardCommand): ClickAction<CharacterSheet> {
  return ownerAction(({ character }: CharacterSheet) =>
    character.act(async () => (await import("./commands.ts")).postCommand(character, kind)),
  );
}

export class CharacterSheet extends TriptychActorSheet {
  static override DEFAULT_OPTIONS = {
    actions: {
      ...PROGRAM_ACTIONS,
      meditate: commandButton("meditate"),
      helpSpirit: commandButton("helpSpirit"),
      endScene: commandButton("endScene"),
      regain: commandButton("regain"),
      cleanse: commandButton("cleanse"),
      takePaper: commandButton("takePaper"),
      returnPaper: commandButton("returnPaper"),
      heal: ownerAction(({ character }: CharacterSheet) =>
        character.act(async () => (await import("./commands.ts")).heal(character)),
      ),
      exorcise: ownerAction(({ character }: CharacterSheet) =>
        character.act(async () => (await import("../exorcism/exorcism.ts")).performExorcism(character)),
      ),
      invent: ownerAction(({ character }: CharacterSheet) =>
        character.act(async () =>
          (await import("../origami/unfurl.ts")).inventOrigami(
            character,
            character instanceof SoulAgentModel ? character.keyword : "",
          ),
        ),
      ),
    },
  };

  get character(): SoulAgentModel | SpiritModel {
    // The sheet is registered for these two types alone.
    return this.actor.system as SoulAgentModel | SpiritModel;
  }

  protected get body(): string {
    return "black-white/character-sheet";
  }

  protected override get compactBody(): string {
    return "black-white/antagonist-sheet";
  }

  protected override get guide(): (() => Promise<void>) | null {
    const { character } = this;
    // A Spirit may well have no items, so one that has been through the guide is not asked again.
    const blank = this.actor.items.size === 0 && (character instanceof SoulAgentModel || !isGuideFinished(this.actor));
    return blank ? async () => (await import("./guide.ts")).guideCharacter(character) : null;
  }

  protected async printout(): Promise<Printout> {
    return (await import("./printout.ts")).characterPrintout(this.character);
  }

  protected async bodyContext(): Promise<HeaderContext> {
    return (await loadBody()).characterContext(this.character);
  }

  protected override async _onRender(...render: RenderArguments): Promise<void> {
    await super._onRender(...render);
    const { state } = this.character;
    const shade = this.actor.limited ? 0 : darkness(state.energy, flowOf(state));
    this.element.style.setProperty("--darkness", String(shade));
    this.element.classList.toggle("t-inked", shade >= 0.5);
  }

  /** Sorting cannot take a Skill to another list. In edit mode, a drop there changes its area. */
  protected override async _onSortItem(event: DragEvent, item: Item.Implementation): Promise<Item.Implementation[]> {
    const list = elementOf(event.target, "*")?.closest<HTMLElement>("[data-list=skill]");
    const preset: unknown = JSON.parse(list?.dataset.preset ?? "null");
    const skill: unknown = item.system;
    if (skill instanceof SkillModel && isFields(preset) && preset.area !== skill.area) {
      if (this.frame.editing) await item.update({ system: preset });
      else warn(t("Sheet.editToMove"));
      return [];
    }
    return (await super._onSortItem(event, item)) ?? [];
  }
}
