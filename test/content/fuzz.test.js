import { readFileSync } from "node:fs";
import { join } from "node:path";
import { unzipSync } from "fflate";
import yaml from "js-yaml";
import { beforeAll, expect, test } from "vitest";
import { readFolder } from "../../src/cli/archive.ts";
import { writePack } from "../../src/cli/leveldb.ts";
import { systemLibrary } from "../../src/cli/sources.ts";
import { isSafeSvg } from "../../src/content/files/svg.ts";
import { archiveOf, filesUnder, unzipFiles } from "../../src/content/module/archive.ts";
import { databaseOf, documentsIn } from "../../src/content/module/database.ts";
import { documentsOf } from "../../src/content/module/unpack.ts";
import { readDocuments } from "../../src/content/read.ts";
import { scratchFolder } from "../cli/scratch.js";
import { fc, throughJson } from "../rules/properties.js";
import { outcomeOf, read, workbookFiles, zipOf } from "./reading.js";

const { folder: scratch } = scratchFolder();
const ENTRIES = [
  ...yaml.load(readFileSync("test/fixtures/sharing/everything/adventure.yaml", "utf8")),
  { name: "Story", type: "journal", pages: [{ name: "Arrival" }] },
];
let packs;
beforeAll(async () => {
  packs = throughJson((await read("a.json", ENTRIES)).packs);
});

/** `outcomeOf` throws any error but a ContentError, so a result is a module or else has faults. */
const isClean = ({ packs: made, faults }) => (made === undefined) === faults.length > 0;

/** Set FUZZ to multiply the number of runs. */
function check(arbitrary, outcome, runs) {
  const property = fc.asyncProperty(arbitrary, async (value) => isClean(await outcome(value)));
  return fc.assert(property, { numRuns: runs * Number(process.env.FUZZ ?? 1), endOnFailure: true });
}

/** The bytes with a few places overwritten, or cut and patched with some of these scraps. */
function damaged(content, scraps = "") {
  const bytes = Buffer.from(content);
  const scrap = fc
    .oneof(fc.constantFrom(...scraps.split(" ")), fc.uint8Array({ minLength: 1, maxLength: 4 }))
    .map((one) => Buffer.from(one));
  const edit = fc.tuple(fc.noBias(fc.nat(bytes.length)), fc.option(fc.nat(12), { freq: 2 }), scrap);
  const apply = (now, [at, cut, added]) =>
    Buffer.concat([now.subarray(0, at), added, now.subarray(at + (cut ?? added.length))]);
  return fc.array(edit, { minLength: 1, maxLength: 3 }).map((edits) => edits.reduce(apply, bytes));
}

function withOneDamaged(files, scraps) {
  const each = Object.entries(files).map(([name, bytes]) =>
    damaged(bytes, scraps).map((own) => ({ ...files, [name]: own })),
  );
  return fc.oneof(...each);
}

const KEYS =
  "_id _key _stats id name type folder items team system delta levels contents cast obstacles owner rules".split(" ");
const ODD_VALUES = [
  { toString: 1 },
  [{ toString: 1 }],
  JSON.parse('{"__proto__": {"a": 1}}'),
  [null],
  [{}],
  [[]],
  null,
  1e308,
  -1,
];
const ODD_WORDS = [
  "",
  "constructor",
  "__proto__",
  "scene",
  "adventure",
  "Actor",
  "Tides",
  "La Isla Ñandú",
  "\uD800.png",
  "@[]",
];

/** A copy of some data, with any JSON in a few of its fields, or in new ones. */
function withAnyJson(data) {
  const pathsIn = (value, path) =>
    Object.entries(typeof value === "object" && path.length < 7 ? (value ?? {}) : {}).flatMap(([key, inner]) => [
      [...path, key],
      ...pathsIn(inner, [...path, key]),
    ]);
  // Each depth is as likely as another, or the many settings of tokens would take every turn.
  const all = pathsIn(data, []);
  const depths = [...new Set(all.map(({ length }) => length))].map((depth) =>
    all.filter(({ length }) => length === depth),
  );
  const known = fc.noBias(fc.oneof(...depths.map((paths) => fc.nat(paths.length - 1).map((index) => paths[index]))));
  const added = fc.tuple(known, fc.constantFrom(...KEYS)).map(([path, key]) => [...path.slice(0, -1), key]);
  const value = fc.oneof(fc.jsonValue({ maxDepth: 2 }), fc.constantFrom(...ODD_VALUES), fc.constantFrom(...ODD_WORDS));
  return fc.array(fc.tuple(fc.oneof(known, known, added), value), { minLength: 1, maxLength: 3 }).map((edits) => {
    const copy = throughJson(data);
    for (const [path, one] of edits) {
      const holder = path.slice(0, -1).reduce((inner, key) => inner?.[key], copy);
      // A database's key is bytes, so it cannot have half of a character.
      const isKey = path.at(-1) === "_key" && typeof one === "string";
      if (typeof holder === "object" && holder !== null)
        holder[path.at(-1)] = isKey ? one.toWellFormed() : throughJson(one);
    }
    return copy;
  });
}

