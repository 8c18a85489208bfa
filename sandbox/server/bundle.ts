import { readFile } from "node:fs/promises";
import { fileURLToPath } from "node:url";
import { build } from "vite";

const page = new URL("../page/", import.meta.url);

/** The pictures that Foundry gives to a document without one. A placeholder stands for them all. */
const DEFAULT_ICONS = ["mystery-man", "item-bag", "skull", "aura", "dice-target", "book", "d20-grey", "d20-black"];

/** The sandbox's own files, by their paths. Nothing is written to disk. */
export async function bundlePage(): Promise<Map<string, string | Uint8Array>> {
  const result = await build({
    configFile: false,
    root: fileURLToPath(page),
    publicDir: false,
    logLevel: "warn",
    build: {
      write: false,
      minify: false,
      lib: { entry: "main.ts", formats: ["es"], fileName: "sandbox", cssFileName: "sandbox" },
      rolldownOptions: { output: { keepNames: true } },
    },
  });
  const files = new Map<string, string | Uint8Array>();
  for (const file of [result].flat().flatMap((built) => ("output" in built ? built.output : []))) {
    files.set(file.fileName, file.type === "chunk" ? file.code : file.source);
  }
  files.set("index.html", await readFile(new URL("index.html", page)));
  files.set("courtyard.svg", await readFile(new URL("../opening/courtyard.svg", page)));
  const placeholder = await readFile(new URL("placeholder.svg", page));
  for (const icon of DEFAULT_ICONS) files.set(`icons/svg/${icon}.svg`, placeholder);
  return files;
}
