import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname, join } from "node:path";
import { Command } from "commander";
import type { Archive } from "../content/module/archive.ts";
import { extract, readArchive } from "./archive.ts";
import { dataFolder } from "./data-folder.ts";
import { BUILD_INPUTS, filesIn, ROOT, resolveUserPath, write, ZIP } from "./files.ts";
import { assertClosed } from "./leveldb.ts";

const STAGING = ".installing-";
/** Tells a module that came with a `package.json` from someone's working copy. */
const INSTALLED_MARK = ".installed-by-triptych";

/** The path of the system's zip. An installed package comes with one, and a checkout rebuilds it if it is stale. */
function releaseZip(): string {
  if (!existsSync(join(ROOT, "src"))) return ZIP;
  const built = statSync(ZIP, { throwIfNoEntry: false })?.mtimeMs ?? 0;
  const sources = [...BUILD_INPUTS, "scripts/build"].flatMap((folder) =>
    filesIn(join(ROOT, folder)).map((file) => join(ROOT, folder, file)),
  );
  const stale = [...sources, join(ROOT, "system.json"), join(ROOT, "package.json")].some(
    (file) => statSync(file).mtimeMs > built,
  );
  if (stale && spawnSync("npm run -s build", { cwd: ROOT, shell: true, stdio: "inherit" }).status !== 0)
    throw new Error("The build failed, so nothing was installed.");
  return ZIP;
}

/** An install that was interrupted leaves its folder behind, perhaps with the only copy of what it was replacing. */
function clearLeftovers(parent: string): void {
  for (const name of existsSync(parent) ? readdirSync(parent).filter((one) => one.startsWith(STAGING)) : []) {
    const folder = join(parent, name);
    const [id] = existsSync(join(folder, "replaced")) ? readdirSync(join(folder, "replaced")) : [];
    if (id && !existsSync(join(parent, id))) renameSync(join(folder, "replaced", id), join(parent, id));
    rmSync(folder, { recursive: true, force: true });
  }
}

/** Writes the new copy beside the old and then swaps it in, so that a failure leaves the old one whole. */
async function install(archive: Archive, target: string): Promise<void> {
  const replaces = existsSync(target);
  if (replaces && readdirSync(target).length > 0 && !existsSync(join(target, `${archive.kind}.json`))) {
    throw new Error(`${target} exists and is not a ${archive.kind}. Move it away, and try again.`);
  }
  const has = (name: string): boolean => existsSync(join(target, name));
  if (has(".git") || (has("package.json") && !has(INSTALLED_MARK))) {
    throw new Error(`${target} is someone's working copy, so it is left alone. Move it away, and try again.`);
  }
  await assertClosed(target);
  mkdirSync(dirname(target), { recursive: true });
  const beside = mkdtempSync(join(dirname(target), STAGING));
  const [fresh, old] = [join(beside, "new"), join(beside, "replaced", archive.id)];
  try {
    extract(new Map([...archive.files].filter(([name]) => !/^\.git(\/|$)/.test(name))), fresh);
    if (archive.files.has("package.json")) write(join(fresh, INSTALLED_MARK), "");
    mkdirSync(dirname(old));
    if (replaces) renameSync(target, old);
    renameSync(fresh, target);
  } finally {
    if (!existsSync(target) && existsSync(old)) renameSync(old, target);
    rmSync(beside, { recursive: true, force: true });
  }
}

export function installCommand(): Command {
  return new Command("install")
    .description("put the system, or a content module, into Foundry's data folder")
    .argument("[zip]", "a module made by `triptych pack` (default: the system itself)")
    .option("--data <dir>", "Foundry's User Data Path (default: found by itself)")
    .action(async (zip: string | undefined, { data }: { data?: string }) => {
      const folder = dataFolder(data);
      if (zip && !existsSync(resolveUserPath(zip))) throw new Error(`${zip}: There is no such file.`);
      const archive = await readArchive(zip ? resolveUserPath(zip) : releaseZip());
      const target = join(folder, `${archive.kind}s`, archive.id);
      for (const packages of ["systems", "modules"]) clearLeftovers(join(folder, packages));
      await install(archive, target);
      const next =
        archive.kind === "system"
          ? "create a world that uses Triptych"
          : "enable it under Manage Modules in your world";
      console.log(
        `Installed ${archive.id} ${String(archive.manifest.version)} in ${target}\nRestart Foundry, and ${next}.`,
      );
    });
}
