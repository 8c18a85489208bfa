import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { listFiles, readListed, systemLibrary } from "../../src/cli/sources.ts";
import { t } from "../../src/cli/words.ts";
import { readEntries } from "../../src/content/read.ts";
import { isReadable } from "../../src/lab/manifest/balance/amounts.ts";
import { rosterOf, withShipped } from "../../src/lab/manifest/roster.ts";
import { planStudy, playStudy } from "../../src/lab/manifest/studies.ts";
import { payloadOf } from "../../src/rules/manifest/ability.ts";
import { RULESETS } from "../../src/rules/manifest/rulesets.ts";
import { ROSTER } from "../lab/matchups.js";
import { triptych } from "./command.js";
import { scratchFolder } from "./scratch.js";

const { folder, file } = scratchFolder();
const UNFAIR = `
- { name: Cannon, type: attack, range: 6, power: { kind: damage, base: 0, perPoint: 3 } }
- { name: Feather, type: attack, range: 1, power: { kind: damage, base: 1, perPoint: 0 } }`;

const balance = (...words) => triptych("balance", "--workers", "1", ...words);

/** The abilities study in each ruleset, with only the rows of a designer's own. */
async function study(own, run) {
  const choices = RULESETS.map((ruleset) => ({ ruleset, houseRules: {} }));
  const plan = planStudy("abilities", choices, withShipped(own, ROSTER), t);
  const cases = plan.cases.filter(({ name }) => own.abilities.some((one) => one.name === name));
  return (await playStudy({ ...plan, cases }, run)).cases;
}

test("balance makes a strong and a weak attack fair by their amounts, as the study finds with another seed", async () => {
  const out = join(folder, "fair.yaml");
  const { abilities } = JSON.parse(balance(file("unfair.yaml", UNFAIR), "--out", out, "--json").out);
  const written = rosterOf(readEntries(readListed(listFiles([out])), systemLibrary));
  expect(written.abilities).toEqual(abilities.map(({ after }) => after));
  expect(written.abilities).toMatchObject([6, 1].map((range) => ({ range, burst: 0, line: false, targets: 1 })));
  const amounts = written.abilities.flatMap((one) => RULESETS.map((ruleset) => payloadOf(one, ruleset).power));
  expect(amounts.filter((amount) => !isReadable(amount))).toEqual([]);

  const rates = (await study(written, { battles: 630, seed: 2 })).map(({ winRate }) => winRate.rate);
  expect(rates).toHaveLength(6);
  expect(rates.filter((rate) => rate < 0.4 || rate > 0.6)).toEqual([]);
});

test("balance reports on the example under house rules, and can write JSON", () => {
  const out = join(folder, "example.json");
  const words = ["--ruleset", "2", "--rules", file("rules.yaml", "moves: 5"), "--out", out];
  const { status, out: report } = balance("examples/lab/ability.yaml", ...words);
  expect([status, report.match(/^Ruleset \d/gm), report.match(/Balance\.\w|undefined|NaN/)]).toEqual([
    0,
    ["Ruleset 2"],
    null,
  ]);
  expect(report).toMatch(/Moves.*5/);
  expect(JSON.parse(readFileSync(out, "utf8"))).toMatchObject([{ name: "Pent Up", type: "ability" }]);
});

test("balance says so when there is no fair version", () => {
  const taunt = file(
    "taunt.yaml",
    "- { name: Taunt, type: attack, range: 8, line: true, power: { kind: text, text: Boo } }",
  );
  expect(balance(taunt, "--ruleset", "2").out).toContain(t("Balance.Lead.none"));
});

test.for([
  ["- { name: Kendo, type: skill }", "out.yaml", "It holds no ability."],
  [UNFAIR, "out.txt", "should end in .yaml or .json"],
  [UNFAIR, "source.yaml", "Give --out another name."],
  ["- { name: Gash, type: attack, sync: { kind: condition, condition: bleeding } }", "out.yaml", "bleeding"],
])("balance refuses %j with --out %s, and writes nothing", ([text, out, cause]) => {
  const source = file("source.yaml", text);
  expect(balance(source, "--out", join(folder, out))).toEqual({
    status: 1,
    out: "",
    error: expect.stringContaining(cause),
  });
  expect([readFileSync(source, "utf8"), existsSync(join(folder, "out.yaml"))]).toEqual([text, false]);
});
