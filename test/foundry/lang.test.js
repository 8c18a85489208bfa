import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import en from "../../lang/en.json";
import es from "../../lang/es.json";
import { filesIn } from "../../src/cli/files.ts";

const textsIn = (folder) => filesIn(folder).map((file) => [file, readFileSync(`${folder}/${file}`, "utf8")]);
const lookUp = (key) => key.split(".").reduce((branch, part) => branch?.[part], en.TRIPTYCH);

test("every key that the code or a template spells out is translated", () => {
  const patterns = [
    [/\bt\(\s*"([\w.]+)"/g, ""],
    [/key: "(\w+\.[\w.]+)"/g, ""],
    [/triptych-t ["']([\w.]+)["']/g, ""],
    [/["']TRIPTYCH\.([\w.]*\w)["']/g, ""],
    [/Refusal\("([\w.]+)"/g, "Refusal."],
  ];
  const keys = [...textsIn("src"), ...textsIn("templates")].flatMap(([, text]) =>
    patterns.flatMap(([pattern, prefix]) => [...text.matchAll(pattern)].map(([, key]) => prefix + key)),
  );
  expect(keys.length).toBeGreaterThan(300);
  expect(keys.filter((key) => lookUp(key) === undefined)).toEqual([]);
});

const PLURAL_FORM = /^(zero|one|two|few|many|other)$/;

/** The keys of the sentences in a branch. A group of plural forms is one sentence. */
function keysIn(branch, path = []) {
  if (typeof branch === "string" || Object.keys(branch).every((name) => PLURAL_FORM.test(name)))
    return [path.join(".")];
  return Object.entries(branch).flatMap(([name, inner]) => keysIn(inner, [...path, name]));
}

/** A pattern for the keys that a template literal can build. It captures each part that only a variable gives. */
function patternOf(literal) {
  const parts = literal.split(/\$\{(.*?)\}/).map((part, index) => {
    if (index % 2 === 0) return part.replaceAll(".", "\\.");
    const [, either, or] = / \? "(\w*)" : "(\w*)"$/.exec(part) ?? [];
    return either === undefined ? "(.+?)" : `(?:${either}|${or})`;
  });
  return new RegExp(`^${parts.join("")}$`);
}

/** A template's `(concat "TRIPTYCH.Game." id)` as the inside of a template literal. */
function concatAsLiteral(terms) {
  return terms
    .split(" ")
    .map((term) => (/^["']/.test(term) ? term.slice(1, -1) : "${variable}"))
    .join("");
}

// A key that is built at run time counts as used if code builds keys of its shape, and each name that fills a gap is a
// string or a property somewhere in the code. So this misses an unused key whose last name is in use for something else.
test("every key in English is spelt out in the code or a template, or can be built by them", () => {
  const source = [...textsIn("src"), ...textsIn("templates")]
    .map(([, text]) => text.replaceAll(/\/\*.*?\*\/|^\s*\/\/[^\n]*/gms, ""))
    .join("\n")
    .replaceAll(/TRIPTYCH\.|\$\{PREFIX\}/g, "");
  const found = (pattern) => [...source.matchAll(pattern)].map(([, captured]) => captured);
  const spelt = new Set(found(/["']([A-Z][\w.-]*)["']/g));
  const literals = [
    ...found(/`([A-Z]\w*\.[^`\n]*)`/g),
    ...found(/\(concat (["'][A-Z][^)]*)\)/g).map(concatAsLiteral),
    // A group may be passed by name, as to `keyUnder`.
    ...[...spelt].map((group) => `${group}.\${name}`),
  ];
  const patterns = literals.map(patternOf);
  const names = new Set(
    [/["'`]([a-z][\w.-]*)/g, /\}\.(\w+)/g, /\b(\w+):/g, /\b(\d)\b/g].flatMap(found).flatMap((path) => path.split(".")),
  );
  const areNames = (gaps) => gaps.flatMap((gap) => gap.split(".")).every((name) => names.has(name));
  const isBuilt = (key) => patterns.some((pattern) => pattern.test(key) && areNames(pattern.exec(key).slice(1)));
  const isUsed = (key) => spelt.has(key) || isBuilt(key);

  expect(["Refusal.neverThrown", "Sheet.neverShown"].filter(isUsed)).toEqual([]);
  expect(keysIn(en.TRIPTYCH).filter((key) => !isUsed(key))).toEqual([]);
});

test("no English is written straight into a template", () => {
  const words = textsIn("templates").flatMap(([file, text]) => {
    const markup = text.replaceAll(/{{.*?}}+/gs, "");
    const labels = [...markup.matchAll(/(?:aria-label|alt|placeholder|title|data-tooltip-text)="([^"]*)"/g)].map(
      ([, label]) => label,
    );
    return ([markup.replaceAll(/<[^>]*>/g, ""), ...labels].join(" ").match(/[a-z]{2,}/gi) ?? []).map(
      (word) => `${file}: ${word}`,
    );
  });
  expect(words).toEqual([]);
});

/** Each sentence's key, with the placeholders that it has. */
function shapeOf(branch, path = "") {
  if (typeof branch === "string") return [[path, ...new Set(branch.match(/{\w+}/g)?.toSorted())].join(" ")];
  return Object.entries(branch).flatMap(([key, inner]) => shapeOf(inner, `${path}.${key}`));
}

test("Spanish has the same keys and placeholders as English", () => {
  expect(shapeOf(es).toSorted()).toEqual(shapeOf(en).toSorted());
});
