import { readdirSync, readFileSync } from "node:fs";
import { Ajv } from "ajv";
import yaml from "js-yaml";
import { describe, expect, test } from "vitest";
import schema from "../../packs/schema.json";
import { readPacks } from "../../scripts/build/packs.ts";
import { systemLibrary, systemSources } from "../../src/cli/sources.ts";
import { documentOf } from "../../src/content/documents.ts";
import { ContentError } from "../../src/content/faults.ts";
import { writeSpreadsheet } from "../../src/content/files/spreadsheet.ts";
import { readEntries } from "../../src/content/read.ts";
import { writeEntries } from "../../src/content/write.ts";
import { fc } from "../rules/properties.js";

const read = (name, content) =>
  readEntries([{ name, bytes: Buffer.from(content) }], systemLibrary).map((entry) =>
    documentOf(entry, { uuidOf: (id) => `Actor.${id}` }),
  );

function faults(name, content) {
  try {
    read(name, content);
    return [];
  } catch (error) {
    if (error instanceof ContentError) return error.faults;
    throw error;
  }
}

const CLEAN =
  "name,type,emotion,tier,bond,description\nÑandú,manifestation,fear,3,2,“Quick” – very\nGrub,manifestation,grief,1,1,\n";
const utf16 = (text) => Buffer.from(text, "utf16le");

describe("the reader gives the same documents however a file was saved", () => {
  test.each(
    Object.entries({
      "a byte-order mark": `\uFEFF${CLEAN}`,
      "UTF-16": utf16(`\uFEFF${CLEAN.replaceAll(",", "\t")}`),
      "UTF-16, big end first and unmarked": utf16(CLEAN).swap16(),
      "Windows-1252": Buffer.from(CLEAN.replace("“", "\x93").replace("”", "\x94").replace("–", "\x96"), "latin1"),
      "decomposed accents": CLEAN.normalize("NFD"),
      CRLF: CLEAN.replaceAll("\n", "\r\n"),
      semicolons: `sep=;\n${CLEAN.replaceAll(",", ";")}`,
      "letter case and spaces": CLEAN.replace("name,type,emotion", " NAME , Type,Emotion ")
        .replace("fear", " FEAR ")
        .replace("manifestation", "Manifestation"),
      "empty rows and a title": `My monsters, by name\n\n${CLEAN.replace("\nGrub", "\n,,,,,\n\nGrub")}`,
      "a die for a Tier": CLEAN.replace(",3,", ",d8,").replace(",1,1", ",D4,1.0"),
      "the game's own word Type": CLEAN.replace("type,emotion", "Type").replaceAll("manifestation,", ""),
    }),
  )("a spreadsheet with %s", (_, content) => {
    expect(read("a.csv", content)).toEqual(read("a.csv", CLEAN));
  });

  test("YAML, JSON and Foundry's own export read as the spreadsheet does", () => {
    const [first] = read("a.csv", CLEAN);
    const fields = { emotion: "fear", tier: 3, bond: 2, description: "“Quick” – very" };
    const entry = { name: "Ñandú", type: "manifestation", ...fields };
    const exported = JSON.stringify(
      { ...first, folder: "abcdefghijklmnop", flags: { macro: "alert()" }, ownership: {} },
      null,
      "\t",
    );
    expect([
      read("a.yaml", yaml.dump(entry)),
      read("a.json", JSON.stringify([entry])),
      read("a.json", exported),
    ]).toEqual([[first], [first], [first]]);
  });

  test("YAML may be indented with no-break spaces, and those within a text are kept", () => {
    const plain = "- name: Mend\n  type: ability\n  power:\n    kind: heal\n";
    expect(read("a.yaml", plain.replaceAll(" ", "\u00A0"))).toEqual(read("a.yaml", plain));
    const entry = { name: "A", type: "gear", description: "Weight:\u00A02\u00A0kg\nPrice:\u00A03" };
    const [written] = read("a.yaml", yaml.dump(entry));
    expect(written.system.description).toMatch(/Weight:\u00A02\u00A0kg.*Price:\u00A03/s);
    expect(read("a.json", JSON.stringify(entry, null, 2))).toEqual([written]);
  });
});

test("an entry needs only a name and a type, and a field in a group may go by its last name", () => {
  const [bare, agent, hero] = read(
    "a.yaml",
    "- {name: 1984, type: gear}\n- {name: B, type: Soul Agent, faction: reconquista, offensive: 3}\n- {name: C, type: hero, luck: 5}",
  );
  expect([bare.name, agent.system.qualities.offensive, agent.system.energy.black, hero.system.luck]).toEqual([
    "1984",
    3,
    4,
    { value: 5, max: 5 },
  ]);
});

