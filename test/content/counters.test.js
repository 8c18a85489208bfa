import { Ajv } from "ajv";
import { expect, test } from "vitest";
import schema from "../../packs/schema.json";
import { systemLibrary } from "../../src/cli/sources.ts";
import { mergeCounters } from "../../src/content/counters.ts";
import { documentOf } from "../../src/content/documents.ts";
import { writeSpreadsheet } from "../../src/content/files/spreadsheet.ts";
import { readEntries } from "../../src/content/read.ts";
import { writeEntries, writeExport } from "../../src/content/write.ts";

const SOURCE = `name: Ixchel
type: hero
counters:
  - name: Harm; "grave", <b>
    max: 4
    steps: [{ at: 2, label: Shaken }]
  - { name: Debt, value: 3, max: 10, secret: true }
`;

const entries = (name, content) => readEntries([{ name, bytes: Buffer.from(content) }], systemLibrary);
const read = (name, content) => documentOf(entries(name, content)[0], { uuidOf: () => undefined });

test("an actor's counters are read whole, and come back from an exported file and from a spreadsheet", () => {
  const source = read("a.yaml", SOURCE);
  const id = expect.stringMatching(/^\w{16}$/);
  expect(source.system.counters).toEqual([
    { id, name: 'Harm; "grave", <b>', value: 0, max: 4, secret: false, steps: [{ at: 2, label: "Shaken" }] },
    { id, name: "Debt", value: 3, max: 10, secret: true, steps: [] },
  ]);
  const documents = [{ uuid: "Actor.a", source, folder: [] }];
  expect(read("a.json", writeExport(writeEntries(documents))).system).toEqual(source.system);
  expect(read("a.csv", writeSpreadsheet(writeEntries(documents))).system).toEqual(source.system);

  const isValid = new Ajv({ strict: false }).compile(schema);
  const [entry] = writeEntries(documents, { tidy: true });
  expect([entry, { ...entry, counters: [{ name: "Harm", max: 100 }] }].map((one) => isValid(one))).toEqual([
    true,
    false,
  ]);
});

test("each bad counter is reported with its line and its cause", () => {
  const bad = `${SOURCE}  - { name: "", max: 2 }\n  - { name: Doom, max: 2, steps: [{ at: 3, label: End }] }\n  - Luck\n`;
  expect(() => read("a.yaml", bad)).toThrow(
    [
      "a.yaml:8: counters: A counter needs a name.",
      'a.yaml:9: counters: The step "End" must be at a whole number from 0 to the maximum, 2.',
      'a.yaml:3: counters: "Luck" is not a counter. A counter has at least a name and a max.',
    ].join("\n"),
  );
});

test("importing again changes only what the file gives of a counter, and removes none", () => {
  const stored = [
    { id: "own", name: "Fame", value: 1, max: 3, secret: false, steps: [] },
    { id: "old", name: "harm", value: 2, max: 4, secret: true, steps: [{ at: 1, label: "Sore" }] },
  ];
  const [{ fields }] = entries(
    "a.yaml",
    "name: A\ntype: hero\ncounters: [{ name: Harm, max: 6 }, { name: Debt, max: 2 }]",
  );
  expect(mergeCounters(stored, fields.counters)).toEqual([
    stored[0],
    { ...stored[1], name: "Harm", max: 6 },
    { id: expect.any(String), name: "Debt", value: 0, max: 2, secret: false, steps: [] },
  ]);
});
