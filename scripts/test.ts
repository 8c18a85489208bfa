import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { ensureBrowser } from "./browser.ts";

const CHECKS = {
  format: "oxfmt --check",
  lint: "oxlint --type-aware --deny-warnings",
  "types of the layers without Foundry": "tsc -p src",
  "types of the Foundry layer": "tsc -p src/foundry --checkers 1",
  "types of the command and the scripts": "tsc -p .",
  "types of the sandbox": "tsc -p sandbox",
  "unused code": "knip",
};

async function passes(name: string, command: string): Promise<boolean> {
  const child = spawn(command, { shell: true, stdio: ["ignore", 1, 2] });
  await once(child, "close");
  console.log(`== ${name}: ${child.exitCode === 0 ? "passed" : "FAILED"}`);
  return child.exitCode === 0;
}

/** Resolves to whether each test passed. A run that fails for another cause, such as coverage, counts as one more. */
async function tested(name: string, options: string): Promise<boolean[]> {
  const file = `.cache/${name}.json`;
  rmSync(file, { force: true });
  const ran = await passes(name, `vitest run ${options} --reporter=default --reporter=json --outputFile=${file}`);
  // This is the shape of vitest's JSON report.
  const report = JSON.parse(existsSync(file) ? readFileSync(file, "utf8") : "{}") as Partial<Record<string, number>>;
  const failed = ran ? 0 : Math.max(1, report.numFailedTests ?? 0);
  return [...Array<boolean>(report.numPassedTests ?? 0).fill(true), ...Array<boolean>(failed).fill(false)];
}

// These need no browser, so they run while one is being installed.
const checks = Object.entries(CHECKS).map(([name, command]) => passes(name, command));
const rules = tested("rules", "--config vitest.rules.config.js");
ensureBrowser();
const system = tested("system", '--exclude "test/{rules,odds,cases}/**"');
const results = (await Promise.all([...checks, rules, system])).flat();

const failed = results.filter((ok) => !ok).length;
console.log(`\n${results.length - failed} passed, ${failed} failed`);
process.exitCode = failed > 0 ? 1 : 0;
