import { elementOf } from "../elements.ts";

/** Shows our tooltips on keyboard focus, as Foundry does only on hover. Does nothing during a tour. */
export function showTooltipsOnFocus(): void {
  let shown = false;
  document.addEventListener("focusin", ({ target }) => {
    const anchor = elementOf(target, ".triptych :focus-visible:not([type=text], [type=number])")?.closest<HTMLElement>(
      "[data-tooltip-text]",
    );
    const text = !foundry.nue.Tour.tourInProgress && anchor?.dataset.tooltipText;
    shown = Boolean(text);
    if (text) game.tooltip.activate(anchor, { text });
  });
  document.addEventListener("focusout", () => {
    if (shown && !foundry.nue.Tour.tourInProgress) game.tooltip.deactivate();
    shown = false;
  });
}
