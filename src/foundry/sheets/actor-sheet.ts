import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { isFields } from "../../content/fields.ts";
import { HOLDS } from "../../content/games.ts";
import { Refusal } from "../../rules/refusal.ts";
import { confirm } from "../dialogs/confirm.ts";
import { actorAt, copiesOnMap, isRevealed } from "../documents/lookup.ts";
import { ActorModel, type RawChoices } from "../models/actor-model.ts";
import { ItemModel } from "../models/item-model.ts";
import { hasTour, startTour } from "../onboarding/tour.ts";
import { wantsDialog } from "../settings.ts";
import { ROLL_DRAG } from "../shortcuts/hotbar.ts";
import { attempt } from "../text/notices.ts";
import { template } from "../text/templates.ts";
import { t, typeName } from "../text/translate.ts";
import { elementOf } from "./elements.ts";
import { SheetFrame } from "./frame.ts";
import { changedInput } from "./inputs.ts";
import { TriptychItemSheet } from "./item-sheet.ts";
import { openSheet } from "./open.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
const { ActorSheetV2 } = foundry.applications.sheets;
type Context = foundry.applications.sheets.ActorSheetV2.RenderContext;
type Options = DeepPartial<foundry.applications.api.HandlebarsApplicationMixin.DocumentSheetV2RenderOptions>;
type Parts = Record<string, foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart>;
type PartState = foundry.applications.api.HandlebarsApplicationMixin.PartState;

/** What a control does, given its `data-` attributes. It runs only for a user who may edit the actor. */
export type Command = (data: DOMStringMap, event: PointerEvent) => Promise<unknown>;

function parseChoices(json: string): RawChoices {
  const parsed: unknown = JSON.parse(json);
  return isFields(parsed) ? parsed : {};
}

export abstract class TriptychActorSheet extends HandlebarsApplicationMixin(ActorSheetV2) {
  static override DEFAULT_OPTIONS: foundry.applications.sheets.ActorSheetV2.DefaultOptions = {
    classes: ["triptych", "triptych-sheet"],
    position: { width: 680, height: 720 },
    window: { resizable: true },
    form: { submitOnChange: true },
  };

  static override TABS = {
    primary: { tabs: [{ id: "play" }, { id: "texts" }], initial: "play", labelPrefix: "TRIPTYCH.Tab" },
  };

  protected readonly frame: SheetFrame = new SheetFrame(this);

  /** The template of the play tab. */
  protected abstract get body(): string;

  /** The play tab's context, with `tags` for the header and the names of the `identity` fields that it edits. */
  protected abstract bodyContext(): object | Promise<object>;

  /** Starts guided creation, for a type that has it and an actor that is still blank. */
  protected get guide(): (() => Promise<void>) | null {
    return null;
  }

  protected get commands(): Record<string, Command> {
    const { actor } = this;
    return {
      guide: async () => {
        await this.guide?.();
        if (!this.guide) this.frame.setEditing(false);
        await this.render();
      },
      tour: () => startTour(actor),
      toggleMode: () => {
        this.frame.setEditing(!this.frame.editing);
        return this.render();
      },
      set: ({ who = "", field = "", value = "" }) => {
        const parsed: unknown = JSON.parse(value);
        return (actorAt(who) ?? actor).update({ system: foundry.utils.expandObject({ [field]: parsed }) });
      },
      roll: async ({ choices = "{}" }, event) =>
        this.#model?.roll(parseChoices(choices), { dialog: wantsDialog(event) }),
      rollItem: async ({ item }, event) => {
        const system: unknown = actor.items.get(item ?? "")?.system;
        if (system instanceof ItemModel) await system.roll({}, { dialog: wantsDialog(event) });
      },
      addItem: ({ type = "", preset = "{}" }) => this.#addItem(type, JSON.parse(preset)),
      deleteItem: async ({ item: id = "" }) => {
        const item = actor.items.get(id);
        if (
          item &&
          (await confirm(t("Sheet.delete", { name: item.name }), t("Sheet.deleteQuestion", { name: item.name })))
        ) {
          await actor.items.get(id)?.delete();
        }
      },
    };
  }

