import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { readPacks } from "../../scripts/build/packs.ts";
import { fileName } from "../../src/content/names.ts";
import { writeEntries } from "../../src/content/write.ts";
import manifest from "../../system.json";
import { read } from "./reading.js";

describe("scripts", () => {
  /** An entry for each place where a text may stand. */
  const holding = (text) => [
    { name: "A", type: "skill", description: text },
    { name: "B", type: "hero", notes: text },
    { name: "C", type: "hero", items: [{ name: "D", type: "gear", description: text }] },
    { name: "E", type: "journal", pages: [{ name: "One", text }] },
    { name: "F", type: "table", description: text },
    { name: "G", type: "table", results: [text] },
    { name: "H", type: "adventure", description: text },
    { name: "I", type: "adventure", caption: text },
    { name: "J", type: "scene", tokens: [{ actor: "B", delta: { system: { description: text } } }] },
    { name: "K", type: "scene", tokens: [{ actor: "Actor.aaaaaaaaaaaaaaaa", delta: { system: { notes: text } } }] },
  ];

  test.each([
    '<p><img alt=">" src="a.png" onerror="void 0"></p>',
    "<p><img/src=a.png/ onerror\n=x></p>",
    '<p><a href="jav&#x09;ascript&colon;x">a</a></p>',
    '<p><a href="data:text/html,x">a</a></p>',
    "<div><SCRIPT>x</SCRIPT></div>",
    '<div><iframe srcdoc="x"></iframe></div>',
    '<div><svg><animate onbegin="x"/></svg></div>',
    "<div><math><mtext><table><mglyph><style><img src=x onerror=x></style></div>",
    '<div><noscript><p title="</noscript><img src=x onerror=x>"></div>',
    '<div><form><button formaction="javascript:x">a</button></form></div>',
    "[a](javascript:x)",
  ])("%j is refused in every kind of text", async (text) => {
    const { faults } = await read(
      "a.json",
      holding(text)
        .map((entry) => `- ${JSON.stringify(entry)}\n`)
        .join(""),
    );
    expect(faults).toEqual(holding(text).map(() => expect.stringContaining("It holds a script")));
  });

  test.each([
    '<p><img src="icons/a.png" alt="Roll once = one die"></p>',
    "<p>Write javascript: or onclick= on the board, and &lt;script&gt; too.</p>",
    '<section class="secret" id="secret-1"><p style="color: red">[[/r 1d6]]</p></section>',
  ])("%j is kept as it is", async (description) => {
    const { packs, warnings } = await read("a.json", { name: "A", type: "skill", description });
    expect([packs.items[0].system.description, warnings]).toEqual([description, []]);
  });

  test("an export cleans a text, and says so", async () => {
    const pages = [{ name: "One", text: { content: '<p onclick="x">Hi</p>' } }];
    const { packs, warnings } = await read("a.json", { name: "A", pages, _stats: {} });
    expect([packs.journal[0].pages[0].text.content, warnings]).toEqual([
      "<p>Hi</p>",
      [expect.stringContaining("onclick")],
    ]);
  });
});

