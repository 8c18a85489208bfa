// Reads and writes compiled packs, through the Foundry CLI's library.
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import type { Fields } from "../content/fields.ts";
import type { PackDocument } from "../content/pack.ts";
import { filesIn } from "./files.ts";

// Loaded on demand: these two take as long to load as the rest of the command, and most subcommands need neither.
const foundryCli = (): Promise<typeof import("@foundryvtt/foundryvtt-cli")> => import("@foundryvtt/foundryvtt-cli");
const classicLevel = (): Promise<typeof import("classic-level")> => import("classic-level");

export async function inTemporaryFolder<T>(work: (folder: string) => Promise<T>): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "triptych-"));
  try {
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Throws if Foundry has any pack below `folder` open. */
export async function assertClosed(folder: string): Promise<void> {
  const packs = existsSync(folder) ? filesIn(folder).filter((file) => file.endsWith("/LOCK")) : [];
  for (const pack of packs.map((lock) => dirname(join(folder, lock)))) {
    const database = new (await classicLevel()).ClassicLevel(pack, { createIfMissing: false });
    const locked = await database.open().then(
      () => database.close().then(() => false),
      ({ cause }: { cause?: { code?: string } }) => cause?.code === "LEVEL_LOCKED",
    );
    if (locked) throw new Error(`Foundry has ${pack} open. Close the world (Return to Setup), and try again.`);
  }
}

/** Compiles documents into a pack. The library wants a file for each. */
export async function writePack(documents: readonly PackDocument[], folder: string): Promise<void> {
  await inTemporaryFolder(async (staging) => {
    for (const [index, document] of documents.entries())
      writeFileSync(join(staging, `${index}.json`), JSON.stringify(document));
    await (await foundryCli()).compilePack(staging, folder);
  });
  // LevelDB makes these again when it opens the pack.
  for (const runtimeFile of ["LOCK", "LOG", "LOG.old"]) rmSync(join(folder, runtimeFile), { force: true });
}

/** Gives each document of a pack to `take`, with its embedded ones in place. */
export function readPack(folder: string, take: (document: Fields) => void): Promise<void> {
  const transformEntry = (document: Fields): false => {
    take(document);
    return false;
  };
  return inTemporaryFolder(async (unused) => (await foundryCli()).extractPack(folder, unused, { transformEntry }));
}
