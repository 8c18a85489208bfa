import { expect, test } from "vitest";
import { triptych } from "../cli/command.js";
import { ROSTER } from "./matchups.js";

// The built command plays several times as fast as the same code under the test runner.
const study = (...words) => JSON.parse(triptych("playtest", "--json", "--workers", "1", "--study", ...words).out).cases;

test("no shipped team wins more than 60% against the rest, in any ruleset", () => {
  const cases = study("teams", "--battles", "600");
  expect(cases).toHaveLength(3 * ROSTER.teams.length);
  expect(cases.filter(({ winRate }) => winRate.rate > 0.6)).toEqual([]);
});

// So few battles catch only a gross slip. The manual's command plays many more.
test("no shipped ability is an outlier, in any ruleset", () => {
  const cases = study("abilities", "--battles", "108");
  expect(cases).toHaveLength(3 * ROSTER.abilities.length);
  expect(cases.filter(({ outlier }) => outlier)).toEqual([]);
});

test("an ability that is far too strong is ranked first and flagged", () => {
  const [first] = study("abilities", "test/fixtures/doom.yaml", "--ruleset", "2", "--battles", "20");
  expect(first).toMatchObject({ name: "Doom", outlier: true });
});

test.for([1, 2, 3])("with Focus in Ruleset %d a smaller team is a match for six, and no size dominates", (ruleset) => {
  const cases = study("focus-and-weight", "--ruleset", `${ruleset}`, "--battles", "378");
  const rates = cases.slice(0, 5).map(({ winRate }) => winRate.rate);
  expect(cases).toHaveLength(9);
  expect(Math.max(...rates)).toBeGreaterThanOrEqual(0.45);
  expect(Math.max(...rates)).toBeLessThanOrEqual(0.6);
});
