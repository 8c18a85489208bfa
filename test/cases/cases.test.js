import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { faultIn } from "./check.js";

describe.each(readdirSync(import.meta.dirname).filter((file) => file.endsWith(".json")))("%s", (file) => {
  test.each(JSON.parse(readFileSync(join(import.meta.dirname, file), "utf8")))("$name", (entry) => {
    expect(faultIn(entry)).toBeNull();
  });
});

test("a failing case is reported with the expected and the actual value", () => {
  const entry = { op: "blackWhite.challenge", given: { faces: [6, 6] }, expect: { total: 13 } };
  expect(faultIn(entry)).toBe('expected {"total":13}, got {"total":12}');
  expect(faultIn({ ...entry, expect: { refused: true } })).toContain('"refused":false');
  expect(faultIn({ ...entry, op: "toString" })).toContain("unknown op");
});
