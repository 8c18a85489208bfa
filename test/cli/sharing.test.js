import { cpSync, existsSync, mkdirSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ClassicLevel } from "classic-level";
import { expect, test } from "vitest";
import { filesIn, write, ZIP } from "../../src/cli/files.ts";
import manifest from "../../system.json";
import { workbookOf } from "../content/reading.js";
import { triptych } from "./command.js";
import { run, workshop } from "./modules.js";

const { folderOf, pack, unpack } = workshop();
const scratch = folderOf();
const at = (...path) => join(scratch, ...path);

async function recordsIn(folder) {
  const database = new ClassicLevel(folder, { valueEncoding: "json", createIfMissing: false });
  const records = await database.iterator().all();
  await database.close();
  return records;
}

test("pack, unpack and pack again gives the same data, whatever the names", async () => {
  const names = ["Black/White", "CON", "Ñandú", "Twin", "twin", "Twin", "../../up", "=1+1", "…"];
  const odd = [
    ...names.map((name) => ({ name, type: "skill", folder: ["Black/White", "Odd"] })),
    { name: "Notes", type: "journal", pages: [{ name: "One", text: "See **@[CON]**, and roll [[/swan 18]]." }] },
  ];
  write(at("odd.json"), JSON.stringify(odd));
  const first = await pack(
    "examples/packs",
    at("odd.json"),
    "packs/black-white-characters",
    "packs/black-swan-heroes",
    "packs/manifest-agents",
  );
  const { folder } = await unpack(first.zip);
  const files = filesIn(folder);
  expect(files).toEqual(
    expect.arrayContaining(["items/black-white.yaml", "items/con-entry.yaml", "items/ñandú.yaml", "items/up.yaml"]),
  );
  expect([
    files.filter((file) => file.includes("twin")).length,
    files.every((file) => /^[a-z]+\/[a-zñú0-9-]+\.yaml$/.test(file)),
  ]).toEqual([3, true]);
  expect(readFileSync(join(folder, "items/canoe-racing.yaml"), "utf8")).toBe(
    "name: Canoe Racing\ntype: skill\nrank: 3\n",
  );
  const second = await pack(folder);
  expect([first.warnings, second.warnings, second.packs]).toEqual([[], [], first.packs]);
});

test("pack, unpack --csv and pack again gives the same data", async () => {
  const first = await pack("examples/packs");
  const second = await pack(join((await unpack(first.zip, "--csv")).folder, "mine.csv"));
  expect([first.warnings, second.warnings, second.packs]).toEqual([[], [], first.packs]);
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

test("the built command reads a workbook, to pack it and to play it", () => {
  const sheets = {
    Agents: [
      ["name", "team"],
      ["Agent Ann", "Ash Wren"],
      ["Agent Bob", "Hush Moth"],
    ],
    Manifestations: [
      ["name", "tier", "abilities"],
      ["Ash Wren", 2, "Ember Bite; Bristle"],
    ],
  };
  write(at("cast.xlsx"), workbookOf(sheets));
  expect(triptych("pack", at("cast.xlsx"), "--id", "cast", "--out", at("cast"))).toMatchObject({
    out: expect.stringContaining("Packed 4 entries"),
    error: "",
  });
  expect(triptych("playtest", at("cast.xlsx"), "--replay", "1").out).toMatch(/Ash Wren stands on \w+, with 2 LP/);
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
  expect((await run("install", ZIP, "--data", data())).error).toContain("working copy");

  const { zip } = await pack("examples/packs/bestiary.csv");
  process.env.FOUNDRY_VTT_DATA_PATH = at("Foundry VTT");
  expect([triptych("install", zip).status, existsSync(data("modules/mine/module.json"))]).toEqual([0, true]);
});
