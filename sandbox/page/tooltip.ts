import { cleanHTML, closestToTarget, requireElement } from "../core/html.ts";
import { i18n } from "../core/i18n.ts";

const GAP = 6;

/** `game.tooltip`. As in Foundry, hovering shows a tooltip and keyboard focus does not. */
export const tooltip = {
  activate(anchor: HTMLElement, { text = anchor.dataset.tooltipText }: { text?: string } = {}): void {
    const element = requireElement("#tooltip");
    const html = anchor.dataset.tooltip;
    if (html && !text) element.innerHTML = cleanHTML(i18n.localize(html));
    else element.textContent = text || anchor.ariaLabel;
    if (!element.textContent) return;
    element.showPopover();
    const { left, width, top, bottom } = anchor.getBoundingClientRect();
    const { offsetWidth, offsetHeight } = element;
    const centred = left + (width - offsetWidth) / 2;
    element.style.left = `${Math.max(GAP, Math.min(centred, innerWidth - offsetWidth - GAP))}px`;
    element.style.top = `${bottom + GAP + offsetHeight < innerHeight ? bottom + GAP : top - GAP - offsetHeight}px`;
  },

  deactivate(): void {
    requireElement("#tooltip").hidePopover();
  },
};

export function startTooltips(): void {
  document.addEventListener("pointerdown", () => tooltip.deactivate());
  document.addEventListener("pointerover", (event) => {
    tooltip.deactivate();
    const anchor = closestToTarget(event, "[data-tooltip], [data-tooltip-text]");
    if (anchor) tooltip.activate(anchor);
  });
}