test("every fault is reported at once, with file, line and field, and a suggestion for a near miss", () => {
  expect(
    faults(
      "a.csv",
      'Title\nname,type,teir,emotion\n"Two\nlines",manifestation,1,angre\n,manifestation,2,fear\nC,monster\nD,skill,,,stray',
    ),
  ).toEqual([
    'a.csv:6: "stray" stands under no heading. Is there a stray comma, or a heading missing?',
    'a.csv:2: teir: The type manifestation has no such field. Did you mean "tier"?',
    'a.csv:3: emotion: "angre" is not one of anger, fear, delight, grief. Did you mean "anger"?',
    "a.csv:4: name: It needs a name.",
    expect.stringMatching(/^a.csv:5: type: "monster" is not one of/),
  ]);
  expect(
    faults(
      "a.yaml",
      "- name: A\n  type: manifestation\n  items: [Embre Bite, Kendo]\n\n- name: B\n  type: ability\n  power:\n    kind: damage\n    base: 2.5\n  description: See @[Nobody].",
    ),
  ).toEqual([
    'a.yaml:9: power.base: "2.5" is not a whole number from -99 to 99.',
    'a.yaml:3: items: Nothing that fits here is named "Embre Bite". Did you mean "Ember Bite"?',
    'a.yaml:3: items: The type manifestation cannot hold "Kendo", whose type is skill.',
    expect.stringContaining('a.yaml:10: description: Nothing that fits here is named "Nobody".'),
  ]);
});

test("a missing or empty id or key is filled in, and a repeated id names the file", () => {
  const [{ _id, items }] = read(
    "a.json",
    '{"_id": "", "_key": "", "name": "A", "type": "hero", "items": [{"_id": null, "name": "B", "type": "skill"}, {"name": "B", "type": "skill"}]}',
  );
  expect(new Set([_id, ...items.map((item) => item._id)].filter((id) => /^[A-Za-z0-9]{16}$/.test(id))).size).toBe(3);
  expect(faults("a.yaml", "- {name: A, type: skill, id: same}\n- {name: B, type: gear, id: same}")).toEqual([
    'a.yaml:2: id: "same" is also the id of A, at a.yaml:1.',
  ]);
});

test("ids are stable, so that a new version keeps old links", () => {
  expect(read("a.yaml", "{name: Paper Wasp, type: manifestation}")[0]._id).toBe("LkHOECBL2BvHBcjn");
});

const aliasBomb = [
  "a0: &a0 [x, x, x, x, x, x, x, x, x]",
  ...Array.from({ length: 12 }, (_, n) => `a${n + 1}: &a${n + 1} [${Array(9).fill(`*a${n}`).join()}]`),
];
test.each([
  ["a.csv", () => Buffer.alloc(50_000_001, "a"), "limit of 50 MB"],
  ["a.csv", () => `name,type\n${"a,skill\n".repeat(50_001)}`, "limit of 50,000 entries"],
  ["a.json", () => "[".repeat(70) + "]".repeat(70), "more than 64 levels"],
  ["a.json", () => "[".repeat(100_000), "more than 64 levels"],
  ["a.yaml", () => aliasBomb.join("\n"), "aliases"],
  ["a.yaml", () => "&a [*a]", "64 levels"],
  ["a.json", () => '{"triptych": 99, "entries": []}', "Update Triptych"],
  ["a.json", () => '{"name": "A", "type": "script", "command": "alert(1)"}', "is not one of"],
  ["a.yaml", () => "{name: A, type: skill, description: '<p><img src=x onerror=alert(1)></p>'}", "holds a script"],
  ["a.yaml", () => "{name: A, type: skill, description: '[a](javascript:alert(1))'}", "holds a script"],
  ["a.yaml", () => "{name: A, type: skill, __proto__: {rank: 1}}", "no such field"],
  ["a.xlsx", () => "PK\x03\x04\0\0", "not a text file"],
])("the reader refuses an oversized or unsafe %s (case %#)", (name, content, cause) => {
  expect(faults(name, content())).toEqual([expect.stringContaining(cause)]);
});

test("a tag in Markdown is escaped, and so is a formula in an exported spreadsheet", () => {
  const names = ["=1+1", "@SUM(A1)", "-2", "'=x", "+a"];
  const documents = read(
    "a.json",
    JSON.stringify(names.map((name) => ({ name, type: "skill", description: "a <b>c" }))),
  );
  expect(documents[0].system.description).toBe("<p>a &lt;b&gt;c</p>");
  const sheet = writeSpreadsheet(writeEntries(documents.map((source) => ({ source, uuid: source._id, folder: [] }))));
  expect(
    sheet
      .split("\r\n")
      .slice(1, -1)
      .map((row) => row.split(",")[0]),
  ).toEqual(names.map((name) => `'${name}`));
  expect(read("a.csv", sheet)).toEqual(documents);
});

const SAMPLES = ["examples/packs", "test/fixtures/exports"].flatMap((folder) =>
  readdirSync(folder).map((name) => [name, readFileSync(`${folder}/${name}`)]),
);

