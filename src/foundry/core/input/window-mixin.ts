import type { DeepPartial } from "@league-of-foundry-developers/foundry-vtt-types/utils";
import { focusSettled } from "./focus.ts";
import { graft } from "./graft.ts";
import { Handover, watchInput } from "./handover.ts";

const { HandlebarsApplicationMixin } = foundry.applications.api;
type BaseClass = foundry.applications.api.HandlebarsApplicationMixin.BaseClass;
type Mix<Base extends BaseClass> = foundry.applications.api.HandlebarsApplicationMixin.Mix<Base>;
export type RenderOptions = DeepPartial<foundry.applications.api.HandlebarsApplicationMixin.ApplicationV2RenderOptions>;
export type TemplateParts = Record<string, foundry.applications.api.HandlebarsApplicationMixin.HandlebarsTemplatePart>;
type ClosingOptions = DeepPartial<foundry.applications.api.ApplicationV2.ClosingOptions>;

/** Foundry's `HandlebarsApplicationMixin`, for a window whose redraws do not disturb its user. */
export function WindowMixin<Base extends BaseClass>(base: Base): Mix<Base> {
  // The checker cannot extend a generic mix. The class adds no member, so its type is that of Foundry's mix.
  const Application = base as unknown as typeof foundry.applications.api.ApplicationV2;

  class TriptychWindow extends HandlebarsApplicationMixin(Application)<object> {
    /** Sends what is being typed, since a field or an open editor may report no change as it leaves the page. */
    override close(options?: ClosingOptions): Promise<this> {
      if (this.rendered) {
        this.element.querySelector<HTMLElement>("input:focus")?.blur();
        for (const editor of this.element.querySelectorAll("prose-mirror[open]"))
          editor.dispatchEvent(new Event("change", { bubbles: true, cancelable: true }));
      }
      return super.close(options);
    }

    protected override async _onFirstRender(context: object, options: RenderOptions): Promise<void> {
      await super._onFirstRender(context, options);
      watchInput(this.element);
    }

    protected override async _renderHTML(
      context: object,
      options: RenderOptions,
    ): Promise<Record<string, HTMLElement>> {
      await focusSettled();
      // The types lose the result in the mix.
      return super._renderHTML(context, options) as Promise<Record<string, HTMLElement>>;
    }

    protected override _replaceHTML(
      parts: Record<string, HTMLElement>,
      content: HTMLElement,
      options: RenderOptions,
    ): void {
      for (const [id, next] of Object.entries(parts)) {
        const prior = content.querySelector<HTMLElement>(`[data-application-part="${id}"]`);
        const handover = prior && new Handover(prior, next);
        if (prior && handover?.kept.size) graft(prior, next, handover.kept);
        else super._replaceHTML({ [id]: next }, content, options);
        handover?.finish(prior?.isConnected ? prior : next);
      }
    }
  }
  return TriptychWindow as unknown as Mix<Base>;
}
