// Compiling templates is the slowest part of a tab's first renders, so the server does it once for all tabs.
import { readdir, readFile } from "node:fs/promises";
import { basename } from "node:path";
import Handlebars from "handlebars";

const own = new URL("../templates/", import.meta.url);

/** Compiles a template to JavaScript source. A template with a syntax error throws only when a page loads it. */
export function precompile(source: Uint8Array): string {
  try {
    // The types call the result a specification, but it is the text of one.
    return Handlebars.precompile(new TextDecoder().decode(source), { preventIndent: true }) as string;
  } catch (error) {
    return `(() => { throw new Error(${JSON.stringify(String(error))}); })()`;
  }
}

/** The sandbox's own templates, by name. */
export async function precompileSandboxTemplates(): Promise<Record<string, string>> {
  const templates: Record<string, string> = {};
  for (const file of await readdir(own))
    templates[basename(file, ".hbs")] = precompile(await readFile(new URL(file, own)));
  return templates;
}
