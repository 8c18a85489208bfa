import type { GameId } from "../../../content/games.ts";
import { Refusal, tryRule } from "../../../rules/refusal.ts";
import type { PartView } from "../cards/parts.ts";
import type { RawChoices } from "../choices.ts";
import { elementOf, inputOf } from "../elements.ts";
import { warnIfCorrected } from "../input/corrections.ts";
import { type RenderOptions, type TemplateParts, WindowMixin } from "../input/window-mixin.ts";
import { explainRefusal, runOrWarn, warn } from "../text/notices.ts";
import { componentsLoaded, templatePath } from "../text/templates.ts";
import { t } from "../text/translate.ts";
import { action } from "../window-actions.ts";
import { type OddsContext, oddsContext, type OddsView } from "./odds.ts";

const { ApplicationV2 } = foundry.applications.api;

/** One die of a preview, as `components/die` draws it. */
export interface PreviewDie {
  readonly sides: number;
  /** Only for a die that has been rolled already. */
  readonly face?: number;
  /** What added the die to the roll, which gives it its colour. */
  readonly source?: string;
}

/** What a dialog shows under its form: the result of the current choices. Whatever does not apply is left out. */
export interface Preview {
  readonly summary?: string;
  readonly dice?: readonly PreviewDie[];
  readonly parts?: readonly PartView[];
  readonly lines?: readonly string[];
  /** What the rules object to and a table may overrule. */
  readonly warnings?: readonly string[];
}

type Revised<Choices> = Choices | null | Promise<Choices | null>;

/** Describes a dialog. `Choices` is what the user decides in it, and `Form` is the context of its template. */
export interface Prompt<Choices, Form> {
  readonly game: GameId | null;
  readonly title: string;
  readonly template: string;
  readonly button?: string;
  readonly width?: number;
  readonly initial: Choices;
  /** Reads the form into legal choices. `changed` names the control that was just used. */
  read(raw: RawChoices, changed: string | null): Choices;
  form(choices: Choices): Form;
  /** May throw a Refusal, which is shown in its place and keeps the dialog open. */
  preview?(choices: Choices): Preview;
  /** Throws a Refusal for choices that cannot be submitted, in a dialog that has no preview. */
  check?(choices: Choices): void;
  odds?(choices: Choices): OddsView | null;
  /** What its own buttons do, by their `data-action`. Each gives the new choices, or null to leave them. */
  readonly actions?: Readonly<Record<string, (choices: Choices, data: DOMStringMap) => Revised<Choices>>>;
  /** The same for a file that is picked in it. */
  load?(file: File): Revised<Choices>;
}

/** What `dialogs/preview` and `dialogs/footer` read. A prompt's own template gets `rootId` too. */
interface PromptContext {
  readonly rootId: string;
  readonly button: string;
  readonly preview: Preview | null;
  /** Why the current choices cannot be submitted. */
  readonly refusal: string | null;
  readonly odds: OddsContext | null;
}

/** In a closed menu each arrow or letter picks an entry. One that acts on a pick opens instead, and waits for Enter. */
function openMenuFirst(event: KeyboardEvent): void {
  // The selector says which kind of element it is.
  const menu = elementOf(event.target, "select[data-opens-first]") as HTMLSelectElement | null;
  if (!menu || event.ctrlKey || event.metaKey || !/^(.|Arrow\w+|Home|End|Page\w+)$/.test(event.key)) return;
  event.preventDefault();
  menu.showPicker();
}

export class PromptDialog<Choices, Form> extends WindowMixin(ApplicationV2)<object> {
  static override DEFAULT_OPTIONS = {
    tag: "form",
    classes: ["triptych", "triptych-dialog"],
    form: { closeOnSubmit: false },
  };

  #choices: Choices;
  /** A roll's dice and costs follow its actors, which others may change while it is open. */
  readonly #redrawPreview = (): void => void this.render({ parts: ["preview"] });

  constructor(
    private readonly prompt: Prompt<Choices, Form>,
    private readonly answer: (choices: Choices | null) => void,
  ) {
    const classes = prompt.odds ? ["t-roll-dialog"] : [];
    const actions = Object.entries(prompt.actions ?? {}).map(([name, run]) => {
      const revise = (dialog: PromptDialog<Choices, Form>, data: DOMStringMap): Promise<void> =>
        dialog.#revise(() => run(dialog.#read(null), data));
      return [name, action(revise)] as const;
    });
    super({
      classes,
      actions: Object.fromEntries(actions),
      window: { title: prompt.title },
      position: { width: prompt.width ?? 460 },
    });
    this.#choices = prompt.initial;
  }

