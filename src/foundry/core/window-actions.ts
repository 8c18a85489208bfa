// Handlers for Foundry's `actions`, which act once at a time and show a refusal as a notice.
import { actOnce } from "./double-click.ts";
import { runOrWarn } from "./text/notices.ts";

/** What a control does, given its window, its `data-` attributes and the click. */
type Run<Window> = (window: Window, data: DOMStringMap, event: PointerEvent) => unknown;
export type ClickAction<Window> = (this: Window, event: PointerEvent, target: HTMLElement) => void;

export function action<Window>(run: Run<Window>): ClickAction<Window> {
  return function (event, control) {
    void actOnce(control, () => runOrWarn(() => run(this, control.dataset, event)));
  };
}

/** For a sheet's controls that change something. Foundry disables buttons for those who cannot edit, but not links. */
export function ownerAction<Sheet extends { readonly isEditable: boolean }>(run: Run<Sheet>): ClickAction<Sheet> {
  return action((sheet, data, event) => sheet.isEditable && run(sheet, data, event));
}
