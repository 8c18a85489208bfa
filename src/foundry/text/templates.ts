import { systemPath } from "../../content/paths.ts";
import { signed, t, type Values } from "./translate.ts";

const COMPONENTS = [
  "card",
  "card-targets",
  "chart",
  "choice",
  "copies",
  "die",
  "effect-fields",
  "field",
  "glyph",
  "guide-header",
  "investment",
  "invitation",
  "item-face",
  "item-list",
  "meter",
  "parts",
  "pips",
  "pool-die",
  "report",
  "shelf",
  "skill-fields",
  "target-picker",
  "text-field",
  "turn",
];

let loading: Promise<unknown> | undefined;

export function template(name: string): string {
  return systemPath(`templates/${name}.hbs`);
}

/** Start-up hooks are not awaited, so whatever renders waits for this. */
export function componentsLoaded(): Promise<unknown> {
  const paths = COMPONENTS.map((name) => [`triptych-${name}`, template(`components/${name}`)] as const);
  return (loading ??= foundry.applications.handlebars.loadTemplates(Object.fromEntries(paths)));
}

export async function renderTemplate(name: string, context: Record<string, unknown>): Promise<string> {
  await componentsLoaded();
  return foundry.applications.handlebars.renderTemplate(template(name), context);
}

export function registerHelpers(): void {
  Handlebars.registerHelper({
    "triptych-t": (key: unknown, { hash }: { hash: Values }) => t(String(key), hash),
    "triptych-signed": signed,
  });
}