const manifestOf = (name, type) => JSON.stringify({ id: "mine", packs: [{ name, type, path: `packs/${name}` }] });
const inPack = (name, files) => Object.fromEntries([...files].map(([file, bytes]) => [`packs/${name}/${file}`, bytes]));

/** Reads a module's files as Import does. */
function readModuleFiles(filesOf) {
  return outcomeOf(async (faults) => {
    const archive = archiveOf("a.zip", await filesOf());
    const readPack = (folder, onRead) => documentsIn(filesUnder(archive.files, `${folder}/`), onRead);
    const documents = archive ? await documentsOf(archive, readPack, faults) : [];
    return readDocuments("a.zip", documents, [], faults, systemLibrary);
  });
}
const readFiles = (files) =>
  readModuleFiles(() => new Map(Object.entries(files).map(([name, one]) => [name, Buffer.from(one)])));

test("entries of every kind, with any JSON in any field, are packed or cleanly refused", async () => {
  await expect(check(withAnyJson(ENTRIES), (data) => read("a.json", data), 150)).resolves.toBeUndefined();
});

test("Foundry's own files, with any JSON in any field, are packed or cleanly refused", async () => {
  const { adventures, actors, items, ...records } = packs;
  const sources = [adventures, [...actors, ...items], ...Object.values(records)].map(withAnyJson);
  await expect(check(fc.oneof(...sources), (data) => read("a.json", data), 100)).resolves.toBeUndefined();
});

test("a module's records and manifest, with any JSON in any field, are imported or cleanly refused", async () => {
  const types = {
    adventures: "Adventure",
    actors: "Actor",
    journal: "JournalEntry",
    scenes: "Scene",
    tables: "RollTable",
  };
  const modules = Object.entries(types).map(([name, type]) =>
    fc
      .oneof(
        { weight: 5, arbitrary: withAnyJson(packs[name]).map((documents) => [manifestOf(name, type), documents]) },
        {
          weight: 1,
          arbitrary: withAnyJson(JSON.parse(manifestOf(name, type))).map((one) => [JSON.stringify(one), packs[name]]),
        },
      )
      .map(([manifest, documents]) => ({ "module.json": manifest, ...inPack(name, databaseOf(documents)) })),
  );
  await expect(check(fc.oneof(...modules), readFiles, 150)).resolves.toBeUndefined();
});

test("a damaged zip, log or table is imported or cleanly refused", async () => {
  await writePack(packs.items, join(scratch, "items"));
  const [logged, compiled] = [databaseOf(packs.items), readFolder(join(scratch, "items"))].map((files) => ({
    "module.json": manifestOf("items", "Item"),
    ...inPack("items", files),
  }));
  for (const files of [logged, compiled]) {
    expect((await readFiles(files)).entries).toMatchObject([{ name: "Tide Flask" }]);
    await check(withOneDamaged(files), readFiles, 100);
  }
  await check(damaged(zipOf(logged, 1)), (bytes) => readModuleFiles(() => unzipFiles("a.zip", bytes)), 100);
});

test("a damaged workbook is read or cleanly refused", async () => {
  const saved = unzipSync(readFileSync("test/fixtures/sharing/mixed-folder/bestiary.xlsx"));
  const made = workbookFiles({
    Skills: [
      ["name", "rank"],
      ["Kendo", { xml: "<f>1</f><v>1</v>" }],
    ],
  });
  const scraps = '< > " / <c> </c> <row> </row> t="s" t="d" s="9" r="0" r="ZZZ9" -1 1e999 &a;';
  const sheet = { "xl/worksheets/sheet1.xml": saved["xl/worksheets/sheet1.xml"] };
  const files = fc.oneof(
    withOneDamaged(made, scraps),
    withOneDamaged(sheet, scraps).map((one) => ({ ...saved, ...one })),
  );
  await expect(check(files, (one) => read("a.xlsx", zipOf(one)), 60)).resolves.toBeUndefined();
});

test("damaged Markdown is read or cleanly refused", async () => {
  const page =
    "---\na: b\n---\n# Title\n\n> *One* @[Title/Title]{two}\n\n![a](<b c.png>)\n\n| a |\n|-|\n| b |\n\n```yaml\n- x\n```\n";
  const scraps = "# ``` --- \n \n\n @[ ] ( ) <p> <img > % &#0; &#xD800; \\ * [a]: \t";
  await expect(check(damaged(page, scraps), (bytes) => read("a.md", bytes), 150)).resolves.toBeUndefined();
});

test("no damage round an SVG's script makes it pass", () => {
  const before =
    '<?xml version="1.0"?><!DOCTYPE svg [<!ENTITY a "http://a/">]><svg xmlns="http://www.w3.org/2000/svg"><g>';
  const scraps = '<!-- <![CDATA[ <? < > " \' &a; ]> xmlns:a="b"';
  fc.assert(
    fc.property(damaged(before, scraps), (start) => {
      expect(isSafeSvg(Buffer.concat([start, Buffer.from("<script>x</script></g></svg>")]))).toBe(false);
    }),
  );
});
