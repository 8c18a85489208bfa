import { renderSandboxTemplate } from "../applications/templates.ts";
import { toElement } from "../core/html.ts";
import { pageOptions } from "../core/page-options.ts";
import { throwFault } from "../core/strict.ts";
import { asText, type Data } from "../data/plain.ts";

interface Choice {
  label: string;
  isShown: boolean;
  choose: (click: MouseEvent) => unknown;
}

/** Reads a menu entry by this generation's property names. v14 renamed all of them but `icon`. */
function readEntry(entry: Data, row: HTMLElement): Choice {
  const isV13 = pageOptions.generation < 14;
  const [label, shown = true, handler] = (
    isV13 ? ["name", "condition", "callback"] : ["label", "visible", "onClick"]
  ).map((key) => entry[key]);
  if (!label || typeof handler !== "function" || (!isV13 && "condition" in entry && !("visible" in entry)))
    throwFault(`A context menu's entry does not use the names of v${pageOptions.generation}.`);
  return {
    label: asText(label),
    isShown: Boolean(typeof shown === "function" ? Reflect.apply(shown, entry, [row]) : shown),
    choose: (click): unknown => Reflect.apply(handler, entry, isV13 ? [row] : [click, row]),
  };
}

export function closeContextMenu(): void {
  document.querySelector(".context-menu")?.remove();
}

export function openContextMenu(event: MouseEvent, row: HTMLElement, entries: Data[]): void {
  closeContextMenu();
  const choices = entries.map((entry) => readEntry(entry, row)).filter(({ isShown }) => isShown);
  if (choices.length === 0) return;
  event.preventDefault();
  const menu = document.body.appendChild(toElement(renderSandboxTemplate("context-menu", { choices })));
  for (const [index, button] of [...menu.querySelectorAll("button")].entries())
    button.addEventListener("click", (click) => void choices[index]?.choose(click));
  menu.style.left = `${event.x}px`;
  menu.style.top = `${Math.min(event.y, innerHeight - menu.offsetHeight)}px`;
}
