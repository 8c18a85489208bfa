import Handlebars from "handlebars/runtime";
import { sleep, track } from "../core/activity.ts";
import { templates } from "../core/release.ts";
import { session } from "../core/session.ts";
import { refuse } from "../core/strict.ts";

type Template = Handlebars.TemplateDelegate<object>;

const own = new Map<string, Template>();
const fetched = new Map<string, Promise<Template>>();

/** Unlike stock Handlebars, Foundry lets a template read getters. */
const RUNTIME = { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true };

function revive(precompiled: string): Template {
  // oxlint-disable-next-line no-eval -- The server compiled this, and Handlebars would have run the same text itself.
  return Handlebars.template<object>(globalThis.eval(`(${precompiled})`) as object);
}

/** Draws one of the sandbox's own templates, which a system cannot reach. */
export function markup(name: string, context: object): string {
  const template = own.get(name) ?? revive(templates.own[name] ?? refuse(`The sandbox has no template "${name}".`));
  own.set(name, template);
  return template(context, RUNTIME);
}

async function fetchTemplate(path: string): Promise<Template> {
  if (!/\.(hbs|html)$/.test(path)) refuse(`The template ${path} must be an .hbs or .html file.`);
  // Foundry asks its server for each, so one that nobody waits for comes late.
  await sleep(session.delay);
  return revive(templates.shipped[path] ?? refuse(`The template ${path} is not in the release.`));
}

/** A template is a partial too, but only once it has loaded. */
async function getTemplate(path: string, name = path): Promise<Template> {
  const loading = fetched.get(path) ?? track(fetchTemplate(path));
  fetched.set(path, loading);
  const template = await loading;
  Handlebars.registerPartial(name, template);
  return template;
}

export function loadTemplates(paths: string[] | Record<string, string>): Promise<Template[]> {
  if (Array.isArray(paths)) return Promise.all(paths.map((path) => getTemplate(path)));
  return Promise.all(Object.entries(paths).map(([name, path]) => getTemplate(path, name)));
}

export async function renderTemplate(path: string, context: object = {}): Promise<string> {
  return path === "templates/dice/roll.hbs" ? markup("roll", context) : (await getTemplate(path))(context, RUNTIME);
}
