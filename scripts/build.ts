import { ZIP } from "../src/cli/files.ts";
import { SITE, writeSite } from "./build/site.ts";
import { buildRelease } from "./build/system.ts";

await buildRelease();
await writeSite();
console.log(`Built ${ZIP}, and the sandbox as a static site in ${SITE}`);
