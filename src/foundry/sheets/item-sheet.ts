import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import type { GameId } from "../../content/games.ts";
import { ItemModel } from "../models/item-model.ts";
import { wantsDialog } from "../settings.ts";
import { template } from "../text/templates.ts";
import { SheetFrame } from "./frame.ts";
import { changedInput } from "./inputs.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ItemSheetV2 } = foundry.applications.sheets;
type Context = foundry.applications.sheets.ItemSheetV2.RenderContext;
type Options = DeepPartial<foundry.applications.api.HandlebarsApplicationMixin.DocumentSheetV2RenderOptions>;
type Parts = Record<string, foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart>;
type PartState = foundry.applications.api.HandlebarsApplicationMixin.PartState;

/** One sheet for every type of item. In play it says what the item does, and unlocked it shows the type's own form. */
export class TriptychItemSheet extends HandlebarsApplicationMixin(ItemSheetV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["triptych", "triptych-sheet", "triptych-item"],
    position: { width: 500 },
    window: { resizable: true },
    form: { submitOnChange: true },
  };

  readonly frame: SheetFrame = new SheetFrame(this);

  get #model(): ItemModel<foundry.data.fields.DataSchema> | null {
    const system: unknown = this.item.system;
    return system instanceof ItemModel ? system : null;
  }

  get #games(): readonly GameId[] {
    return this.#model?.gamesShown ?? [];
  }

  protected override _onClickAction(event: PointerEvent, { dataset: { action } }: HTMLElement): void {
    if (event.button !== 0) return;
    if (action === "showItem") void this.#model?.show();
    if (!this.isEditable) return;
    if (action === "roll") void this.#model?.roll({}, { dialog: wantsDialog(event) });
    if (action !== "toggleMode") return;
    this.frame.setEditing(!this.frame.editing);
    void this.render();
  }

  protected override _configureRenderParts(): Parts {
    const body = this.frame.editing ? `items/${this.item.type}` : "sheets/item-summary";
    return {
      header: { template: template("sheets/header") },
      ...(this.item.limited ? {} : { play: { template: template(body), scrollable: [""] } }),
      texts: { template: template("sheets/texts") },
    };
  }

  protected override _configureRenderOptions(options: Options): void {
    this.frame.chooseMode(options);
    super._configureRenderOptions(options);
    this.frame.spareEditors(options);
  }

  protected override async _prepareContext(options: Options & { isFirstRender: boolean }): Promise<Context> {
    const games = this.#games;
    const { actor, pack } = this.item;
    const own = {
      ...this.#model?.formContext,
      games: Object.fromEntries(games.map((id) => [id, true])),
      shared: games.length > 1,
      summary: games.map((id) => ({ game: id, text: this.#model?.describe(id) })),
      tags: actor ? [actor.name] : [],
      rollable: Boolean(actor) && !pack && this.isEditable && this.#model?.isRolled,
    };
    return { ...(await super._prepareContext(options)), ...(await this.frame.context()), ...own };
  }

  protected override async _onFirstRender(context: DeepPartial<Context>, options: Options): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.dataset.game = this.#games[0];
    this.frame.listen();
  }

  protected override _preSyncPartState(partId: string, next: HTMLElement, prior: HTMLElement, state: PartState): void {
    super._preSyncPartState(partId, next, prior, state);
    this.frame.beforeRedraw(next, prior);
  }

  protected override _syncPartState(partId: string, next: HTMLElement, prior: HTMLElement, state: PartState): void {
    super._syncPartState(partId, next, prior, state);
    this.frame.afterRedraw();
  }

  protected override _processFormData(
    event: SubmitEvent | null,
    form: HTMLFormElement,
    data: FormDataExtended,
  ): object {
    return changedInput(event, super._processFormData(event, form, data));
  }

  protected override async _processSubmitData(
    ...submit: [SubmitEvent, HTMLFormElement, FormDataExtended]
  ): Promise<void> {
    await this.frame.save(() => super._processSubmitData(...submit));
  }
}
