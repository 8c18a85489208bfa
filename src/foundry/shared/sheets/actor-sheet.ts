import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { isAntagonist } from "../../../content/appearance.ts";
import { isFields } from "../../../content/fields.ts";
import type { RawChoices } from "../../core/choices.ts";
import { confirmDeletion } from "../../core/dialogs/confirm.ts";
import { actorAt, type ActorRef, copiesOnMap, isRevealed } from "../../core/documents/lookup.ts";
import { refOf } from "../../core/documents/names.ts";
import { withWriteLock } from "../../core/documents/write-lock.ts";
import { type TemplateParts, WindowMixin } from "../../core/input/window-mixin.ts";
import { ActorModel } from "../../core/models/actor-model.ts";
import { ItemModel } from "../../core/models/item-model.ts";
import { wantsDialog } from "../../core/settings.ts";
import { templatePath } from "../../core/text/templates.ts";
import { fullKey, t, typeName } from "../../core/text/translate.ts";
import { action, ownerAction } from "../../core/window-actions.ts";
import { counterActions } from "../counters/actions.ts";
import { type CounterList, countersOnSheet } from "../counters/list.ts";
import { hasTour, startTour } from "../onboarding/tour.ts";
import type { Printout } from "../print/printout.ts";
import { ROLL_DRAG } from "../shortcuts/hotbar.ts";
import { type DocumentDrag, documentDrag, type DragData, watchDrags } from "./drag.ts";
import { deleteEffect, type EffectList, effectList, effectOn } from "./effects.ts";
import { changedInput } from "./form-data.ts";
import { SheetFrame } from "./frame.ts";
import { TriptychItemSheet } from "./item-sheet.ts";
import { openSheet } from "./open.ts";

const { ActorSheetV2 } = foundry.applications.sheets;
type RenderContext = foundry.applications.sheets.ActorSheetV2.RenderContext;
type RenderOptions = DeepPartial<foundry.applications.api.HandlebarsApplicationMixin.DocumentSheetV2RenderOptions>;

/** The arguments of `_onRender` and `_onFirstRender`. */
export type RenderArguments = [context: DeepPartial<RenderContext>, options: RenderOptions];

/** What `sheets/header` reads. The context of each sheet's play tab extends this. */
export interface HeaderContext {
  /** Words under the name, in play mode. */
  readonly tags: readonly string[];
  /** A word that stands out after the tags, such as "Dead". */
  readonly badge: string | null;
  /** The names of the fields that take the tags' place in edit mode. */
  readonly identity: readonly string[];
}

/** What the tabs and the notices above the play tab read. */
interface TabsContext {
  readonly tabbed: true;
  readonly inPack: boolean;
  /** Whether to offer guided creation. */
  readonly blank: boolean;
  /** Whether to offer the tour. */
  readonly tour: boolean;
  readonly copies: readonly ActorRef[];
  readonly effects: EffectList | null;
  readonly counters: CounterList | null;
}

interface RollDrag extends DocumentDrag {
  readonly choices: RawChoices;
  readonly label: string | undefined;
}

const FULL_SIZE = { width: 680, height: 720 };
const COMPACT_SIZE = { width: 520, height: 580 };

function parseChoices(json: string): RawChoices {
  const parsed: unknown = JSON.parse(json);
  return isFields(parsed) ? parsed : {};
}

/** Unless a control has `data-own`, its number includes Active Effects, whose part is not stored. */
function setField(actor: Actor.Implementation, { field = "", value = "", own }: DOMStringMap): Promise<unknown> {
  const system: unknown = actor.system;
  const stored = Number(value) - (system instanceof ActorModel && !own ? system.bonusTo(field) : 0);
  return withWriteLock(() => actor.update({ system: foundry.utils.expandObject({ [field]: stored }) }));
}

async function deleteItem({ items }: Actor.Implementation, id: string): Promise<void> {
  const name = items.get(id)?.name;
  if (name && (await confirmDeletion(name))) await items.get(id)?.delete();
}

