// Runs every check and every test side by side, and ends with the count of tests.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { ensureBrowser } from "./browser.ts";
import { type TaskResult, summarize } from "./test-summary.ts";

const CHECKS = {
  format: "oxfmt --check",
  lint: "npm run -s lint",
  "types of the layers without Foundry": "tsc -p src",
  "types of the Foundry layer": "tsc -p src/foundry --checkers 1",
  "types of the command and the scripts": "tsc -p .",
  "types of the sandbox": "tsc -p sandbox",
  "unused code": "knip",
};

async function runCheck(name: string, command: string): Promise<TaskResult> {
  const child = spawn(command, { shell: true, stdio: ["ignore", 1, 2] });
  await once(child, "close");
  const ok = child.exitCode === 0;
  console.log(`== ${name}: ${ok ? "passed" : "FAILED"}`);
  return { name, ok, passedTests: 0, failedTests: 0 };
}

async function runTests(name: string, reportFile: string, options: string): Promise<TaskResult> {
  rmSync(reportFile, { force: true });
  const reporters = `--reporter=default --reporter=json --outputFile=${reportFile}`;
  const result = await runCheck(name, `vitest run ${options} ${reporters}`);
  if (!existsSync(reportFile)) return result;
  // This is the shape of vitest's JSON report.
  const report = JSON.parse(readFileSync(reportFile, "utf8")) as { numPassedTests: number; numFailedTests: number };
  return { ...result, passedTests: report.numPassedTests, failedTests: report.numFailedTests };
}

// These need no browser, so they run while one is being installed.
const checks = Object.entries(CHECKS).map(([name, command]) => runCheck(name, command));
const rules = runTests("rules and odds, with their coverage", ".cache/rules.json", "--config vitest.rules.config.js");
ensureBrowser();
const system = runTests("system", ".cache/system.json", '--exclude "test/{rules,odds,cases}/**"');
const results = await Promise.all([...checks, rules, system]);

console.log(`\n${summarize(results)}`);
process.exitCode = results.every(({ ok }) => ok) ? 0 : 1;
