import { cpSync, existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { unzipSync, zipSync } from "fflate";
import { afterAll, expect, test } from "vitest";
import { filesIn, write } from "../../src/cli/files.ts";
import manifest from "../../system.json";
import { triptych } from "./command.js";

const scratch = mkdtempSync(join(tmpdir(), "My Documents "));
const at = (...path) => join(scratch, ...path);
afterAll(() => rmSync(scratch, { recursive: true }));

async function recordsIn(folder) {
  const database = new ClassicLevel(folder, { valueEncoding: "json", createIfMissing: false });
  const records = await database.iterator().all();
  await database.close();
  return records;
}

async function pack(out, ...sources) {
  expect(triptych("pack", ...sources, "--id", "mine", "--out", at(out))).toMatchObject({ status: 0, error: "" });
  for (const [name, bytes] of Object.entries(unzipSync(readFileSync(at(out, "mine.zip")))))
    write(at(out, "open", name), bytes);
  return (
    await Promise.all(readdirSync(at(out, "open/packs")).map((name) => recordsIn(at(out, "open/packs", name))))
  ).flat();
}

test("pack, unpack and pack again gives the same data, whatever the names", async () => {
  const names = ["Black/White", "CON", "Ñandú", "Twin", "twin", "Twin", "../../up", "=1+1", "…"];
  const odd = [
    ...names.map((name) => ({ name, type: "skill", folder: ["Black/White", "Odd"] })),
    { name: "Notes", type: "journal", pages: [{ name: "One", text: "See **@[CON]**, and roll [[/swan 18]]." }] },
  ];
  write(at("odd.json"), JSON.stringify(odd));
  const first = await pack(
    "first",
    "examples/packs",
    at("odd.json"),
    "packs/black-white-characters",
    "packs/black-swan-heroes",
    "packs/manifest-agents",
  );
  expect(triptych("unpack", at("first/mine.zip"), "--out", at("tidy")).status).toBe(0);
  const files = filesIn(at("tidy"));
  expect(files).toEqual(
    expect.arrayContaining(["items/black-white.yaml", "items/con-entry.yaml", "items/ñandú.yaml", "items/up.yaml"]),
  );
  expect([
    files.filter((file) => file.includes("twin")).length,
    files.every((file) => /^[a-z]+\/[a-zñú0-9-]+\.yaml$/.test(file)),
  ]).toEqual([3, true]);
  expect(readFileSync(at("tidy/items/canoe-racing.yaml"), "utf8")).toBe("name: Canoe Racing\ntype: skill\nrank: 3\n");
  expect(await pack("second", at("tidy"))).toEqual(first);
});

test("pack, unpack --csv and pack again gives the same data", async () => {
  const first = await pack("third", "examples/packs");
  triptych("unpack", at("third/mine.zip"), "--out", at("sheet"), "--csv");
  expect(await pack("fourth", at("sheet/mine.csv"))).toEqual(first);
});

test("pack --check prints what it read, and pack writes nothing with --check or after a fault", () => {
  expect(triptych("pack", "examples/packs/skills.json", "--check", "--out", at("none")).out).toContain(
    'skill "Canoe Racing" {"rank":3}',
  );
  write(at("bad.yaml"), "name: A\ntype: skill\nicon: paper/katanna\n");
  expect(triptych("pack", at("bad.yaml"), "--id", "bad", "--out", at("none")).error).toMatch(
    /bad.yaml:3: icon: .*Did you mean "katana"\?\nNothing was written/,
  );
  expect([
    triptych("pack", "examples/packs", "--id", "../up", "--out", at("none")).status,
    existsSync(at("none")),
  ]).toEqual([1, false]);
});

test.each([
  ["leads out of its folder", () => zipSync({ "module.json": Buffer.from('{"id":"a"}'), "../evil": Buffer.from("x") })],
  ["legal id", () => zipSync({ "module.json": Buffer.from('{"id":"../worlds"}') })],
  ["limit of 50 MB", () => zipSync({ "module.json": Buffer.alloc(51e6) }, { level: 1 })],
  ["not a zip", () => "text"],
])("unpack and install refuse a bad zip: %s", (cause, content) => {
  writeFileSync(at("bad.zip"), content());
  for (const words of [
    ["unpack", "--out", at("none")],
    ["install", "--data", scratch],
  ])
    expect(triptych(...words, at("bad.zip")).error).toContain(cause);
  expect([existsSync(at("none")), existsSync(at("Data"))]).toEqual([false, false]);
});

test("install replaces an old copy, leaves worlds alone, has every pack, and refuses while a pack is open", async () => {
  const data = (...path) => at("Foundry VTT/Data", ...path);
  mkdirSync(data("worlds/mine"), { recursive: true });
  write(data("worlds/mine/world.json"), "mine");
  cpSync("system.json", data("systems/triptych/system.json"));
  write(data("systems/triptych/stale.js"), "");
  expect(triptych("install", "--data", at("Foundry VTT")).status).toBe(0);
  expect([
    existsSync(data("systems/triptych/stale.js")),
    filesIn(data("worlds")),
    readdirSync(data("systems")),
  ]).toEqual([false, ["mine/world.json"], ["triptych"]]);
  for (const { path } of manifest.packs)
    expect((await recordsIn(data("systems/triptych", path))).length).toBeGreaterThan(0);

  const heroes = data("systems/triptych/packs/black-swan-heroes");
  const before = await recordsIn(heroes);
  const held = new ClassicLevel(heroes);
  await held.open();
  expect(triptych("install", "--data", data()).error).toContain("Close the world");
  await held.close();
  expect(await recordsIn(heroes)).toEqual(before);

  write(data("systems/triptych/.git/HEAD"), "");
  expect(triptych("install", "--data", data()).error).toContain("working copy");

  await pack("fifth", "examples/packs/bestiary.csv");
  process.env.FOUNDRY_VTT_DATA_PATH = at("Foundry VTT");
  expect([triptych("install", at("fifth/mine.zip")).status, existsSync(data("modules/mine/module.json"))]).toEqual([
    0,
    true,
  ]);
});
