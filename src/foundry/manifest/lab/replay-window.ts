import { clamp } from "../../../rules/numbers.ts";
import { elementOf, inputOf } from "../../core/elements.ts";
import { type RenderOptions, WindowMixin } from "../../core/input/window-mixin.ts";
import { componentsLoaded, templatePath } from "../../core/text/templates.ts";
import { fullKey, t } from "../../core/text/translate.ts";
import { action } from "../../core/window-actions.ts";
import type { Replay, StepView } from "./replay-view.ts";

const { ApplicationV2 } = foundry.applications.api;

const MS_PER_STEP = 900;
/** How many steps each key goes. */
const KEYS: Readonly<Record<string, number>> = { ArrowLeft: -1, ArrowRight: 1, Home: -Infinity, End: Infinity };

interface ReplayContext extends StepView {
  readonly rootId: string;
  readonly passages: Replay["passages"];
  readonly last: number;
  readonly isPlaying: boolean;
}

/** Shows one battle of the Lab's on a map, a step at a time, beside its log. */
class ReplayWindow extends WindowMixin(ApplicationV2)<object> {
  static override DEFAULT_OPTIONS = {
    id: "triptych-replay",
    // Outside a form, Foundry would take Tab and Space for its own keybindings.
    tag: "form",
    classes: ["triptych", "triptych-sheet"],
    window: { title: fullKey("Lab.Replay.title"), resizable: true },
    position: { width: 940, height: 620 },
    actions: {
      stepBy: action((window: ReplayWindow, { by }) => window.#stopAt(window.#step + Number(by))),
      stepTo: action((window: ReplayWindow, { step }) => window.#stopAt(Number(step))),
      playOrPause: action((window: ReplayWindow) => window.#playOrPause()),
    },
  };

  static override PARTS = {
    map: { template: templatePath("manifest/replay-map") },
    buttons: { template: templatePath("manifest/replay-buttons") },
    slider: { template: templatePath("manifest/replay-slider") },
    roster: { template: templatePath("manifest/replay-roster"), scrollable: [""] },
    step: { template: templatePath("manifest/replay-step") },
    log: { template: templatePath("manifest/replay-log") },
  };

  #replay: Replay;
  #step = 0;
  #timer: ReturnType<typeof setInterval> | null = null;

  constructor(replay: Replay) {
    super();
    this.#replay = replay;
  }

  async show(replay: Replay): Promise<void> {
    this.#pause();
    [this.#replay, this.#step] = [replay, 0];
    await this.render({ force: true });
    this.#slider?.focus();
  }

  protected override async _prepareContext(): Promise<ReplayContext> {
    await componentsLoaded();
    const { passages } = this.#replay;
    const view = this.#replay.viewOf(this.#step);
    return { ...view, rootId: this.id, passages, last: this.#last, isPlaying: this.#timer !== null };
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const { element } = this;
    element.dataset.game = "manifest";
    element.addEventListener("input", ({ target }) => void this.#stopAt(Number(inputOf(target)?.value)));
    element.addEventListener("keydown", (event) => this.#onKey(event));
  }

  /** The slider and the log are marked in place. A redraw would end a drag of the one, and the other is long. */
  protected override async _onRender(context: ReplayContext, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    const count = t("Lab.Replay.step", { number: this.#step + 1, steps: this.#last + 1 });
    const slider = this.#slider;
    if (slider) [slider.value, slider.ariaValueText] = [String(this.#step), context.text || context.title];
    this.element.querySelector("output")?.replaceChildren(count);
    for (const line of this.element.querySelectorAll("[aria-current]")) line.ariaCurrent = null;
    const lines = this.element.querySelectorAll<HTMLElement>(`[data-step="${this.#step}"]`);
    for (const line of lines) line.ariaCurrent = "step";
    const log = this.element.querySelector(".t-replay-log");
    if (log && lines[0]) log.scrollTop = lines[0].offsetTop - log.clientHeight / 3;
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    this.#pause();
  }

  get #last(): number {
    return this.#replay.length - 1;
  }

  get #slider(): HTMLInputElement | null {
    return inputOf(this.element.querySelector("[type=range]"));
  }

  /** The keys go no further, or Foundry would also pan the canvas or pause the game. */
  #onKey(event: KeyboardEvent): void {
    const by = KEYS[event.key];
    const isPlayKey = event.key === " " && !elementOf(event.target, "button");
    if ((by === undefined && !isPlayKey) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    event.stopPropagation();
    if (by !== undefined) void this.#stopAt(this.#step + by);
    else if (!event.repeat) void this.#playOrPause();
  }

  async #stopAt(step: number): Promise<void> {
    this.#pause();
    await this.#goTo(step);
  }

  /** Playing from the end starts again. */
  async #playOrPause(): Promise<void> {
    if (this.#timer !== null) return this.#stopAt(this.#step);
    this.#timer = setInterval(() => {
      const next = this.#step + 1;
      void (next < this.#last ? this.#goTo(next) : this.#stopAt(next));
    }, MS_PER_STEP);
    await this.#goTo(this.#step === this.#last ? 0 : this.#step);
  }

  #pause(): void {
    if (this.#timer !== null) clearInterval(this.#timer);
    this.#timer = null;
  }

  async #goTo(step: number): Promise<void> {
    this.#step = clamp(step, { min: 0, max: this.#last });
    await this.render({ parts: ["map", "buttons", "roster", "step"] });
  }
}

let shown: ReplayWindow | null = null;

/** Each replay takes the place of the one before. */
export async function showReplay(replay: Replay): Promise<void> {
  await (shown ??= new ReplayWindow(replay)).show(replay);
}
