// A small content module: an Adventure, an actor in a folder, a table and a scene.
import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { strToU8, zipSync } from "fflate";
import { afterAll } from "vitest";
import { serve } from "../../../sandbox/server.ts";
import { ZIP } from "../../../src/cli/files.ts";

export const id = (name) => name.padEnd(16, "0");

const named = (name, data) => ({ _id: id(name), name, ...data });
const crew = named("Crew", { type: "Actor" });
const ann = named("Ann", { type: "hero", folder: crew._id });

const loot = named("Loot", {
  formula: "1d4",
  results: [
    named("Dust", { range: [1, 3], description: "<p>Nothing much.</p>" }),
    named("Ann", { range: [4, 4], type: "document", documentUuid: `Compendium.heist.actor.Actor.${ann._id}` }),
  ],
});

/** A scene as v13 writes it. */
export const OLD_SCENE = named("Roof", {
  background: { src: "roof.webp" },
  tiles: [{ _id: id("tile"), x: 200, y: 200, width: 100, height: 100 }],
  lights: [{ _id: id("light"), config: { dim: 4 } }],
  notes: [{ _id: id("note"), entryId: id("Plan") }],
  drawings: [{ _id: id("drawing"), text: "Skylight" }],
});

/** Gives a document, and each one in it, its key in a pack. */
function keyed(collection, entry) {
  const withKeys = (list, members) =>
    members.map((inner) => ({ ...inner, _key: `!${collection}.${list}!${entry._id}.${inner._id}` }));
  const fields = Object.entries(entry).map(([key, value]) => [
    key,
    Array.isArray(value) ? withKeys(key, value) : value,
  ]);
  return { ...Object.fromEntries(fields), _key: `!${collection}!${entry._id}` };
}

const PACKS = {
  RollTable: [keyed("tables", loot)],
  Scene: [keyed("scenes", OLD_SCENE)],
  Actor: [
    { ...crew, _key: `!folders!${crew._id}` },
    { ...ann, _key: `!actors!${ann._id}` },
  ],
  Adventure: [
    named("Heist", {
      _key: `!adventures!${id("Heist")}`,
      description: "<p>One night only.</p>",
      folders: [named("Cast", { type: "Actor" }), { ...crew, folder: id("Cast") }],
      actors: [{ ...ann, items: [named("Rope", { type: "gear" })] }],
      journal: [named("Plan", { pages: [named("Start", { text: { content: `Ask @UUID[Actor.${ann._id}].` } })] })],
      scenes: [
        named("Vault", {
          tokens: [named("Guard", { actorId: ann._id, x: 400, y: 300, delta: { _id: id("delta"), name: null } })],
          walls: [{ _id: id("wall"), c: [0, 0, 100, 0] }],
        }),
        OLD_SCENE,
      ],
      tables: [loot],
    }),
  ],
};

/** Builds the module's zip in `folder`, and resolves to its path. */
async function buildModule(folder) {
  const packs = Object.keys(PACKS).map((type) => ({ name: type.toLowerCase(), label: type, type, system: "triptych" }));
  const manifest = { id: "heist", title: "Heist", version: "1.0.0", packs };
  const files = { "module.json": strToU8(JSON.stringify(manifest)), "chunk.js": strToU8("export const size = 3;") };
  files["main.js"] = strToU8('export const load = () => import("./chunk.js");');
  for (const { name, type } of packs) {
    const [sources, compiled] = [join(folder, name), join(folder, `${name}.db`)];
    mkdirSync(sources);
    for (const entry of PACKS[type]) writeFileSync(join(sources, `${entry._id}.json`), JSON.stringify(entry));
    await compilePack(sources, compiled);
    for (const file of readdirSync(compiled)) files[`packs/${name}/${file}`] = readFileSync(join(compiled, file));
  }
  const zip = join(folder, "heist.zip");
  writeFileSync(zip, zipSync(files));
  return zip;
}

/** Serves the module until the file's tests end. Resolves to a function that opens a GM's tab on an empty world with it. */
export async function serveModule() {
  const folder = mkdtempSync(join(tmpdir(), "sandbox-module-"));
  const server = await serve({ zip: ZIP, port: 0, modules: [await buildModule(folder)] });
  afterAll(async () => {
    await server.close();
    rmSync(folder, { recursive: true });
  });
  return async (open, query) => (await open({ url: server.url, world: "empty", ...query })).join("gm");
}
