// The manual's commands and links are tried as a reader would try them.
import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { triptychIn } from "../cli/command.js";
import { blocks, PAGES, tokensOf } from "./manual.js";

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