export abstract class TriptychActorSheet extends WindowMixin(ActorSheetV2) {
  static override DEFAULT_OPTIONS: foundry.applications.sheets.ActorSheetV2.DefaultOptions = {
    classes: ["triptych", "triptych-sheet"],
    position: FULL_SIZE,
    window: {
      resizable: true,
      controls: [{ action: "print", icon: "fa-solid fa-print", label: fullKey("Print.label") }],
    },
    form: { submitOnChange: true },
    actions: {
      ...counterActions(({ actor }: TriptychActorSheet) => actor),
      openItem: action((sheet: TriptychActorSheet, { item = "" }) =>
        sheet.#openItem(sheet.actor.items.get(item), sheet.frame.editing),
      ),
      openActor: action((_sheet, { uuid = "" }) => fromUuid(uuid).then(openSheet)),
      print: action((sheet: TriptychActorSheet) => sheet.#print()),
      guide: ownerAction((sheet: TriptychActorSheet) => sheet.#runGuide()),
      tour: ownerAction(({ actor }: TriptychActorSheet) => startTour(actor)),
      toggleMode: ownerAction(({ frame }: TriptychActorSheet) => frame.toggleMode()),
      set: ownerAction(({ actor }: TriptychActorSheet, data) => setField(actorAt(data.who ?? "") ?? actor, data)),
      roll: ownerAction((sheet: TriptychActorSheet, { choices = "{}" }, event) =>
        sheet.#model?.roll(parseChoices(choices), { dialog: wantsDialog(event) }),
      ),
      rollItem: ownerAction(({ actor }: TriptychActorSheet, { item = "" }, event) => {
        const system: unknown = actor.items.get(item)?.system;
        return system instanceof ItemModel && system.roll({}, { dialog: wantsDialog(event) });
      }),
      addItem: ownerAction((sheet: TriptychActorSheet, { type = "", preset = "{}" }) =>
        sheet.#addItem(type, JSON.parse(preset)),
      ),
      deleteItem: ownerAction(({ actor }: TriptychActorSheet, { item = "" }) => deleteItem(actor, item)),
      addEffect: ownerAction(async ({ actor }: TriptychActorSheet) =>
        (await import("./effect-dialog.ts")).addEffect(actor),
      ),
      openEffect: action(({ actor }: TriptychActorSheet, { effect }) => openSheet(effectOn(actor, effect))),
      toggleEffect: ownerAction(({ actor }: TriptychActorSheet, { effect, disabled }) =>
        effectOn(actor, effect)?.update({ disabled: disabled === "true" }),
      ),
      deleteEffect: ownerAction(({ actor }: TriptychActorSheet, { effect }) => deleteEffect(effectOn(actor, effect))),
    },
  };

  static override TABS = {
    primary: { tabs: [{ id: "play" }, { id: "texts" }], initial: "play", labelPrefix: "TRIPTYCH.Tab" },
  };

  protected readonly frame: SheetFrame = new SheetFrame(this);

  #isSmall = false;

  /** The template of the play tab. */
  protected abstract get body(): string;

  /** The template of an antagonist's play tab, for a type that has one. It reads the same context. */
  protected get compactBody(): string | null {
    return null;
  }

  protected get compactSize(): { width: number; height: number } {
    return COMPACT_SIZE;
  }

  /** The context of the header and the play tab. Each type loads it from its `sheet-body.ts`. */
  protected abstract bodyContext(): Promise<HeaderContext>;

  /** What its printed page holds. Each type loads it from its `printout.ts`. */
  protected abstract printout(): Promise<Printout>;

  /** Starts guided creation, for a type that has it and an actor that is still blank. */
  protected get guide(): (() => Promise<void>) | null {
    return null;
  }

  get #model(): ActorModel<foundry.data.fields.DataSchema> | null {
    const system: unknown = this.actor.system;
    return system instanceof ActorModel ? system : null;
  }

  /** The compact template, if it is to be drawn now. Edit shows the whole sheet. */
  get #compact(): string | null {
    return isAntagonist(this.actor.system) && !this.frame.editing && !this.actor.limited ? this.compactBody : null;
  }

