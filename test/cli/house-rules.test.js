import { describe, expect, test } from "vitest";
import { triptych } from "./command.js";
import { scratchFolder } from "./scratch.js";

const { file } = scratchFolder();
const EXAMPLE = "examples/lab/house-rules.yaml";
const SIDES = "sides: [Agent Marlowe, Agent Vesper]";

const playtest = (...words) => triptych("playtest", "--workers", "1", ...words);
const json = (...words) => JSON.parse(playtest("--json", ...words).out);

test("--rules and a match-up's rules play alike, and a flag overrules either", () => {
  const results = json("--rules", EXAMPLE, "--ruleset", "3", "--battles", "20");
  expect(results).toMatchObject({ ruleset: 3, rules: { moves: 4, conditions: [{ name: "Bleeding" }] } });
  expect(results.variants).toEqual({ focus: true });
  const inline = file("inline.yaml", `${SIDES}\nrules: ${JSON.stringify({ ...results.rules, ruleset: 1 })}`);
  expect(json(inline, "--ruleset", "3", "--battles", "20")).toEqual(results);
});

test("the stress case has three Agents a side, with six each", () => {
  const { drift, manifestations } = json("examples/lab/stress.yaml", "--battles", "2");
  const sizes = [0, 1].map((side) => manifestations.filter((one) => one.side === side).length);
  expect([drift.length, sizes]).toEqual([6, [18, 18]]);
});

test("--compare says what changes by more than chance", () => {
  const { out } = playtest("--compare", file("tough.yaml", "lpBase: 20"), "--battles", "40");
  expect(out).toContain("Rounds (beyond chance)");
  expect(out).not.toMatch(/Lab\.\w|undefined|NaN/);
});

test("a match-up's second set of rules keeps those of the first set's conditions that it does not change", () => {
  const rules = "rules: { moves: 3, conditions: { Bleeding: { lpPerSpace: 1 }, Dazed: { power: -1 } } }";
  const compare = "compare: { conditions: { Dazed: { power: -2 } } }";
  const { sets } = json(file("both.yaml", [SIDES, rules, compare].join("\n")), "--battles", "2");
  expect(sets[1].rules).toEqual({
    ruleset: 1,
    conditions: [
      { name: "Bleeding", icon: "spark", lpPerSpace: 1 },
      { name: "Dazed", icon: "spark", power: -2 },
    ],
  });
});

test("--sweep plays each value of one number, under the other rules", () => {
  const { key, rules, points } = json("--sweep", "lpBase=0..2", "--variant", "focus", "--battles", "2");
  expect([key, rules, points.map(({ value }) => value)]).toEqual(["lpBase", { ruleset: 1, focus: true }, [0, 1, 2]]);
});

describe("bad rules", () => {
  test("are all listed, each with its line", () => {
    const { status, out, error } = playtest(
      "--rules",
      file("bad.yaml", "moves: 4\nactons: 3\nlpBase: 900\nstatMax: 2"),
    );
    expect([status, out]).toEqual([1, ""]);
    expect(error).toMatch(/bad.yaml:2: .*Did you mean “actions”.*bad.yaml:3: .*“lpBase”.*bad.yaml:4: .*“statMax” 2/s);
  });

  test.for([
    ["moves: [4", "--rules", "bad.yaml:"],
    ["", "--rules", "It should hold one group of rules"],
    ["movs: 4", "--compare", "Did you mean “moves”?"],
    [`${SIDES}\nrules: { poolExtra: 1 }`, "", "bad.yaml:2: “poolExtra” needs a pool"],
    ["ruleset: 2\nmoves: 4", "", "give it as --rules"],
  ])("%j given as %j are refused with their cause", ([text, flag, cause]) => {
    const { status, out, error } = playtest(...(flag ? [flag] : []), file("bad.yaml", text));
    expect([status, out, error]).toEqual([1, "", expect.stringContaining(cause)]);
  });

  test("in a sweep are refused with a near miss", () => {
    expect(playtest("--sweep", "movs=2..8")).toMatchObject({
      status: 1,
      error: expect.stringContaining('Did you mean "moves"?'),
    });
  });
});
