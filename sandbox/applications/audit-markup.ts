import { i18n } from "../core/i18n.ts";
import { reportFault } from "../core/strict.ts";

/** Reports nested forms, buttons with no type, duplicate input names and untranslated tooltips as faults. */
export function auditMarkup(root: HTMLElement, where: string): void {
  if (root.querySelector("form form")) reportFault(`${where} has a form inside a form.`);
  for (const button of root.querySelectorAll("button:not([type])")) {
    reportFault(`${where} has a button with no type, which submits: ${button.outerHTML.slice(0, 120)}`);
  }
  const controls = root.querySelectorAll(":is(input:not([type=radio]), select, textarea, prose-mirror)[name]:enabled");
  const names = [...controls].map((control) => control.getAttribute("name"));
  for (const name of names.filter((each, index) => names.indexOf(each) !== index)) {
    reportFault(`${where} has two inputs named "${name}", which submit as an array.`);
  }
  for (const { dataset } of root.querySelectorAll<HTMLElement>("[data-tooltip]")) i18n.localize(dataset.tooltip ?? "");
}
