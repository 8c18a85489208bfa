import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import type { GameId } from "../../content/games.ts";
import { Refusal } from "../../rules/refusal.ts";
import type { RawChoices } from "../models/actor-model.ts";
import { elementOf } from "../sheets/elements.ts";
import { explain, foresee, warn } from "../text/notices.ts";
import { componentsLoaded, template } from "../text/templates.ts";
import { t } from "../text/translate.ts";
import { withChart, type OddsView } from "./odds.ts";

const { ApplicationV2, HandlebarsApplicationMixin } = foundry.applications.api;
type RenderOptions = foundry.applications.api.HandlebarsApplicationMixin.ApplicationV2RenderOptions;
type Parts = Record<string, foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart>;

/** What the choices so far come to. */
export interface Preview {
  readonly summary?: string;
  readonly dice?: readonly object[];
  readonly parts?: readonly object[];
  readonly lines?: readonly string[];
  /** What the rules object to and a table may overrule. */
  readonly warnings?: readonly string[];
}

/** All that a game says about one of its dialogs. */
export interface Prompt<Choices> {
  readonly game: GameId | "none";
  readonly title: string;
  readonly template: string;
  readonly button?: string;
  readonly width?: number;
  readonly initial: Choices;
  /** Reads the form into legal choices. `changed` names the control that was just used. */
  read(raw: RawChoices, changed: string): Choices;
  form(choices: Choices): object;
  /** May throw a Refusal, which is shown in its place and keeps the dialog open. */
  preview?(choices: Choices): Preview;
  /** The same, for a dialog that has nothing to preview. */
  check?(choices: Choices): void;
  odds?(choices: Choices): OddsView | null;
}

export class PromptDialog<Choices> extends HandlebarsApplicationMixin(ApplicationV2)<object> {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["triptych", "triptych-dialog"],
    form: { closeOnSubmit: false },
  };

  #choices: Choices;

  constructor(
    private readonly prompt: Prompt<Choices>,
    private readonly answer: (choices: Choices | null) => void,
  ) {
    super({ window: { title: prompt.title }, position: { width: prompt.width ?? 460 } });
    this.#choices = prompt.initial;
  }

  protected override _configureRenderParts(): Parts {
    return {
      choices: { template: template(this.prompt.template), scrollable: ["", ".t-scrolls"] },
      preview: { template: template("dialogs/preview") },
      footer: { template: template("dialogs/footer") },
    };
  }

  protected override async _prepareContext(): Promise<object> {
    await componentsLoaded();
    const preview = this.#foresee(this.#choices);
    const odds = game.settings.get("triptych", "odds") && foresee(() => this.prompt.odds?.(this.#choices));
    return {
      ...this.prompt.form(this.#choices),
      rootId: this.id,
      button: this.prompt.button ?? t("Dialog.roll"),
      ...(preview instanceof Refusal ? { refusal: explain(preview) } : { preview }),
      odds: odds && !(odds instanceof Refusal) && withChart(odds),
    };
  }

  protected override async _onFirstRender(context: object, options: DeepPartial<RenderOptions>): Promise<void> {
    await super._onFirstRender(context, options);
    const { element } = this;
    element.dataset.game = this.prompt.game;
    // Odd numbers are made legal when they are read, so the browser need not stop them.
    element.toggleAttribute("novalidate", true);
    element.addEventListener("input", ({ target }) => this.#onInput(target));
    element.querySelector<HTMLElement>("[autofocus], [type=submit]")?.focus();
  }

  protected override async _onSubmitForm(_config: unknown, event: Event): Promise<void> {
    event.preventDefault();
    const checked = foresee(() => this.#foresee(this.#read("")));
    if (checked instanceof Refusal) return warn(explain(checked));
    this.answer(this.#read(""));
    await this.close();
  }

  protected override _onClose(options: DeepPartial<RenderOptions>): void {
    super._onClose(options);
    this.answer(null);
  }

  #foresee(choices: Choices): Preview | Refusal | undefined {
    return foresee(() => {
      this.prompt.check?.(choices);
      return this.prompt.preview?.(choices);
    });
  }

  #read(changed: string): Choices {
    const entries = this.form ? Object.fromEntries(new FormData(this.form)) : {};
    return (this.#choices = this.prompt.read(
      {
        ...entries,
        ...foundry.utils.expandObject(
          Object.fromEntries(Object.entries(entries).filter(([name]) => name.includes("."))),
        ),
      },
      changed,
    ));
  }

  #onInput(target: EventTarget | null): void {
    const control = elementOf(target, "input, select");
    if (!control) return;
    const read = foresee(() => this.#read(control.getAttribute("name") ?? ""));
    if (read instanceof Refusal) return warn(explain(read));
    // Redrawing a control that is being typed in would lose the caret.
    const typing = !control.matches("[type=radio], [type=checkbox], select");
    void this.render({ parts: typing ? ["preview"] : ["choices", "preview"] });
  }
}

/** Resolves to the choices, or to null if the dialog is dismissed. */
export function ask<Choices>(prompt: Prompt<Choices>): Promise<Choices | null> {
  return new Promise((resolve, reject) => {
    new PromptDialog(prompt, resolve).render({ force: true }).catch(reject);
  });
}
