import { ZIP } from "../src/cli/files.ts";
import { buildRelease } from "./build/system.ts";

await buildRelease();
console.log(`Built ${ZIP}`);
