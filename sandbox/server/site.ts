// The sandbox needs no server but one that hands out files. These are the files.
import type { Package } from "../core/package-types.ts";
import { bundlePage } from "./bundle.ts";
import { trackImports } from "./imports.ts";
import type { Release } from "./release.ts";
import { precompile, precompileSandboxTemplates } from "./templates.ts";

function describe({ manifest, packs }: Release): Package {
  return { manifest, packs };
}

/** An object of functions, as source. Each gives one precompiled template. */
function templateTable(templates: Record<string, string>): string {
  return `{${Object.entries(templates)
    .map(([key, code]) => `${JSON.stringify(key)}: () => (${code})`)
    .join(",\n")}}`;
}

/** Data as source. A browser reads JSON faster than a literal. */
function dataSource(data: unknown): string {
  return `JSON.parse(${JSON.stringify(JSON.stringify(data))})`;
}

/** The page and the packages that it runs, by their paths. Every address in them is relative. */
export async function siteFiles(system: Release, modules: Release[] = []): Promise<Map<string, string | Uint8Array>> {
  const files = await bundlePage();
  const own = await precompileSandboxTemplates();
  const shipped: Record<string, string> = {};
  for (const release of [system, ...modules]) {
    const folder = `${release === system ? "systems" : "modules"}/${release.manifest.id}/`;
    for (const [path, body] of release.files) {
      files.set(folder + path, /\.m?js$/.test(path) ? trackImports(body) : body);
      if (/\.(hbs|html)$/.test(path)) shipped[folder + path] = precompile(body);
    }
  }
  // The `ServedRelease` is a script, which a browser compiles once for all of its tabs.
  const script = `export const system = ${dataSource(describe(system))};
export const modules = ${dataSource(modules.map(describe))};
export const templates = { own: ${templateTable(own)}, shipped: ${templateTable(shipped)} };`;
  return files.set("release.js", script);
}
