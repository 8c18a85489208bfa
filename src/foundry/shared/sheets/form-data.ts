// Decides what a sheet saves when its form is submitted.
import type { Fields } from "../../../content/fields.ts";
import { elementOf } from "../../core/elements.ts";

interface ChangedControl {
  readonly name: string;
  readonly mayBeBlank: boolean;
}

/**
 * Keeps only the value of the control that changed, since the rest may be stale by the time that they are stored.
 * Drops a blank name, and a number that was cleared or typed as letters unless it may be blank.
 */
export function valuesToSave(values: Fields, changed: ChangedControl | null): Fields {
  const kept = Object.entries(values).filter(([name, value]) => {
    if (changed && name !== changed.name) return false;
    if (name === "name") return typeof value === "string" && value.trim() !== "";
    return value === null ? Boolean(changed?.mayBeBlank) : !Number.isNaN(value);
  });
  return Object.fromEntries(kept);
}

/** Applies `valuesToSave` to the result of Foundry's `_processFormData`. */
export function changedInput(event: Event | null, submitted: object): Fields {
  const control = event?.type === "change" ? elementOf(event.target, "[name]") : null;
  const name = control?.getAttribute("name");
  const changed = control && name ? { name, mayBeBlank: control.hasAttribute("data-blank") } : null;
  const values = valuesToSave({ ...foundry.utils.flattenObject(submitted) }, changed);
  return { ...foundry.utils.expandObject(values) };
}