  get #model(): ActorModel<foundry.data.fields.DataSchema> | null {
    const system: unknown = this.actor.system;
    return system instanceof ActorModel ? system : null;
  }

  protected override _onClickAction(event: PointerEvent, target: HTMLElement): void {
    const { action = "", item = "", uuid = "" } = target.dataset;
    if (event.button !== 0) return;
    if (action === "openItem") this.#openItem(this.actor.items.get(item), this.frame.editing);
    else if (action === "openActor") void fromUuid(uuid).then(openSheet);
    else if (this.isEditable) void attempt(() => this.commands[action]?.(target.dataset, event));
  }

  protected override _configureRenderParts(): Parts {
    const header = { template: template("sheets/header") };
    const texts = { template: template("sheets/texts"), scrollable: [""] };
    if (this.actor.limited) return { header, texts };
    const play = { template: template(this.body), scrollable: [""] };
    return { header, tabs: { template: template("sheets/tabs") }, play, texts };
  }

  protected override _configureRenderOptions(options: Options): void {
    this.frame.chooseMode(options);
    super._configureRenderOptions(options);
    this.frame.spareEditors(options);
  }

  protected override async _prepareContext(options: Options & { isFirstRender: boolean }): Promise<Context> {
    const { limited, pack } = this.actor;
    const playable = this.isEditable && !pack;
    const copies = playable ? this.#copies() : [];
    const help = { blank: playable && this.guide !== null, tour: playable && hasTour(this.actor), copies };
    const own = limited ? {} : { ...(await this.bodyContext()), ...help, tabbed: true, inPack: Boolean(pack) };
    return { ...(await super._prepareContext(options)), ...(await this.frame.context()), ...own };
  }

  protected override async _onFirstRender(context: DeepPartial<Context>, options: Options): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.dataset.game = this.#model?.game;
    this.frame.listen();
    this.element.addEventListener("dragstart", (event) => this.#startDrag(event));
  }

  protected override async _onRender(context: DeepPartial<Context>, options: Options): Promise<void> {
    await super._onRender(context, options);
    // Foundry leaves a part in place when it is no longer drawn, as when ownership drops to Limited.
    if (this.actor.limited) for (const part of this.element.querySelectorAll(".t-tabs, [data-tab=play]")) part.remove();
  }

  protected override _preSyncPartState(partId: string, next: HTMLElement, prior: HTMLElement, state: PartState): void {
    super._preSyncPartState(partId, next, prior, state);
    this.frame.beforeRedraw(next, prior);
  }

  protected override _syncPartState(partId: string, next: HTMLElement, prior: HTMLElement, state: PartState): void {
    super._syncPartState(partId, next, prior, state);
    this.frame.afterRedraw();
  }

  protected override _onClose(options: Options): void {
    super._onClose(options);
    this.frame.setEditing(false);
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

  protected override _onDropItem(event: DragEvent, item: Item.Implementation): Promise<Item.Implementation | null> {
    return attempt(() => {
      if (!HOLDS[this.actor.type]?.includes(item.type)) {
        throw new Refusal("cannotHold", { name: this.actor.name, type: typeName("Item", item.type) });
      }
      return super._onDropItem(event, item);
    });
  }

  /** What one of our own controls carries when it is dragged. Foundry handles the rows of items. */
  protected dragData({ action, uuid, label, choices = "{}" }: DOMStringMap): object | null {
    if (action === "roll") return { type: ROLL_DRAG, uuid: this.actor.uuid, choices: parseChoices(choices), label };
    return uuid ? { type: action === "openActor" ? "Actor" : "Item", uuid } : null;
  }

  /** Its tokens that have sheets of their own. Namesakes are numbered. */
  #copies(): object[] {
    const tokens = copiesOnMap(this.actor).filter(isRevealed);
    return tokens.map((token) => {
      const namesakes = tokens.filter(({ name }) => name === token.name);
      const number = namesakes.length > 1 ? ` ${namesakes.indexOf(token) + 1}` : "";
      return { uuid: token.actor?.uuid, name: token.name + number };
    });
  }

  #startDrag({ target, dataTransfer }: DragEvent): void {
    const control = elementOf(target, "[data-action]");
    const data = control && this.dragData(control.dataset);
    if (data) dataTransfer?.setData("text/plain", JSON.stringify(data));
  }

  async #addItem(type: string, system: unknown): Promise<void> {
    const sort = Math.max(0, ...this.actor.items.map((item) => item.sort)) + CONST.SORT_INTEGER_DENSITY;
    // The type comes from our own template, and Foundry checks it again.
    const data = { name: t("Sheet.newItem", { type: typeName("Item", type) }), type, sort, system } as Item.CreateData;
    this.#openItem(await Item.implementation.create(data, { parent: this.actor }), true);
  }

  #openItem(item: Item.Implementation | undefined, editing: boolean): void {
    const sheet = item?.sheet;
    if (sheet instanceof TriptychItemSheet) sheet.frame.setEditing(editing);
    openSheet(item);
  }
}
