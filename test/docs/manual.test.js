// The manual's commands, macros and links are tried as a reader would try them.
import { cpSync, existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { marked } from "marked";
import { expect } from "vitest";
import { filesIn } from "../../src/cli/files.ts";
import { test } from "../browser/fixture.js";
import { triptychIn } from "../cli/command.js";

const PAGES = [
  "README.md",
  ...filesIn("docs")
    .filter((file) => file.endsWith(".md"))
    .map((file) => `docs/${file}`),
];

function tokensOf(page, type) {
  const found = [];
  void marked.walkTokens(marked.lexer(readFileSync(page, "utf8")), (token) => token.type === type && found.push(token));
  return found;
}

const blocks = (language) =>
  PAGES.flatMap((page) =>
    tokensOf(page, "code")
      .filter(({ lang }) => lang === language)
      .map(({ text }) => text),
  );

test("every command in the manual runs", () => {
  const folder = mkdtempSync(join(tmpdir(), "manual-"));
  cpSync("examples", join(folder, "examples"), { recursive: true });
  const commands = blocks("sh").flatMap((block) => block.match(/^triptych [^#\n]+/gm) ?? []);
  const failures = commands.flatMap((command) => {
    const words = command
      .match(/"[^"]*"|\S+/g)
      .slice(1)
      .map((word) => word.replaceAll('"', ""));
    // A study is cut to one ruleset, and any run but a search to two battles.
    const one = words.includes("--study") ? ["--ruleset", "3"] : [];
    const few = words[0] === "playtest" && !words.includes("--fair") ? [...one, "--battles", "2"] : [];
    const { status, error } = triptychIn(folder, ...words, ...few);
    return status === 0 ? [] : [`${command}: ${error}`];
  });
  rmSync(folder, { recursive: true });
  expect(commands.length).toBeGreaterThan(15);
  expect(failures).toEqual([]);
});

test("every macro in the manual runs in the demo world", async ({ open }) => {
  const gm = await (await open()).join("gm");
  for (const macro of blocks("js")) await gm.run(`(async () => { ${macro} })()`);
  expect(await gm.run(() => game.messages.map(({ type }) => type))).toEqual([
    "challenge",
    "swan",
    "powerRoll",
    "challenge",
    "challenge",
    "counter",
  ]);
  expect(await gm.notices()).toEqual([expect.stringMatching(/^0\.0\d+$/)]);
});

test("every link in the manual leads to a file, and to a heading in it", () => {
  const anchorsIn = (page) =>
    tokensOf(page, "heading").map(({ text }) =>
      text
        .toLowerCase()
        .replaceAll(/[^\w -]/g, "")
        .replaceAll(" ", "-"),
    );
  const broken = PAGES.flatMap((page) =>
    [...tokensOf(page, "link"), ...tokensOf(page, "image")]
      .filter(({ href }) => !href.startsWith("https:"))
      .filter(({ href }) => {
        const [path, anchor] = href.split("#");
        const file = path ? join(dirname(page), path) : page;
        return !existsSync(file) || (anchor && !anchorsIn(file).includes(anchor));
      })
      .map(({ href }) => `${page}: ${href}`),
  );
  expect(broken).toEqual([]);
});
