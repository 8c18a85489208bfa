import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";
import { V8_FLAGS } from "./test/cli/command.js";

/** The slow files start first, so that no worker is left alone with one at the end. */
class SlowFirst extends BaseSequencer {
  async sort(files) {
    const rank = ({ moduleId }) =>
      [/accessibility|every-|small-screens/, /browser/, /balance|docs|tactical/, /./].findIndex((slow) =>
        slow.test(moduleId),
      );
    return files.toSorted((one, other) => rank(one) - rank(other));
  }
}

const common = { isolate: false, testTimeout: 90_000, hookTimeout: 60_000 };

export default defineConfig({
  test: {
    globalSetup: "test/setup.js",
    // A browser test spends much of its time waiting, so there is work for more workers than cores.
    maxWorkers: Math.min(availableParallelism() + 1, 8),
    sequence: { sequencer: SlowFirst },
    projects: [
      {
        test: {
          ...common,
          name: "browser",
          include: ["test/browser/**/*.test.js"],
          // A project's setup runs before the one above, and this one serves the build.
          globalSetup: ["test/setup.js", "test/browser/setup.js"],
        },
      },
      {
        test: {
          ...common,
          name: "node",
          include: ["test/!(browser)/**/*.test.js"],
          // Battles play faster when Node loads the source itself, since vitest turns each import into a getter.
          execArgv: ["--import", "tsx", ...V8_FLAGS],
          server: { deps: { external: [/\.ts$/] } },
        },
      },
    ],
  },
});
