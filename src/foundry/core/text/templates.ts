import { systemPath } from "../../../content/paths.ts";
import type { TextKey, TextValues } from "../../../rules/text-key.ts";
import { signed, t } from "./translate.ts";

/** The files in `templates/components`. Each is registered as the partial `triptych-<name>`. */
const COMPONENTS = [
  "actions-left",
  "amounts",
  "battle-map",
  "card",
  "card-changes",
  "card-targets",
  "chart",
  "choice",
  "copies",
  "counter",
  "counter-list",
  "die",
  "effect-fields",
  "effect-list",
  "energy",
  "field",
  "glyph",
  "guide-header",
  "health",
  "investment",
  "invitation",
  "item-chips",
  "item-face",
  "item-list",
  "item-select",
  "lab-games",
  "lab-menu",
  "lab-run",
  "member",
  "map-token",
  "meter",
  "parts",
  "pips",
  "pool-die",
  "print-boxes",
  "problems",
  "report",
  "skill-fields",
  "soul-paper",
  "tactics",
  "steps",
  "target-picker",
  "text-field",
  "turn",
];

let loading: Promise<unknown> | undefined;

export function templatePath(name: string): string {
  return systemPath(`templates/${name}.hbs`);
}

/** Loads the partials once. Foundry does not await start-up hooks, so whatever renders must await this. */
export function componentsLoaded(): Promise<unknown> {
  const paths = COMPONENTS.map((name) => [`triptych-${name}`, templatePath(`components/${name}`)] as const);
  return (loading ??= foundry.applications.handlebars.loadTemplates(Object.fromEntries(paths)));
}

export async function renderTemplate(name: string, context: Record<string, unknown>): Promise<string> {
  await componentsLoaded();
  return foundry.applications.handlebars.renderTemplate(templatePath(name), context);
}

export function registerHelpers(): void {
  Handlebars.registerHelper({
    "triptych-t": (key: TextKey, { hash }: { hash: TextValues }) => t(key, hash),
    "triptych-signed": signed,
  });
}
