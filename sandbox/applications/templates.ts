import Handlebars from "handlebars/runtime";
import { sleep, trackWork } from "../core/activity.ts";
import { pageOptions } from "../core/page-options.ts";
import { templates } from "../core/release.ts";
import { throwFault } from "../core/strict.ts";

type Template = Handlebars.TemplateDelegate<object>;

const sandboxTemplates = new Map<string, Template>();
const fetched = new Map<string, Promise<Template>>();

/** Unlike stock Handlebars, Foundry lets a template read getters. */
const RUNTIME_OPTIONS = { allowProtoMethodsByDefault: true, allowProtoPropertiesByDefault: true };

function evaluateTemplate(precompiled: () => object): Template {
  return Handlebars.template<object>(precompiled());
}

/** Draws one of the sandbox's own templates, which a system cannot reach. */
export function renderSandboxTemplate(name: string, context: object): string {
  const template =
    sandboxTemplates.get(name) ??
    evaluateTemplate(templates.own[name] ?? throwFault(`The sandbox has no template "${name}".`));
  sandboxTemplates.set(name, template);
  return template(context, RUNTIME_OPTIONS);
}

async function fetchTemplate(path: string): Promise<Template> {
  if (!/\.(hbs|html)$/.test(path)) throwFault(`The template ${path} must be an .hbs or .html file.`);
  // Foundry fetches each template from its server, so loading takes a network delay.
  await sleep(pageOptions.delay);
  return evaluateTemplate(templates.shipped[path] ?? throwFault(`The template ${path} is not in the release.`));
}

/** Loads a template once, and then registers it as a partial. */
async function getTemplate(path: string, name = path): Promise<Template> {
  const loading = fetched.get(path) ?? trackWork(fetchTemplate(path));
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
  return path === "templates/dice/roll.hbs"
    ? renderSandboxTemplate("roll", context)
    : (await getTemplate(path))(context, RUNTIME_OPTIONS);
}
