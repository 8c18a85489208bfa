import { createSerialQueue, trackWork } from "../core/activity.ts";
import { Hooks } from "../core/hooks.ts";
import { closestToTarget, requireElement, toElement } from "../core/html.ts";
import { i18n } from "../core/i18n.ts";
import { notifications } from "../core/notifications.ts";
import { reportFault } from "../core/strict.ts";
import { asData, type Data } from "../data/plain.ts";
import { auditMarkup } from "./audit-markup.ts";
import { FormDataExtended } from "./form-data.ts";
import { applyPosition, enableDragAndResize, type Position, raiseWindow } from "./frame.ts";
import { classChain, mergeOptions } from "./options.ts";
import { renderSandboxTemplate } from "./templates.ts";

type ActionHandler = (event: MouseEvent, target: HTMLElement) => unknown;

interface FormConfig {
  handler?: (event: Event, form: HTMLFormElement, data: FormDataExtended) => unknown;
  submitOnChange?: boolean;
  closeOnSubmit?: boolean;
}

export interface Configuration extends Data {
  id: string;
  uniqueId: string;
  tag: string;
  classes: string[];
  window: { frame: boolean; positioned: boolean; title: string; resizable: boolean; contentClasses: string[] };
  position: Position;
  form: FormConfig;
  actions: Record<string, ActionHandler | { handler: ActionHandler; buttons: number[] }>;
}

export interface RenderOptions extends Data {
  force?: boolean;
  isFirstRender?: boolean;
  parts?: string[];
}

interface TabGroup {
  tabs: { id: string; label?: string; cssClass?: string }[];
  initial?: string;
  labelPrefix?: string;
}

export const instances = new Map<string, ApplicationV2>();
let lastUniqueId = 0;

export class ApplicationV2 extends EventTarget {
  /** Merged with the `DEFAULT_OPTIONS` of every ancestor class. `TABS` and `PARTS` are not merged. */
  static DEFAULT_OPTIONS: Data = {
    id: "app-{id}",
    tag: "div",
    classes: [],
    window: { frame: true, positioned: true, title: "", resizable: false, contentClasses: [] },
    position: { width: "auto", height: "auto" },
    form: { submitOnChange: false, closeOnSubmit: false },
    actions: {},
  };

  static TABS: Record<string, TabGroup> = {};

  declare ["constructor"]: typeof ApplicationV2;
  readonly options: Readonly<Configuration>;
  readonly position: Position;
  tabGroups: Record<string, string | null> = {};
  readonly #enqueue = createSerialQueue();
  #frame: HTMLElement | null = null;
  #closeController = new AbortController();

  constructor(options: Data = {}) {
    super();
    this.options = Object.freeze(this._initializeApplicationOptions(options));
    this.position = { ...this.options.position };
  }

  get id(): string {
    return this.options.id.replace("{id}", this.options.uniqueId);
  }

  get title(): string {
    return i18n.localize(this.options.window.title);
  }

  /** The window's element. Null before the first render and after closing, although the community's types omit null. */
  get element(): HTMLElement | null {
    return this.#frame;
  }

  get form(): HTMLFormElement | null {
    return this.#frame instanceof HTMLFormElement ? this.#frame : null;
  }

  get hasFrame(): boolean {
    return this.options.window.frame;
  }

  get rendered(): boolean {
    return this.#frame?.isConnected ?? false;
  }

