// Lints a small made-up project, with a fourth game, under the real config.
import { spawnSync } from "node:child_process";
import { cpSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, posix, resolve } from "node:path";
import { beforeAll, expect, test } from "vitest";
import { write } from "../../src/cli/files.ts";

const LAYER_FOLDERS = ["cli", "foundry", "lab", "bots", "content", "odds", "rules"].map((name) => `src/${name}`);
const FOUNDRY_FOLDERS = ["fourth", "shared", "core"].map((name) => `src/foundry/${name}`);

/** Every pair of one folder and a folder before it in the list. */
const upwardPairs = (folders) =>
  folders.flatMap((lower, index) => folders.slice(0, index).map((upper) => [lower, upper]));

const LAYER_PAIRS = [...upwardPairs(["scripts", ...LAYER_FOLDERS]), ...upwardPairs(FOUNDRY_FOLDERS)];

const FORBIDDEN = [
  ...LAYER_PAIRS.map(([lower, upper]) => [`${lower}/*.ts`, `${upper}/target.ts`]),
  ...LAYER_FOLDERS.map((folder) => [`${folder}/fourth/deep/*.ts`, "src/rules/manifest/target.ts"]),
  ...LAYER_FOLDERS.map((folder) => [`${folder}/manifest/*.ts`, "sandbox/target.ts"]),
  ...FOUNDRY_FOLDERS.flatMap((folder) =>
    ["foundry/main.ts", "foundry/games.ts", "cli/target.ts"].map((file) => [`${folder}/deep/*.ts`, `src/${file}`]),
  ),
  ["src/foundry/manifest/*.ts", "src/foundry/fourth/target.ts"],
  ["src/foundry/manifest/*.ts", "src/content/games/fourth.ts"],
  ["src/content/games/manifest.ts", "src/rules/fourth/target.ts"],
];

const ALLOWED = [
  ...LAYER_PAIRS.map(([lower, upper]) => [`${upper}/*.ts`, `${lower}/target.ts`]),
  ["src/foundry/games.ts", "src/foundry/fourth/target.ts"],
  ["src/foundry/core/*.ts", "src/content/games.ts"],
  ["src/foundry/shared/*.ts", "src/rules/manifest/target.ts"],
  ["src/foundry/manifest/*.ts", "src/content/games/manifest.ts"],
  ["src/content/games/fourth.ts", "src/rules/fourth/target.ts"],
];

const numbered = (imports, prefix) => imports.map(([from, to], index) => [from.replace("*", prefix + index), to]);
const [forbidden, allowed] = [numbered(FORBIDDEN, "bad"), numbered(ALLOWED, "good")];
const CYCLE = [
  ["src/odds/one.ts", "src/odds/other.ts"],
  ["src/odds/other.ts", "src/odds/one.ts"],
];

let diagnostics;

beforeAll(() => {
  const project = mkdtempSync(join(tmpdir(), "layers-"));
  const imports = [...forbidden, ...allowed, ...CYCLE];
  write(join(project, "package.json"), '{ "type": "module" }');
  cpSync("oxlint.config.js", join(project, "oxlint.config.js"));
  for (const [, to] of imports) write(join(project, to), "export type Value = 1;\n");
  for (const [from, to] of imports) {
    const specifier = posix.relative(posix.dirname(from), to).replace(/^(?!\.)/, "./");
    write(join(project, from), `import type { Value as Inner } from "${specifier}";\nexport type Value = [Inner];\n`);
  }
  const command = [resolve("node_modules/oxlint/bin/oxlint"), "--config", "oxlint.config.js", "--format", "json"];
  ({ diagnostics } = JSON.parse(spawnSync(process.execPath, command, { cwd: project, encoding: "utf8" }).stdout));
  rmSync(project, { recursive: true });
});

const filesBreaking = (rule) =>
  new Set(diagnostics.filter(({ code }) => code.includes(rule)).map(({ filename }) => filename.replaceAll("\\", "/")));

test("the linter refuses an import from a higher layer or another game, and no other", () => {
  expect(filesBreaking("no-restricted-imports")).toEqual(new Set(forbidden.map(([from]) => from)));
});

test("the linter refuses an import cycle, even one of types alone", () => {
  expect(filesBreaking("no-cycle")).toEqual(new Set(CYCLE.map(([from]) => from)));
});
