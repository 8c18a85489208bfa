import { defineConfig } from "vitest/config";
import { BaseSequencer } from "vitest/node";

/** The slow files start first, so that no worker is left alone with one at the end. */
class BrowserFirst extends BaseSequencer {
  async sort(files) {
    const rank = ({ moduleId }) =>
      [/accessibility|small-screens|sheets|apply-and-undo|combat-tracker/, /browser|balance|docs/, /./].findIndex(
        (slow) => slow.test(moduleId),
      );
    return files.toSorted((one, other) => rank(one) - rank(other));
  }
}

export default defineConfig({
  test: {
    include: ["test/**/*.test.js"],
    globalSetup: "test/setup.js",
    // A browser test spends much of its time waiting, so there is work for more workers than cores.
    maxWorkers: 3,
    isolate: false,
    sequence: { sequencer: BrowserFirst },
    testTimeout: 90_000,
    hookTimeout: 60_000,
  },
});
