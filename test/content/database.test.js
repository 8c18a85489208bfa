import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { expect, test } from "vitest";
import { extract, readFolder } from "../../src/cli/archive.ts";
import { readPack, writePack } from "../../src/cli/leveldb.ts";
import { readModule } from "../../src/cli/pack.ts";
import { writeDatabase } from "../../src/content/files/leveldb-log.ts";
import { readDatabase } from "../../src/content/files/leveldb-read.ts";
import { databaseOf, documentsIn } from "../../src/content/module/database.ts";
import { scratchFolder } from "../cli/scratch.js";

const { folder: scratch } = scratchFolder();
const BLOCK = 32_768;
const ignore = () => {};

async function recordsIn(folder) {
  const database = new ClassicLevel(folder, { createIfMissing: false });
  const records = await database.iterator().all();
  await database.close();
  return new Map(records);
}

const parsed = (records) => [...records].map(([key, json]) => [key, JSON.parse(json)]);
const withoutKeys = (documents) =>
  JSON.parse(JSON.stringify(documents, (key, value) => (key === "_key" ? undefined : value))).toSorted((one, other) =>
    one._id < other._id ? -1 : 1,
  );

test("the browser's packs have the records that compilePack writes, and each side reads the other's", async () => {
  const { packs } = await readModule(["test/fixtures/sharing/everything"], { id: "mine", title: "Mine", version: "1" });
  packs.get("packs/journal").find(({ pages }) => pages).pages[1].text.content = "Ñandú 🐍 ".repeat(9000);
  expect(packs.size).toBe(6);
  for (const [path, documents] of packs) {
    const [ours, theirs] = [join(scratch, "ours", path), join(scratch, "theirs", path)];
    extract(databaseOf(documents), ours);
    await writePack(documents, theirs);
    const extracted = [];
    await readPack(ours, (document) => extracted.push(document));
    expect(withoutKeys(extracted)).toMatchObject(withoutKeys(documents));
    expect(withoutKeys(documentsIn(readFolder(theirs), ignore))).toEqual(withoutKeys(extracted));
    expect(parsed(await recordsIn(ours))).toEqual(parsed(await recordsIn(theirs)));
  }
});

test.each([-8, -7, -1, 0, 1, BLOCK - 7])("LevelDB reads a log that ends %i bytes from a block's end", async (over) => {
  // A part's header, the batch's, and the one write's take 25 bytes with this key.
  const records = [["k", "x".repeat(BLOCK - 25 + over)]];
  const files = writeDatabase(records);
  expect(files.get("000003.log").length).toBe(BLOCK + over + (over > 0 ? 7 : 0));
  extract(files, join(scratch, `edge${over}`));
  expect(await recordsIn(join(scratch, `edge${over}`))).toEqual(new Map(records));
  expect(readDatabase(files, ignore)).toEqual(new Map(records));
});

test("the reader takes later writes and deletions, in tables and in the log", async () => {
  const folder = join(scratch, "edited");
  const database = new ClassicLevel(folder);
  const keys = Array.from({ length: 300 }, (_, index) => `!items!${index}`);
  for (const round of [1, 2, 3]) {
    for (const key of keys.filter((_, index) => index % round === 0)) await database.put(key, `${round}é`.repeat(150));
    for (const key of keys.filter((_, index) => index % 7 === round)) await database.del(key);
    // Opening it turns its log into a table.
    await database.close();
    if (round < 3) await database.open();
  }
  const files = readFolder(folder);
  const records = readDatabase(files, ignore);
  expect([...files.keys()].filter((name) => /\.(ldb|log)$/.test(name))).toHaveLength(3);
  expect([0, 1, 2, 3, 4].map((index) => records.get(keys[index])?.[0])).toEqual([
    "3",
    undefined,
    undefined,
    undefined,
    "2",
  ]);
  expect(records).toEqual(await recordsIn(folder));
});

test("a record that is listed again and again is loaded once", () => {
  const again = { a: Array(100).fill("x") };
  const records = [0, 1, 2].map((depth) => [
    `!items${".a".repeat(depth)}!x${".x".repeat(depth)}`,
    JSON.stringify(again),
  ]);
  expect(JSON.stringify(documentsIn(writeDatabase(records), ignore)).length).toBeLessThan(5000);
});