  protected override _configureRenderParts(): TemplateParts {
    const header = { template: templatePath("sheets/header") };
    const texts = { template: templatePath("sheets/texts"), scrollable: [""] };
    if (this.actor.limited) return { header, texts };
    const play = { template: templatePath(this.#compact ?? this.body), scrollable: [""] };
    return { header, tabs: { template: templatePath("sheets/tabs") }, play, texts };
  }

  protected override _configureRenderOptions(options: RenderOptions): void {
    this.frame.chooseMode(options);
    super._configureRenderOptions(options);
    this.frame.skipUnchangedEditors(options);
    // Foundry may place a new window after it is drawn, which would undo `#fitWindow`.
    if (options.isFirstRender && this.#compact !== null && !this.#isSmall)
      options.position = { ...options.position, ...this.compactSize };
  }

  protected override async _prepareContext(
    options: RenderOptions & { isFirstRender: boolean },
  ): Promise<RenderContext> {
    // One of several tokens goes by its number, as on cards.
    const copyName = this.actor.token?.name === this.actor.name ? refOf(this.actor).name : null;
    const own = this.actor.limited ? {} : { ...(await this.bodyContext()), ...this.#tabsContext(), copyName };
    return { ...(await super._prepareContext(options)), ...(await this.frame.context()), ...own };
  }

  protected override async _onFirstRender(context: DeepPartial<RenderContext>, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    this.element.dataset.game = this.#model?.game;
    this.frame.listen();
    watchDrags(this.element, (data) => this.dragData(data));
  }

  protected override async _onRender(context: DeepPartial<RenderContext>, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    this.#fitWindow();
    // Foundry leaves a part in place when it is no longer drawn, as when ownership drops to Limited.
    if (this.actor.limited) for (const part of this.element.querySelectorAll(".t-tabs, [data-tab=play]")) part.remove();
  }

  protected override _onClose(options: RenderOptions): void {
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
    const [event, , changes] = submit;
    await this.frame.save(event, changes, () => super._processSubmitData(...submit));
  }

  /** What one of our own controls carries when it is dragged. */
  protected dragData(data: DOMStringMap): DragData | RollDrag | null {
    const { action, label, choices = "{}" } = data;
    if (action === "roll") return { type: ROLL_DRAG, uuid: this.actor.uuid, choices: parseChoices(choices), label };
    return documentDrag(data);
  }

  /** The window changes size only between the two layouts of play, so that Done is where Edit was. */
  #fitWindow(): void {
    const isCompact = this.#compact !== null;
    this.element.classList.toggle("t-compact", isCompact);
    if (this.frame.editing || isCompact === this.#isSmall) return;
    this.#isSmall = isCompact;
    this.setPosition({ ...(isCompact ? this.compactSize : FULL_SIZE) });
  }

  #tabsContext(): TabsContext {
    const inPack = Boolean(this.actor.pack);
    const playable = this.isEditable && !inPack;
    return {
      tabbed: true,
      inPack,
      blank: playable && this.guide !== null,
      tour: playable && hasTour(this.actor) && !isAntagonist(this.actor.system),
      copies: playable ? this.#tokenLinks() : [],
      effects: effectList(this.actor, this.frame.editing),
      counters: countersOnSheet(this.actor, this.frame.editing),
    };
  }

  /** The actor's unlinked tokens on the current scene. */
  #tokenLinks(): ActorRef[] {
    return copiesOnMap(this.actor)
      .filter(isRevealed)
      .flatMap(({ actor }) => (actor ? [refOf(actor)] : []));
  }

  async #print(): Promise<void> {
    const own = this.actor.limited ? null : await Promise.all([this.bodyContext(), this.printout()]);
    await (await import("../print/page.ts")).printCharacter(this, this.frame, own);
  }

  async #runGuide(): Promise<void> {
    await this.guide?.();
    if (!this.guide) this.frame.setEditing(false);
    await this.render();
    // The button that had the focus is gone.
    if (this.rendered) this.element.querySelector<HTMLElement>(".t-mode")?.focus();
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
