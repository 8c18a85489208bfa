import { toElement } from "../core/html.ts";
import { throwFault } from "../core/strict.ts";
import type { Data } from "../data/plain.ts";
import { deepClone } from "../data/utils.ts";
import type { ApplicationV2, RenderOptions } from "./application.ts";
import { loadTemplates, renderTemplate } from "./templates.ts";

interface Part {
  template: string;
  templates?: string[];
  classes?: string[];
  /** Selectors within the part. An empty one means the part itself. */
  scrollable?: string[];
}

interface PartState {
  focus?: string | undefined;
  scrollPositions?: [selector: string, top: number, left: number][];
}

function findInPart(part: HTMLElement, selector: string): HTMLElement | null {
  return selector ? part.querySelector(selector) : part;
}

/** A selector for the focused element, so that focus can be restored. Undefined if it has no id or name. */
function focusSelector(part: HTMLElement): string | undefined {
  const focused = part.querySelector(":focus");
  const name = focused?.getAttribute("name");
  if (focused?.id) return `#${CSS.escape(focused.id)}`;
  return name ? `${focused?.tagName}[name="${name}"]` : undefined;
}

/** Draws an application in parts. Each is replaced whole, and loses its listeners and whatever was typed in it. */
export function HandlebarsApplicationMixin(Base: typeof ApplicationV2): typeof ApplicationV2 {
  return class HandlebarsApplication extends Base {
    static PARTS: Record<string, Part> = {};

    declare ["constructor"]: typeof HandlebarsApplication;
    #parts: Record<string, Part> = {};

    protected override _configureRenderOptions(options: RenderOptions): void {
      super._configureRenderOptions(options);
      this.#parts = this._configureRenderParts(options);
      options.parts ??= Object.keys(this.#parts);
    }

    protected _configureRenderParts(_options: RenderOptions): Record<string, Part> {
      return deepClone(this.constructor.PARTS);
    }

    /** Every part is given the same context object. */
    protected async _preparePartContext(partId: string, context: Data, _options: RenderOptions): Promise<Data> {
      return Object.assign(context, { partId: `${this.id}-${partId}` });
    }

    protected override async _renderHTML(context: Data, options: RenderOptions): Promise<Record<string, HTMLElement>> {
      const parts = (options.parts ?? []).map((id) => ({
        id,
        ...(this.#parts[id] ?? throwFault(`${this.constructor.name} has no part "${id}".`)),
      }));
      await loadTemplates(parts.flatMap(({ template, templates = [] }) => [template, ...templates]));
      const elements: Record<string, HTMLElement> = {};
      for (const { id, template, classes = [] } of parts) {
        const html = await renderTemplate(template, await this._preparePartContext(id, context, options));
        const element = toElement(html, `Template part "${id}"`);
        element.dataset.applicationPart = id;
        element.classList.add(...classes);
        elements[id] = element;
      }
      return elements;
    }

    /**
     * Replaces the parts that were rendered. Any other part stays in the window, even if it is no longer configured.
     */
    protected override _replaceHTML(elements: Record<string, HTMLElement>, content: HTMLElement): void {
      for (const [id, element] of Object.entries(elements)) {
        const prior = content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        if (!prior) {
          content.append(element);
          continue;
        }
        const state: PartState = {};
        this._preSyncPartState(id, element, prior, state);
        prior.replaceWith(element);
        this._syncPartState(id, element, prior, state);
      }
    }

    protected _preSyncPartState(id: string, _element: HTMLElement, prior: HTMLElement, state: PartState): void {
      state.focus = focusSelector(prior);
      state.scrollPositions = (this.#parts[id]?.scrollable ?? []).map((selector) => {
        const { scrollTop = 0, scrollLeft = 0 } = findInPart(prior, selector) ?? {};
        return [selector, scrollTop, scrollLeft];
      });
    }

    protected _syncPartState(_id: string, element: HTMLElement, _prior: HTMLElement, state: PartState): void {
      if (state.focus) findInPart(element, state.focus)?.focus();
      for (const [selector, top, left] of state.scrollPositions ?? [])
        // A new element starts at 0, unless focus has moved it.
        if (top || left || state.focus) findInPart(element, selector)?.scrollTo({ top, left });
    }
  };
}
