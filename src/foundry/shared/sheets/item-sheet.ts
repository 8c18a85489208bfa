import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import type { GameId } from "../../../content/games.ts";
import { type TemplateParts, WindowMixin } from "../../core/input/window-mixin.ts";
import { ItemModel } from "../../core/models/item-model.ts";
import { wantsDialog } from "../../core/settings.ts";
import { templatePath } from "../../core/text/templates.ts";
import { action, ownerAction } from "../../core/window-actions.ts";
import { changedInput } from "./form-data.ts";
import { SheetFrame } from "./frame.ts";

const { ItemSheetV2 } = foundry.applications.sheets;
type RenderContext = foundry.applications.sheets.ItemSheetV2.RenderContext;
type RenderOptions = DeepPartial<foundry.applications.api.HandlebarsApplicationMixin.DocumentSheetV2RenderOptions>;

/** What `sheets/item-summary` and the forms in `items/` read. */
interface ItemSheetContext {
  /** True for each game whose fields are shown. */
  readonly games: Readonly<Partial<Record<GameId, boolean>>>;
  /** Whether more than one game is shown, so that each needs a heading. */
  readonly shared: boolean;
  readonly summary: readonly { readonly game: GameId; readonly text: string | null }[];
  readonly tags: readonly string[];
  readonly rollable: boolean;
  readonly isGM: boolean;
}

export type ItemAction = (item: Item.Implementation, data: DOMStringMap) => unknown;

/** By their `data-name`. Each game's declaration fills it. */
export const itemActions = new Map<string, ItemAction>();

/** The sheet of every type of item. Play mode says what the item does, and edit mode shows the type's own form. */
export class TriptychItemSheet extends WindowMixin(ItemSheetV2) {
  static override DEFAULT_OPTIONS = {
    classes: ["triptych", "triptych-sheet", "triptych-item"],
    position: { width: 500, height: 540 },
    window: { resizable: true },
    form: { submitOnChange: true },
    actions: {
      showItem: action((sheet: TriptychItemSheet) => sheet.#model?.show()),
      roll: ownerAction((sheet: TriptychItemSheet, _data, event) =>
        sheet.#model?.roll({}, { dialog: wantsDialog(event) }),
      ),
      gameAction: action(({ item }: TriptychItemSheet, data) => itemActions.get(data.name ?? "")?.(item, data)),
      toggleMode: ownerAction(({ frame }: TriptychItemSheet) => frame.toggleMode()),
    },
  };

  readonly frame: SheetFrame = new SheetFrame(this);

  get #model(): ItemModel<foundry.data.fields.DataSchema> | null {
    const system: unknown = this.item.system;
    return system instanceof ItemModel ? system : null;
  }

  get #games(): readonly GameId[] {
    return this.#model?.gamesShown ?? [];
  }

  protected override _configureRenderParts(): TemplateParts {
    const body = this.frame.editing ? `items/${this.item.type}` : "sheets/item-summary";
    return {
      header: { template: templatePath("sheets/header") },
      ...(this.item.limited ? {} : { play: { template: templatePath(body) } }),
      texts: { template: templatePath("sheets/texts") },
    };
  }

  protected override _configureRenderOptions(options: RenderOptions): void {
    this.frame.chooseMode(options);
    super._configureRenderOptions(options);
    this.frame.skipUnchangedEditors(options);
  }

  protected override async _prepareContext(
    options: RenderOptions & { isFirstRender: boolean },
  ): Promise<RenderContext> {
    const games = this.#games;
    const { actor, pack } = this.item;
    const own: ItemSheetContext = {
      games: Object.fromEntries(games.map((id) => [id, true])),
      shared: games.length > 1,
      summary: games.map((id) => ({ game: id, text: this.#model?.describe(id) ?? null })),
      isGM: game.user.isGM,
      tags: actor ? [actor.name] : [],
      rollable: Boolean(actor) && !pack && this.isEditable && Boolean(this.#model?.isRolled),
    };
    return {
      ...(await super._prepareContext(options)),
      ...(await this.frame.context()),
      ...this.#model?.formContext,
      ...own,
    };
  }

  protected override async _onFirstRender(context: DeepPartial<RenderContext>, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.dataset.game = this.#games[0];
    this.frame.listen();
  }

  protected override _processFormData(
    event: SubmitEvent | null,
    form: HTMLFormElement,
    data: FormDataExtended,
  ): object {
    const changes = changedInput(event, super._processFormData(event, form, data));
    this.#model?.completeEdit(changes);
    return changes;
  }

  protected override async _processSubmitData(
    ...submit: [SubmitEvent, HTMLFormElement, FormDataExtended]
  ): Promise<void> {
    const [event, , changes] = submit;
    await this.frame.save(event, changes, () => super._processSubmitData(...submit));
  }
}
