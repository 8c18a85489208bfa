import type { Data } from "../data/plain.ts";
import { ProseMirrorElement } from "./prose-mirror.ts";

type Control = HTMLInputElement | HTMLSelectElement | HTMLTextAreaElement | ProseMirrorElement;

function isControl(element: Element): element is Control {
  return [HTMLInputElement, HTMLSelectElement, HTMLTextAreaElement, ProseMirrorElement].some(
    (kind) => element instanceof kind,
  );
}

function cast(value: string, type: string | undefined): unknown {
  if (type === "Boolean") return value === "true";
  if (type !== "Number") return value;
  return value === "" ? null : Number(value);
}

function controlValue(control: Control): unknown {
  const { dtype } = control.dataset;
  if (control instanceof HTMLSelectElement && control.multiple) {
    return [...control.selectedOptions].map(({ value }) => cast(value, dtype));
  }
  if (!(control instanceof HTMLInputElement)) return cast(control.value, dtype);
  if (control.type === "checkbox" && !control.hasAttribute("value")) return control.checked;
  if (["checkbox", "radio"].includes(control.type) && !control.checked) return null;
  return cast(control.value, dtype ?? (["number", "range"].includes(control.type) ? "Number" : undefined));
}

/** The values of all of a form's enabled, named controls, not only of the one that changed. */
export class FormDataExtended {
  /** The values by control name. Dotted names are not expanded. */
  readonly object: Data = {};

  constructor(form: HTMLFormElement) {
    const controls = [...form.elements]
      .filter(isControl)
      .filter((control) => control.name && control.matches(":enabled"));
    for (const control of controls) {
      const values = controls.filter(({ name }) => name === control.name).map(controlValue);
      if (control.matches("[type=radio]")) this.object[control.name] = values.find((value) => value !== null) ?? null;
      else this.object[control.name] = values.length > 1 ? values : values[0];
    }
  }
}
