import { elementOf } from "../../core/elements.ts";

/** Foundry disables the buttons of a sheet that cannot be edited, so read-only controls are links, which need keys. */
export function pressLinksByKey(root: HTMLElement): void {
  root.addEventListener("keydown", (event) => {
    const target = elementOf(event.target, "[role=button]");
    if (!target || (event.key !== "Enter" && event.key !== " ")) return;
    event.preventDefault();
    event.stopPropagation();
    target.click();
  });
}