describe("teams", () => {
  test.each(["Hush Moth", "Rat"])(
    "in an Adventure, Agents who name %s have one each, with a linked token",
    async (name) => {
      const { packs } = await read("a.json", [
        { name: "Tale", type: "adventure" },
        { name: "Rat", type: "manifestation" },
        { name: "Ann", type: "agent", team: [name, name] },
        { name: "Bob", type: "agent", team: [name] },
      ]);
      const [{ actors }] = packs.adventures;
      const members = actors
        .flatMap(({ system }) => system.team ?? [])
        .map((uuid) => actors.find(({ _id }) => uuid === `Actor.${_id}`));
      expect(new Set(members).size).toBe(3);
      expect(members).toMatchObject(Array(3).fill({ name, prototypeToken: { actorLink: true } }));
    },
  );

  test("Export and Export Data in mid-fight give the stats and LP of rest", async () => {
    const [resting, spent] = [3, 1].map((value) => ({ anger: value, fear: value, delight: 3, grief: 3 }));
    const sources = [
      { type: "agent", system: { stats: spent, fight: { key: "combat", round: 2, stats: resting } } },
      {
        type: "manifestation",
        system: {
          tier: 2,
          bond: 3,
          lp: { value: 1 },
          benched: true,
          conditions: { hollow: 2 },
          fight: { key: "combat" },
        },
      },
    ].map((source) => ({ ...source, _id: source.type, name: source.type, _stats: {} }));
    const exported = writeEntries(sources.map((source) => ({ source, uuid: `Actor.${source._id}`, folder: [] })));
    for (const data of [exported, sources])
      expect((await read("a.json", data)).packs.actors.map(({ system }) => system)).toMatchObject([
        { stats: resting, fight: { key: null } },
        { lp: { value: 6 }, benched: false, conditions: { hollow: 0 } },
      ]);
  });
});

test("a fault names the spreadsheet's row and its own heading, and suggests what was meant", async () => {
  const sheet =
    'Name,Kind of thing,Emotion,Tier,Abilities,Description\nA,,Angr,1,,"Two\nlines"\n\nB,,fear,9,Embre Bite,\n';
  expect((await read("a.csv", sheet)).faults).toEqual([
    'a.csv:2: Emotion: "Angr" is not one of anger, fear, delight, grief. Did you mean "anger"?',
    'a.csv:4: Tier: "9" is not a whole number from 1 to 5.',
    'a.csv:4: Abilities: Nothing that fits here is named "Embre Bite". Did you mean "Ember Bite"?',
  ]);
});

describe("limits sit above ordinary use", () => {
  test("a template and 100 copies read", async () => {
    const { entries } = await read("a.yaml", readFileSync("test/fixtures/sharing/template-100.yaml"));
    expect([entries.length, entries[100].name, entries[100].fields]).toEqual([101, "Goblin 99", entries[0].fields]);
  });

  test("exactly 64 levels read, and 65 do not", async () => {
    const nested = (levels) =>
      `{"name": "A", "type": "skill", "flags": ${'{"a":'.repeat(levels - 1)}1${"}".repeat(levels)}`;
    expect((await read("a.json", nested(64))).faults).toEqual([]);
    expect((await read("a.json", nested(65))).faults).toEqual(["a.json: It is nested more than 64 levels deep."]);
  });

  test("file names keep their accents and marks", () => {
    const names = ["Ñandú".normalize("NFD"), "हिन्दी", "ผู้เล่น", "がっこう"];
    expect(names.map((name) => fileName(name))).toEqual(["ñandú", ...names.slice(1)]);
  });
});

test("no pack that players can see has a villain, or a link into a hidden pack", () => {
  const packs = readPacks();
  const [shown, hidden] = [true, false].map((isShown) =>
    manifest.packs.filter(({ ownership }) => (ownership.PLAYER !== "NONE") === isShown).map(({ name }) => name),
  );
  const [seen, secret] = [shown, hidden].map((names) => names.flatMap((name) => packs.get(name)));
  const villains = secret.filter(({ system }) => system?.antagonist).map(({ name }) => name);
  const text = JSON.stringify(seen);
  expect(villains).toContain("The Signalman");
  expect(seen.filter(({ system, _key }) => system?.antagonist || _key.startsWith("!adventures"))).toEqual([]);
  expect([...villains, "Agent Vesper", "Harbour Whale"].filter((name) => text.includes(name))).toEqual([]);
  const uuids = new Set(shown.flatMap((name) => packs.get(name).map(({ _id }) => `${name} ${_id}`)));
  const links = [...text.matchAll(/Compendium\.triptych\.([\w-]+)\.\w+\.(\w+)/g)].map(
    ([, pack, id]) => `${pack} ${id}`,
  );
  expect([links.length > 10, links.filter((link) => !uuids.has(link))]).toEqual([true, []]);
});
