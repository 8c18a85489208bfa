// Makes what an installed package needs: the release zip, and the command as plain JavaScript.
import { join } from "node:path";
import { build } from "vite";
import { dependencies } from "../package.json";
import { ROOT } from "../src/cli/files.ts";
import { buildRelease } from "./build/system.ts";

await buildRelease();
await build({
  configFile: false,
  root: ROOT,
  logLevel: "warn",
  publicDir: false,
  ssr: { noExternal: true, external: Object.keys(dependencies) },
  build: {
    ssr: true,
    outDir: join(ROOT, "lib"),
    target: "node20",
    rolldownOptions: {
      input: { triptych: join(ROOT, "src/cli/main.ts"), "playtest-worker": join(ROOT, "src/cli/playtest/worker.ts") },
      output: {
        entryFileNames: "[name].js",
        chunkFileNames: "[name].js",
        banner: ({ name }) => (name === "triptych" ? "#!/usr/bin/env node" : ""),
      },
    },
  },
});
