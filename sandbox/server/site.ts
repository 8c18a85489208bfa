// The sandbox needs no server but one that hands out files. These are the files.
import type { Package, ServedRelease } from "../core/package-types.ts";
import { bundlePage } from "./bundle.ts";
import { trackImports } from "./imports.ts";
import type { Release } from "./release.ts";
import { precompile, precompileSandboxTemplates } from "./templates.ts";

function describe({ manifest, packs }: Release): Package {
  return { manifest, packs };
}

/** The page and the packages that it runs, by their paths. Every address in them is relative. */
export async function siteFiles(system: Release, modules: Release[] = []): Promise<Map<string, string | Uint8Array>> {
  const files = await bundlePage();
  const templates: ServedRelease["templates"] = { own: await precompileSandboxTemplates(), shipped: {} };
  for (const release of [system, ...modules]) {
    const folder = `${release === system ? "systems" : "modules"}/${release.manifest.id}/`;
    for (const [path, body] of release.files) {
      files.set(folder + path, /\.m?js$/.test(path) ? trackImports(body) : body);
      if (/\.(hbs|html)$/.test(path)) templates.shipped[folder + path] = precompile(body);
    }
  }
  const served: ServedRelease = { system: describe(system), modules: modules.map(describe), templates };
  return files.set("release.json", JSON.stringify(served));
}
