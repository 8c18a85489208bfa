import { sum } from "../src/rules/numbers.ts";

/** One command that `npm test` ran. A check, such as the linter, has no tests. */
export interface TaskResult {
  readonly name: string;
  readonly ok: boolean;
  readonly passedTests: number;
  readonly failedTests: number;
}

/** The closing lines: the tasks that failed, if any did, and then the count of tests alone. */
export function summarize(results: readonly TaskResult[]): string {
  const failedTasks = results.filter(({ ok }) => !ok).map(({ name }) => `FAILED: ${name}`);
  const passed = sum(results.map(({ passedTests }) => passedTests));
  const failed = sum(results.map(({ failedTests }) => failedTests));
  return [...failedTasks, `${passed} passed, ${failed} failed`].join("\n");
}
