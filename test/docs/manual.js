import { readFileSync } from "node:fs";
import { marked } from "marked";
import { filesIn } from "../../src/cli/files.ts";

export const PAGES = [
  "README.md",
  ...filesIn("docs")
    .filter((file) => file.endsWith(".md"))
    .map((file) => `docs/${file}`),
];

export function tokensOf(page, type) {
  const found = [];
  void marked.walkTokens(marked.lexer(readFileSync(page, "utf8")), (token) => token.type === type && found.push(token));
  return found;
}

/** The text of each of the manual's blocks of code in one language. */
export const blocks = (language) =>
  PAGES.flatMap((page) =>
    tokensOf(page, "code")
      .filter(({ lang }) => lang === language)
      .map(({ text }) => text),
  );
