import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { filesIn } from "../../src/cli/files.ts";
import { errorMessage } from "../../src/cli/output.ts";
import { zipOf } from "../content/reading.js";
import { run, workshop } from "./modules.js";

const { folderOf } = workshop();
const manifestOf = (version, id = "mine") => JSON.stringify({ id, version });
const zipAt = (files) => join(folderOf({ "a.zip": zipOf(files) }), "a.zip");
const install = (files, data) => run("install", zipAt(files), "--data", data);

test("a module with a package.json or a .git in its zip can be installed twice", async () => {
  const data = folderOf();
  const more = { "mine/package.json": "{}", "mine/.git/HEAD": "" };
  await install({ "mine/module.json": manifestOf("1"), "mine/old.png": "", ...more }, data);
  expect(await install({ "mine/module.json": manifestOf("2"), ...more }, data)).toMatchObject({
    error: "",
    out: expect.stringContaining("Installed mine 2"),
  });
  expect(filesIn(join(data, "Data/modules/mine"))).toEqual([".installed-by-triptych", "module.json", "package.json"]);
});

test.each(["package.json", ".git/HEAD"])("a working copy with a %s is left alone", async (name) => {
  const data = folderOf({ "Data/modules/mine/module.json": manifestOf("1"), [`Data/modules/mine/${name}`]: "" });
  expect((await install({ "module.json": manifestOf("2") }, data)).error).toContain("working copy");
  expect(readFileSync(join(data, "Data/modules/mine/module.json"), "utf8")).toBe(manifestOf("1"));
});

test("a later run removes what an interrupted one left, and puts back what that had moved away", async () => {
  const data = folderOf({
    "Data/systems/.installing-a/new/system.json": "",
    "Data/modules/.installing-b/new/module.json": manifestOf("2", "other"),
    "Data/modules/.installing-b/replaced/other/module.json": manifestOf("1", "other"),
  });
  await install({ "module.json": manifestOf("1") }, data);
  expect(filesIn(join(data, "Data"))).toEqual(["modules/mine/module.json", "modules/other/module.json"]);
  expect(readFileSync(join(data, "Data/modules/other/module.json"), "utf8")).toBe(manifestOf("1", "other"));
});

test.each([
  ["leads out of its folder", () => zipOf({ "module.json": manifestOf("1"), "../evil": "x" })],
  ["leads out of its folder", () => zipOf({ "module.json": manifestOf("1"), "a\\..\\..\\evil": "x" })],
  ["leads out of its folder", () => zipOf({ "module.json": manifestOf("1"), "C:/evil": "x" })],
  ["legal id", () => zipOf({ "module.json": manifestOf("1", "../worlds") })],
  ["limit of 50 MB", () => withSize(zipOf({ "module.json": "{}" }, 1), 51e6)],
  ["damaged", () => withSize(zipOf({ "module.json": manifestOf("1").padEnd(99_999) }, 1), 30)],
  ["damaged", () => zipOf({ "module.json": manifestOf("1") }).subarray(0, 60)],
  ["damaged", () => zipOf({ "module.json": manifestOf("1"), a: "", "a/b": "" })],
  ["not a zip", () => "text"],
])("unpack and install refuse a bad zip, and write nothing: %s (case %#)", async (cause, content) => {
  const [zip, target] = [join(folderOf({ "a.zip": content() }), "a.zip"), folderOf()];
  expect((await run("unpack", zip, "--out", target)).error).toContain(cause);
  expect((await run("install", zip, "--data", target)).error).toContain(cause);
  expect(readdirSync(target)).toEqual([]);
});

/** A zip of one file, which claims to be of this size. */
function withSize(zip, size) {
  const bytes = Buffer.from(zip);
  bytes.writeUInt32LE(size, 22);
  bytes.writeUInt32LE(size, bytes.indexOf("PK\x01\x02") + 24);
  return bytes;
}

test("pack of a zip suggests unpack, and unpack names a damaged pack", async () => {
  const packs = [{ name: "cast", type: "Actor" }];
  const zip = zipAt({ "module.json": JSON.stringify({ id: "mine", packs }), "packs/cast/CURRENT": "nothing\n" });
  expect((await run("pack", zip, "--check")).error).toContain("use triptych unpack");
  expect((await run("unpack", zip, "--out", folderOf())).error).toBe("a.zip: The pack cast is missing or damaged.");
});

test.each([
  new Error("ENOSPC: no space left on device, write"),
  new Error("Database is not open", { cause: new Error("IO error: 000003.log: No space left on device") }),
  new Error("IO error: 000003.log: There is not enough space on the disk."),
  new Error("IO error: 000003.log: Disk quota exceeded"),
])("a full disk is named as one, whether Node or LevelDB meets it (case %#)", (error) => {
  expect(errorMessage(error)).toBe("The disk is full. Make some room, and try again.");
});
