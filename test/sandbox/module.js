// A small content module: an Adventure, and an actor in a folder.
import { mkdirSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { strToU8, zipSync } from "fflate";

export const id = (name) => name.padEnd(16, "0");

const named = (name, data) => ({ _id: id(name), name, ...data });
const crew = named("Crew", { type: "Actor" });
const ann = named("Ann", { type: "hero", folder: crew._id });

const PACKS = {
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
      ],
    }),
  ],
};

/** Builds the module's zip in `folder`, and resolves to its path. */
export async function buildModule(folder) {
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
