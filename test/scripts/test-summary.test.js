import { expect, test } from "vitest";
import { summarize } from "../../scripts/test-summary.ts";

const task = (name, ok, passedTests = 0, failedTests = 0) => ({ name, ok, passedTests, failedTests });

test("the summary counts tests and not checks", () => {
  expect(summarize([task("lint", true), task("rules", true, 3), task("system", true, 4)])).toBe("7 passed, 0 failed");
});

test("the summary names each task that failed, even one in which no test did", () => {
  expect(summarize([task("lint", false), task("coverage", false, 3), task("system", false, 4, 2)])).toBe(
    "FAILED: lint\nFAILED: coverage\nFAILED: system\n7 passed, 2 failed",
  );
});
