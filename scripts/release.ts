// Builds what a release publishes: the zip, the manifest that Foundry polls for updates, and the sandbox.
import { readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { version } from "../package.json";
import { write, ZIP } from "../src/cli/files.ts";
import { addressesOf } from "./build/addresses.ts";
import { writeSite } from "./build/site.ts";
import { buildRelease, DIST } from "./build/system.ts";

await buildRelease(addressesOf(process.env, version));
write(join(dirname(ZIP), "system.json"), readFileSync(join(DIST, "system.json")));
await writeSite();
console.log(`Built ${ZIP}, and beside it system.json and the sandbox`);
