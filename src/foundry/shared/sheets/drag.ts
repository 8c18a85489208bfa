// Dragging our own controls. Foundry handles the rows of items.
import { elementOf } from "../../core/elements.ts";

/** What a dragged control carries. `type` tells the receiver what else to expect. */
export interface DragData {
  readonly type: string;
}

export interface DocumentDrag extends DragData {
  readonly uuid: string;
}

/** What a control that names an actor or an item carries. */
export function documentDrag({ action, uuid }: DOMStringMap): DocumentDrag | null {
  return uuid ? { type: action === "openActor" ? "Actor" : "Item", uuid } : null;
}

/** `dataOf` is given the `data-` attributes of a control under `root` whose drag starts. */
export function watchDrags(root: HTMLElement, dataOf: (control: DOMStringMap) => DragData | null): void {
  root.addEventListener("dragstart", ({ target, dataTransfer }) => {
    const control = elementOf(target, "[data-action]");
    const data = control && dataOf(control.dataset);
    if (data) dataTransfer?.setData("text/plain", JSON.stringify(data));
  });
}