  /** Redraws the window. A closed window is opened only with `force`. */
  async render(given: RenderOptions | boolean = {}, more: RenderOptions = {}): Promise<this> {
    const options = typeof given === "boolean" ? { ...more, force: given } : { ...given };
    await trackWork(this.#enqueue(() => this.#renderWindow(options)));
    return this;
  }

  async close(options: Data = {}): Promise<this> {
    await trackWork(this.#enqueue(() => this.#removeWindow(options)));
    return this;
  }

  setPosition(position: Position = {}): Position {
    Object.assign(this.position, position);
    if (this.#frame && this.options.window.positioned) applyPosition(this.#frame, this.position);
    return this.position;
  }

  bringToFront(): void {
    if (this.#frame && this.hasFrame) raiseWindow(this.#frame);
  }

  changeTab(tab: string, group: string): void {
    const link = this.#frame?.querySelector(`.tabs [data-group="${group}"][data-tab="${tab}"]`);
    if (!link) throw new Error(`No matching tab element found for group "${group}" and tab "${tab}".`);
    const members = this.#frame?.querySelectorAll<HTMLElement>(`:is(.tabs *, .tab)[data-group="${group}"]`) ?? [];
    for (const member of members) member.classList.toggle("active", member.dataset.tab === tab);
    this.tabGroups[group] = tab;
  }

  protected _initializeApplicationOptions(given: Data): Configuration {
    const defaults = classChain(this.constructor).map((ancestor) =>
      asData(Object.getOwnPropertyDescriptor(ancestor, "DEFAULT_OPTIONS")?.value),
    );
    // The defaults above give every key, and a system's own are checked by the community's types.
    return [...defaults, given].reduce(mergeOptions, { uniqueId: String(++lastUniqueId) }) as Configuration;
  }

  protected _canRender(_options: RenderOptions): false | void {}

  protected _configureRenderOptions(options: RenderOptions): void {
    options.isFirstRender = !this.rendered;
  }

  protected async _prepareContext(_options: RenderOptions): Promise<Data> {
    const [group, ...others] = Object.keys(this.constructor.TABS);
    return group && others.length === 0 ? { tabs: this._prepareTabs(group) } : {};
  }

  protected _prepareTabs(group: string): Record<string, Data> {
    const { tabs = [], initial = null, labelPrefix } = this.constructor.TABS[group] ?? {};
    const current = (this.tabGroups[group] ??= initial);
    const entries = tabs.map((tab): [string, Data] => {
      const active = tab.id === current;
      const cssClass = [tab.cssClass, active && "active"].filter(Boolean).join(" ");
      return [tab.id, { label: labelPrefix && `${labelPrefix}.${tab.id}`, ...tab, group, active, cssClass }];
    });
    return Object.fromEntries(entries);
  }

  protected async _renderHTML(_context: Data, _options: RenderOptions): Promise<unknown> {
    throw new Error(`${this.constructor.name} cannot be rendered: it needs HandlebarsApplicationMixin.`);
  }

  protected _replaceHTML(_result: unknown, _content: HTMLElement, _options: RenderOptions): void {}

  /** A second window with the same id replaces the first one's element, without closing its application. */
  protected _insertElement(element: HTMLElement): void {
    document.getElementById(this.id)?.remove();
    requireElement("#windows").append(element);
  }

  protected async _onFirstRender(_context: Data, _options: RenderOptions): Promise<void> {}

  protected async _onRender(_context: Data, _options: RenderOptions): Promise<void> {}

  protected _onClose(_options: Data): void {}

  protected _onClickAction(_event: MouseEvent, _target: HTMLElement): void {}

  protected _onChangeForm(config: FormConfig, event: Event): void {
    if (config.submitOnChange) void this._onSubmitForm(config, event);
  }

  protected async _onSubmitForm({ handler, closeOnSubmit }: FormConfig, event: Event): Promise<void> {
    event.preventDefault();
    const { form } = this;
    try {
      if (form) await handler?.call(this, event, form, new FormDataExtended(form));
    } catch (error) {
      notifications.error(error);
      return reportFault(error);
    }
    if (closeOnSubmit) await this.close({ submitted: true });
  }

  async #renderWindow(options: RenderOptions): Promise<void> {
    if ((!this.rendered && !options.force) || this._canRender(options) === false) return;
    const first = !this.rendered;
    this._configureRenderOptions(options);
    const context = await this._prepareContext(options);
    const result = await this._renderHTML(context, options);
    const frame = first || !this.#frame ? this.#makeFrame() : this.#frame;
    this.#frame = frame;
    this._replaceHTML(result, this.hasFrame ? requireElement(".window-content", frame) : frame, options);
    // Only a document's sheet updates its title on later renders.
    if (this.hasFrame && (first || "document" in this)) requireElement(".window-title", frame).textContent = this.title;
    if (first) this.#insert(frame);
    if (options.force) this.bringToFront();
    if (first) await this._onFirstRender(context, options);
    await this._onRender(context, options);
    auditMarkup(frame, this.constructor.name);
    this.#emit("render", frame, context, options);
  }

  #makeFrame(): HTMLElement {
    const frame = toElement(renderSandboxTemplate("window", { ...this.options, id: this.id }));
    for (const type of ["click", "auxclick"] as const) frame.addEventListener(type, (event) => this.#onClick(event));
    if (frame instanceof HTMLFormElement) {
      frame.addEventListener("submit", (event) => void this._onSubmitForm(this.options.form, event));
      frame.addEventListener("change", (event) => this._onChangeForm(this.options.form, event));
    }
    return frame;
  }

  #insert(frame: HTMLElement): void {
    this._insertElement(frame);
    instances.set(this.id, this);
    this.#closeController = new AbortController();
    if (this.options.window.positioned) applyPosition(frame, this.position);
    if (this.hasFrame) enableDragAndResize(frame, this.position, this.#closeController.signal);
  }

  async #removeWindow(options: Data): Promise<void> {
    if (!this.#frame) return;
    this.#closeController.abort();
    this.#frame.remove();
    this.#frame = null;
    instances.delete(this.id);
    this._onClose(options);
    this.#emit("close");
  }

  #emit(type: string, ...args: unknown[]): void {
    this.dispatchEvent(new Event(type));
    const names = classChain(this.constructor).map((ancestor) => String(Reflect.get(ancestor, "name")));
    for (const name of names.reverse()) Hooks.callAll(type + name, this, ...args);
  }

  /**
   * Dispatches a click on a `data-action`. An action with no handler goes to `_onClickAction`, for any mouse button.
   */
  #onClick(event: MouseEvent): void {
    const target = closestToTarget(event, "[data-action]");
    if (!target) return;
    const { action = "", tab = "", group = "" } = target.dataset;
    const entry = this.options.actions[action];
    const { handler, buttons } = typeof entry === "object" ? entry : { handler: entry, buttons: [0] };
    const menu = this.#frame?.querySelector(".controls-dropdown");
    menu?.toggleAttribute("hidden", action !== "toggleControls" || !menu.hasAttribute("hidden"));
    if (action === "toggleControls") return;
    if (action === "close") void this.close();
    else if (action === "tab") this.changeTab(tab, group);
    else if (!handler) this._onClickAction(event, target);
    else if (buttons.includes(event.button)) handler.call(this, event, target);
  }
}
