import { cpSync, rmSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { version } from "../../package.json";
import { zipFolder } from "../../src/cli/archive.ts";
import { ROOT, write, ZIP } from "../../src/cli/files.ts";
import { assertClosed, writePack } from "../../src/cli/leveldb.ts";
import manifest from "../../system.json";
import type { Addresses } from "./addresses.ts";
import { CHUNK_GROUPS } from "./chunks.ts";
import { readPacks } from "./packs.ts";
import { writePictures, writeTokens } from "./pictures.ts";
import { writeStyles } from "./styles.ts";

export const DIST = join(ROOT, "dist");

/** Files and folders that ship as they are: the path in the system, and the path in the checkout. */
const COPIED = {
  templates: "templates",
  lang: "lang",
  maps: "assets/maps",
  starters: "assets/starter/sheets",
  LICENSE: "LICENSE",
  "CREDITS.md": "assets/CREDITS.md",
};

const CLASS_NAMES = { class: true, function: false };

async function writeScript(outDir: string): Promise<void> {
  await build({
    configFile: false,
    root: ROOT,
    base: "./",
    logLevel: "warn",
    publicDir: false,
    build: {
      outDir,
      emptyOutDir: false,
      target: "es2023",
      modulePreload: false,
      // The tables that tell a file's encoding are this large, and are loaded only to import or publish.
      chunkSizeWarningLimit: 1700,
      license: { fileName: "LIBRARIES.md" },
      rolldownOptions: {
        input: join(ROOT, "src/foundry/main.ts"),
        output: {
          entryFileNames: "triptych.js",
          chunkFileNames: "chunks/[name]-[hash].js",
          codeSplitting: { groups: CHUNK_GROUPS },
          // Foundry knows a stored Roll, a user's choice of sheet and a window's hooks by the names of their classes.
          minify: { compress: { keepNames: CLASS_NAMES }, mangle: { keepNames: CLASS_NAMES } },
        },
      },
    },
  });
}

/** Writes the system as it is installed. `packs: false` skips the packs, which a running Foundry holds open. */
export async function writeSystem(out: string, { packs: withPacks = true, addresses = {} } = {}): Promise<void> {
  const packs = readPacks();
  if (withPacks) await assertClosed(out);
  await writeScript(out);
  writeStyles(out);
  const packsJson = JSON.stringify([...packs.values()]);
  writePictures(out, packsJson);
  // Tokens need the list as they are prepared, and the manifest has it there by then at no cost to the script.
  const flags = { [manifest.id]: { tokens: writeTokens(out, packsJson) } };
  for (const [to, from] of Object.entries(COPIED)) cpSync(join(ROOT, from), join(out, to), { recursive: true });
  write(join(out, "system.json"), `${JSON.stringify({ ...manifest, version, ...addresses, flags }, null, 2)}\n`);
  if (withPacks) for (const { name, path } of manifest.packs) await writePack(packs.get(name) ?? [], join(out, path));
}

export async function buildRelease(addresses: Partial<Addresses> = {}): Promise<void> {
  await assertClosed(DIST);
  rmSync(DIST, { recursive: true, force: true });
  await writeSystem(DIST, { addresses });
  write(ZIP, zipFolder(DIST));
}
