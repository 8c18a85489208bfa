// Builds what a release publishes: the zip, and beside it the manifest that Foundry polls for updates.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { version } from "../package.json";
import { write, ZIP } from "../src/cli/files.ts";
import { addressesOf } from "./build/addresses.ts";
import { buildRelease, DIST } from "./build/system.ts";

await buildRelease(addressesOf(process.env, version));
write(join(dirname(ZIP), "system.json"), readFileSync(join(DIST, "system.json")));
console.log(`Built ${ZIP}, and system.json beside it`);