  protected override _configureRenderParts(): TemplateParts {
    return {
      choices: { template: templatePath(this.prompt.template), scrollable: ["", ".t-scrolls"] },
      preview: { template: templatePath("dialogs/preview") },
      footer: { template: templatePath("dialogs/footer") },
    };
  }

  protected override async _prepareContext(): Promise<Form & PromptContext> {
    await componentsLoaded();
    const preview = this.#tryPreview(this.#choices);
    const odds = game.settings.get("triptych", "odds") && tryRule(() => this.prompt.odds?.(this.#choices));
    return {
      ...this.prompt.form(this.#choices),
      rootId: this.id,
      button: this.prompt.button ?? t("Dialog.roll"),
      preview: preview instanceof Refusal ? null : preview,
      refusal: preview instanceof Refusal ? explainRefusal(preview) : null,
      odds: odds && !(odds instanceof Refusal) ? oddsContext(odds) : null,
    };
  }

  protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
    await super._onFirstRender(context, options);
    const { element } = this;
    element.dataset.game = this.prompt.game ?? "none";
    // `read` corrects a number that is out of range, so the browser must not block the submit.
    element.toggleAttribute("novalidate", true);
    element.addEventListener("input", ({ target }) => this.#onInput(target));
    element.addEventListener("change", ({ target }) => void this.#onChange(target));
    element.addEventListener("keydown", openMenuFirst);
    // An opened fold makes the window taller. Its event does not bubble.
    element.addEventListener("toggle", () => this.rendered && this.setPosition({ height: "auto" }), { capture: true });
    if (this.prompt.odds) Hooks.on("updateActor", this.#redrawPreview);
    element.querySelector<HTMLElement>("[autofocus], [type=submit]")?.focus();
  }

  protected override async _onRender(context: object, options: RenderOptions): Promise<void> {
    await super._onRender(context, options);
    // A choice can add controls, and a game's type is taller than Foundry's. The window must still end on the screen.
    this.setPosition({ height: "auto" });
  }

  protected override async _onSubmitForm(_config: unknown, event: Event): Promise<void> {
    event.preventDefault();
    const checked = tryRule(() => this.#tryPreview(this.#read(null)));
    if (checked instanceof Refusal) return warn(explainRefusal(checked));
    this.answer(this.#choices);
    await this.close();
  }

  protected override _onClose(options: RenderOptions): void {
    super._onClose(options);
    Hooks.off("updateActor", this.#redrawPreview);
    this.answer(null);
  }

  #tryPreview(choices: Choices): Preview | Refusal | null {
    return tryRule(() => {
      this.prompt.check?.(choices);
      return this.prompt.preview?.(choices) ?? null;
    });
  }

  #read(changed: string | null): Choices {
    const entries = this.form ? Object.fromEntries(new FormData(this.form)) : {};
    // A control named "targets.0" can be read under that name, or as part of the group `targets`.
    const dotted = Object.entries(entries).filter(([name]) => name.includes("."));
    const groups = foundry.utils.expandObject(Object.fromEntries(dotted));
    this.#choices = this.prompt.read({ ...entries, ...groups }, changed);
    return this.#choices;
  }

  async #revise(work: () => Revised<Choices>): Promise<void> {
    const revised = await runOrWarn(work);
    if (revised !== null) this.#choices = revised;
    if (this.rendered) await this.render({ parts: ["choices", "preview"] });
    else if (revised !== null) warn(t("Dialog.closedMeanwhile", { title: this.prompt.title }));
  }

  #onInput(target: EventTarget | null): void {
    const control = elementOf(target, "input, select");
    if (!control) return;
    const read = tryRule(() => this.#read(control.getAttribute("name")));
    if (read instanceof Refusal) return warn(explainRefusal(read));
    // Text and files change no other control, and a redraw would drop the file or an open list of suggestions.
    void this.render({ parts: control.matches("[type=text], [type=file]") ? ["preview"] : ["choices", "preview"] });
  }

  /** Once a number has been typed, its field shows the legal one that it is read as. */
  async #onChange(target: EventTarget | null): Promise<void> {
    const file = inputOf(elementOf(target, "[type=file]"))?.files?.[0];
    if (file && this.prompt.load) return this.#revise(() => this.prompt.load?.(file) ?? null);
    const input = inputOf(elementOf(target, "[type=number]"));
    if (!input || input.value === "") return;
    const { form } = this;
    await this.render({ parts: ["choices"] });
    warnIfCorrected(input, input.value, inputOf(form?.elements.namedItem(input.name))?.value);
  }
}

/** Resolves to the choices, or to null if the dialog is dismissed. */
export function ask<Choices, Form>(prompt: Prompt<Choices, Form>): Promise<Choices | null> {
  return new Promise((resolve, reject) => {
    new PromptDialog(prompt, resolve).render({ force: true }).catch(reject);
  });
}