test.each(SAMPLES)("%s, damaged at random, is read or cleanly refused", (name, bytes) => {
  const scraps = fc.oneof(
    fc.constantFrom(
      ...'{ } [ ] , : " \n - &a *a << !!set ; null 1e999 items team pages system type @[ __proto__'.split(" "),
    ),
    fc.string(),
    fc.uint8Array({ maxLength: 4 }),
  );
  const edits = fc.array(fc.tuple(fc.noBias(fc.nat(bytes.length)), fc.nat(12), scraps), { minLength: 1, maxLength: 3 });
  fc.assert(
    fc.property(edits, (changes) => {
      const damaged = changes.reduce(
        (now, [at, cut, scrap]) => Buffer.concat([now.subarray(0, at), Buffer.from(scrap), now.subarray(at + cut)]),
        bytes,
      );
      expect(faults(name, damaged).filter((fault) => !fault.startsWith(name))).toEqual([]);
    }),
  );
});

test("any JSON at all, in any field, is read or cleanly refused", () => {
  const keys = fc.constantFrom(
    "name",
    "id",
    "folder",
    "items",
    "team",
    "pages",
    "system",
    "power",
    "energy",
    "luck",
    "owner",
    "description",
    "prototypeToken",
    "entries",
    "triptych",
  );
  const entry = fc.tuple(
    fc.constantFrom("agent", "hero", "soulAgent", "ability", "journal"),
    fc.dictionary(keys, fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constant({ toString: 1 })), { maxKeys: 3 }),
  );
  fc.assert(
    fc.property(entry, ([type, fields]) => {
      expect(
        faults("a.json", JSON.stringify({ name: "A", type, ...fields })).filter((fault) => !fault.startsWith("a.json")),
      ).toEqual([]);
    }),
    { numRuns: 1000 },
  );
});

// Each file was exported by a release. None is ever edited: a later format adds a file, and a migration.
test.each(readdirSync("test/fixtures/exports"))("the exported file %s opens whole", (name) => {
  const bytes = readFileSync(`test/fixtures/exports/${name}`);
  const documents = read(name, bytes).map((source) => ({ source, uuid: `Actor.${source._id}`, folder: [] }));
  // Format 1 wrote "" for no Origami.
  const { entries } = JSON.parse(bytes, (key, value) => (key === "unfurled" && value === "" ? null : value));
  expect(writeEntries(documents)).toMatchObject(entries);
});

describe("the system's own packs", () => {
  const packs = readPacks();
  const of = (pack) => packs.get(pack).filter(({ _key }) => !_key.startsWith("!folders"));

  test("their sources satisfy the JSON Schema that editors use, which refuses a wrong value", () => {
    const validate = new Ajv({ strict: false }).compile(schema);
    const refused = systemSources("Actor", "Item").filter(({ bytes }) => !validate(yaml.load(bytes.toString())));
    expect([refused.map(({ name }) => name), validate([{ name: "A", type: "manifestation", tier: 6 }])]).toEqual([
      [],
      false,
    ]);
  });

  test("there are seven or eight Manifestations of each emotion, over all Tiers and Bonds, each with a legal pair of abilities", () => {
    const all = of("manifest-manifestations");
    const seen = (field) => new Set(all.map(({ system }) => system[field])).size;
    expect(
      ["anger", "fear", "delight", "grief"].map(
        (emotion) => all.filter(({ system }) => system.emotion === emotion).length,
      ),
    ).toEqual([8, 8, 7, 7]);
    expect([
      seen("tier"),
      seen("bond"),
      all.every(({ items }) => items.length === 2 && items.some(({ system }) => system.kind === "attack")),
    ]).toEqual([5, 5, true]);
  });

  test("each game's rules journal marks its rulings", () => {
    for (const game of ["black-white", "black-swan", "manifest"])
      expect(JSON.stringify(of(`${game}-rules`))).toContain("<mark><strong>Ruling:");
  });
});

test("an export leaves out what only an Active Effect made room for", () => {
  const systems = { manifestation: { tier: 3, bond: 3, lp: { value: 25 } }, hero: { luck: { value: 5, max: 3 } } };
  const documents = Object.entries(systems).map(([type, system]) => ({
    source: { _id: type, name: type, type, system },
    uuid: type,
    folder: [],
  }));
  expect(writeEntries(documents)).toMatchObject([{ lp: { value: 9 } }, { luck: { value: 3, max: 3 } }]);
});

test("a spreadsheet's Power is a GM's own if it has parts, and a part that is wrong is named", () => {
  const header = "name,type,kind,quality,against,levels,cost\n";
  const rows = "Hook,power,,Offensive,,2,\nGaze,power,The GM's own,,enduring,,0\nClaws,power,,,,,\n";
  expect(read("powers.csv", header + rows).map(({ system }) => system)).toMatchObject([
    { kind: "own", quality: "offensive", levels: 2, cost: 1 },
    { kind: "own", against: "enduring", cost: 0 },
    { kind: "talons" },
  ]);
  expect(JSON.stringify(faults("powers.csv", `${header}Hook,power,own,,,9,\n`))).toMatch(/levels.*from 0 to 4/);
});
