// Runs the script that its first argument names, after checking Node's version and installing any missing packages.
// This file uses only old syntax and Node's own modules, since it must run on an old Node and with nothing installed.
import { spawnSync } from "child_process";
import { existsSync, readFileSync } from "fs";

const oldest = JSON.parse(readFileSync("package.json", "utf8")).engines.node.replace(">=", "");
if (process.versions.node.localeCompare(oldest, "en", { numeric: true }) < 0) {
  console.error(
    `Triptych needs Node ${oldest} or newer, and this is ${process.versions.node}: install it from nodejs.org.`,
  );
  process.exit(1);
}

function packagesIn(lockfile) {
  return existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, "utf8")).packages : {};
}

/** Compares the lockfile with npm's record of node_modules, which any `npm install` or `npm ci` writes as it ends. */
function isInstalled() {
  const installed = packagesIn("node_modules/.package-lock.json");
  // The path "" is this package itself. An optional package may be for another platform.
  return Object.entries(packagesIn("package-lock.json")).every(([path, wanted]) =>
    path in installed ? installed[path].version === wanted.version : path === "" || wanted.optional,
  );
}

if (!isInstalled()) {
  console.error("Installing packages…");
  // npm's output goes to standard error, so that a script's own output stays clean.
  // A global install from git passes its --global down to here, where npm ci would refuse it.
  const { status } = spawnSync("npm ci --no-global --ignore-scripts --include=dev --loglevel=error", {
    shell: true,
    stdio: ["ignore", 2, 2],
  });
  if (status !== 0) process.exit(1);
}

const script = process.argv[2];
process.argv.splice(1, 2, script);
import("tsx/esm/api")
  .then((tsx) => {
    tsx.register();
    return import(new URL(`../${script}`, import.meta.url).href);
  })
  .catch((error) => {
    console.error(error instanceof Error && !process.env.DEBUG ? error.message : error);
    process.exit(1);
  });
