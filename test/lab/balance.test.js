import { expect, test } from "vitest";
import { triptych } from "../cli/command.js";

// The built command plays several times as fast as the same code under the test runner.
const study = (...words) => JSON.parse(triptych("playtest", "--json", "--workers", "1", "--study", ...words).out).cases;

test("no shipped team wins more than 60% against the rest, in any ruleset", () => {
  const cases = study("teams", "--battles", "600");
  expect(cases).toHaveLength(12);
  expect(cases.filter(({ winRate }) => winRate.rate > 0.6)).toEqual([]);
});

// So few battles catch only a gross slip. The manual's command plays many more.
test("no shipped ability is an outlier, in any ruleset", () => {
  const cases = study("abilities", "--battles", "108");
  expect(cases).toHaveLength(3 * 40);
  expect(cases.filter(({ outlier }) => outlier)).toEqual([]);
});

test("an ability that is far too strong is ranked first and flagged", () => {
  const [first] = study("abilities", "test/fixtures/doom.yaml", "--ruleset", "2", "--battles", "20");
  expect(first).toMatchObject({ name: "Doom", outlier: true });
});
