import { expect, test } from "vitest";
import { triptych } from "./command.js";

test("odds prints a table, with what the next point would add", () => {
  expect(triptych("odds", "challenge", "3").out).toMatch(/Success\s+│\s+50% │\s+96.8% │\s+>99.9%/);
  expect(triptych("odds", "power", "--bond", "3", "--tier", "3").out).toMatch(
    /POWER 5\s+│\s+1.4% │\s+5.3% │\s+5.3% │\s+0% │\s+12%/,
  );
});

test("odds prints JSON with --json", () => {
  expect(JSON.parse(triptych("odds", "swan", "3", "--target", "42", "--json").out).atLeast).toBeCloseTo(
    0.0006506183438223371,
    15,
  );
  expect(JSON.parse(triptych("odds", "swan", "2", "--against", "1", "--json").out).win).toBeCloseTo(
    0.6571879735828374,
    12,
  );
});

test("odds power takes a variant's own ruleset when none is given", () => {
  const words = ["odds", "power", "--bond", "3", "--variant", "tierPool"];
  expect(triptych(...words)).toEqual({ ...triptych(...words, "--ruleset", "2"), status: 0 });
});

test("odds power lists POWER and SYNC separately for a pool too wide for a grid", () => {
  const { out } = triptych("odds", "power", "--ruleset", "3", "--bond", "3", "--dice", "200");
  expect(out).toMatch(/POWER 133 +│ +6% │.*SYNC 100 +│ +5.6% │.*Mean POWER +│ 133.33 │/s);
});

test.each([
  [["challenge", "201"], "at most 200 dice"],
  [["swan", "7", "--target", "10001"], "at most 10000"],
  [
    ["power", "--bond", "3", "--ruleset", "3", "--variant", "statSized"],
    "statSized belongs to Ruleset 1, not to Ruleset 3",
  ],
  [
    ["power", "--bond", "3", "--ruleset", "1", "--variant", "tierPool"],
    "tierPool belongs to Ruleset 2, not to Ruleset 1",
  ],
  [["swan", "lots"], "must be a whole number"],
])("odds %j is refused with the cause", (words, cause) => {
  expect(triptych("odds", ...words)).toEqual({ status: 1, out: "", error: expect.stringContaining(cause) });
});
