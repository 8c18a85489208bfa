// Foundry's Handlebars helpers. A template gets no others, unless its system registers them.
import Handlebars from "handlebars/runtime";
import { i18n } from "../core/i18n.ts";
import { type Data, isPlain } from "../data/plain.ts";
import { renderSandboxTemplate } from "./templates.ts";

interface HelperOptions {
  hash: Data;
}

function localize(key: unknown, { hash }: HelperOptions): string {
  return Object.keys(hash).length > 0 ? i18n.format(String(key), hash) : i18n.localize(String(key));
}

/**
 * Renders `<option>` elements from labels keyed by value, or a list of objects. A list of strings uses its indices as
 * values.
 */
function selectOptions(choices: object, { hash }: HelperOptions): Handlebars.SafeString {
  const { selected, blank, valueAttr = "value", labelAttr = "label" } = hash;
  const chosen = [selected].flat().map(String);
  const entries: [string, unknown][] = Object.entries(choices);
  const options = entries.map(([key, choice]) => {
    const value: unknown = isPlain(choice) ? choice[String(valueAttr)] : key;
    const label = String(isPlain(choice) ? choice[String(labelAttr)] : choice);
    return { value, label: hash.localize ? i18n.localize(label) : label, selected: chosen.includes(String(value)) };
  });
  if (typeof blank === "string")
    options.unshift({ value: "", label: hash.localize ? i18n.localize(blank) : blank, selected: false });
  return new Handlebars.SafeString(renderSandboxTemplate("options", { options }));
}

export function registerHelpers(): void {
  // Handlebars passes its own options as the last argument of every call.
  Handlebars.registerHelper({
    localize,
    selectOptions,
    checked: (value: unknown) => (value ? "checked" : ""),
    disabled: (value: unknown) => (value ? "disabled" : ""),
    concat: (...values: unknown[]) => new Handlebars.SafeString(values.slice(0, -1).join("")),
    ifThen: (test: unknown, yes: unknown, no: unknown) => (test ? yes : no),
    eq: (a: unknown, b: unknown) => a === b,
    ne: (a: unknown, b: unknown) => a !== b,
    lt: (a: number, b: number) => a < b,
    gt: (a: number, b: number) => a > b,
    gte: (a: number, b: number) => a >= b,
    not: (value: unknown) => !value,
    and: (...values: unknown[]) => values.slice(0, -1).every(Boolean),
    or: (...values: unknown[]) => values.slice(0, -1).some(Boolean),
  });
}
