import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { triptych } from "./command.js";
import { scratchFolder } from "./scratch.js";

const { folder, file } = scratchFolder();

const json = (...words) => JSON.parse(triptych("playtest", "--json", ...words).out);

test("with no file playtest plays two shipped teams, and the number of workers changes nothing", () => {
  const alone = json("--battles", "600", "--ruleset", "2", "--workers", "1");
  expect([alone.battles, alone.ruleset, alone.sides.map(({ name }) => name)]).toEqual([
    600,
    2,
    ["Agent Marlowe", "Agent Vesper"],
  ]);
  expect(json("--battles", "600", "--ruleset", "2", "--workers", "2")).toEqual(alone);
});

test("a match-up file brings its sources, rules and wild ones, and a flag overrules it", () => {
  const results = json("examples/lab/matchup.yaml", "--battles", "20");
  expect(results).toMatchObject({ ruleset: 2, variants: { fallCosts: true } });
  expect(results.sides.map(({ name }) => name)).toEqual(["Agent Wren + Agent Marlowe", "The riot"]);
  expect(results.manifestations.map(({ name }) => name)).toEqual(
    expect.arrayContaining(["Paper Wasp", "Hush Moth (2)", "Kettle Imp"]),
  );
  expect(json("examples/lab/matchup.yaml", "--battles", "2", "--ruleset", "3").ruleset).toBe(3);
});

test("a match-up file can end at a round limit and at a fall", () => {
  const text = "sides: [Agent Marlowe, Agent Vesper]\nrounds: 2\ndefender: Agent Vesper\nfall: tripwire";
  const { objective, draws } = json(file("boss.yaml", text), "--battles", "20");
  expect([objective, draws]).toMatchObject([{ lastRound: 2, defender: 1, fall: "Tripwire" }, 0]);
});

test("names may go without brackets, and an Agent's without its title", () => {
  const { manifestations } = json(
    file("loose.yaml", "sides:\n  - vesper\n  - Old Furnace, Kettle Imp"),
    "--battles",
    "2",
  );
  expect(manifestations.map(({ name }) => name)).toEqual([
    "Rain Widow",
    "Tripwire",
    "Grudge Beetle",
    "Old Furnace",
    "Kettle Imp",
  ]);
});

test("an exported team plays as it is", () => {
  expect(json("test/fixtures/exports/format-1.triptych.json", "--battles", "2").battles).toBe(2);
});

test("a replay tells the battle that the run counted", () => {
  const { sides, meanRounds } = json("--battles", "1", "--seed", "5");
  const winner = sides.find(({ wins }) => wins === 1).name;
  expect(triptych("playtest", "--seed", "5", "--replay", "1").out).toContain(
    `The battle goes to ${winner}, in round ${meanRounds}`,
  );
});

test("a match-up that no one can win is reported as a stalemate", () => {
  const { out } = triptych("playtest", "test/fixtures/lab/all-draws.json", "--battles", "20");
  expect(out).toContain("A stalemate: 100% of the battles end in a draw.");
  expect(out).not.toContain("A fair fight");
});

test("two wild sides get different names, in a match-up and in a study", () => {
  const names = ["The wild ones", "The wild ones (2)"];
  const words = ["test/fixtures/lab/wild-both.yaml", "--battles", "2", "--ruleset", "1"];
  expect(json(...words).sides.map(({ name }) => name)).toEqual(names);
  expect(json(...words, "--study", "teams").cases.map(({ name }) => name)).toEqual(expect.arrayContaining(names));
});

test("two Agents with one name in a pack source meet each other", () => {
  const agents = ["Sunskip", "Tripwire"].map((name) => `- { name: Twin, type: agent, team: [${name}] }`);
  const { sides } = json(file("twins.yaml", agents.join("\n")), "--battles", "2");
  expect(sides.map(({ name }) => name)).toEqual(["Twin", "Twin (2)"]);
});

test("every study runs from one command, with no key left untranslated", () => {
  const { status, out } = triptych("playtest", "--study", "all", "--battles", "2");
  expect([status, out.match(/played by programs/g).length, out.match(/Lab\.\w|undefined|NaN/)]).toEqual([0, 8, null]);
});

test("the HTML report needs no other file, and a name stays text in it", () => {
  const teams = file("odd.yaml", '- { name: "<script>x</script>", type: agent, team: [Sunskip] }');
  triptych("playtest", teams, "--battles", "10", "--html", join(folder, "report.html"));
  const page = readFileSync(join(folder, "report.html"), "utf8");
  expect(page).toContain("&lt;script&gt;x&lt;/script&gt; against Agent Marlowe");
  expect(page).toContain("t-chart");
  expect(page).not.toMatch(/<script|<link|src=|url\("(?!data:)/);
});

test.for([
  ["sides: [[Agent Marlowe], []]", "", "Side 2 is empty."],
  [
    "sides:\n  - [Agent Marlowe]\n  - [Agent Vespr]",
    "",
    'bad.yaml:3: sides: Nothing that fits here is named "Agent Vespr". Did you mean "Agent Vesper"?',
  ],
  ["side: [Agent Marlowe, Agent Vesper]", "", 'Did you mean "sides"?'],
  ["sides: [[Agent Marlowe]]", "", "It should be a list of two sides."],
  ["sides: [Agent Marlowe, Agent Vesper]\nrulset: 2", "", 'Did you mean "ruleset"?'],
  ["sides: [Agent Marlowe, Agent Vesper]\nruleset: 4", "", "ruleset: "],
  ["sides: [Agent Marlowe, Agent Vesper]\nsources: [gone.csv]", "", "gone.csv: There is no such file"],
  [
    "- { name: Meek, type: agent, team: [Lamb] }\n- { name: Lamb, tier: 1 }",
    "",
    "Meek has no Manifestation with an attack",
  ],
  ["sides: [Agent Marlowe, Agent Vesper]\nrounds: 0", "", "is not a whole number from 1 to 100."],
  ["sides: [Agent Marlowe, Agent Vesper]\ndefender: 1", "", 'defender: It needs "rounds"'],
  ["sides: [Agent Marlowe, Agent Vesper]\nfall: Tripwyre", "", 'Did you mean "Tripwire"?'],
  ["- { name: Kendo, type: skill }", "", 'It has no "sides", and no Agent to play.'],
  ["sides: [Agent Marlowe, Agent Vesper]", "--battles 10000001", "ten million battles"],
  ["sides: [Agent Marlowe, Agent Vesper]", "--variant tierPool --ruleset 1", "belongs to Ruleset 2"],
])("%j %j is refused with its cause", ([text, flags, cause]) => {
  const { status, out, error } = triptych("playtest", file("bad.yaml", text), ...(flags ? flags.split(" ") : []));
  expect([status, out]).toEqual([1, ""]);
  expect(error).toContain(cause);
});
