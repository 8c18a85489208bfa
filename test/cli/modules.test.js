import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Ajv } from "ajv";
import yaml from "js-yaml";
import { beforeAll, describe, expect, test } from "vitest";
import schema from "../../packs/schema.json";
import { filesIn } from "../../src/cli/files.ts";
import { systemSources } from "../../src/cli/sources.ts";
import { GAMES } from "../../src/content/games.ts";
import { named, run, workshop } from "./modules.js";

const { folderOf, pack, unpack } = workshop();
const FIXTURES = "test/fixtures/sharing";
const EVERYTHING = `${FIXTURES}/everything`;
const [MAP, PORTRAIT] = ["mis-imágenes/mapa-del-río.svg", "mis-imágenes/señora-peña.svg"];
const addressOf = (picture) => encodeURI(`modules/mine/pictures/${picture}`);
const uuidsIn = (data) =>
  JSON.stringify(data).match(/(Compendium\.mine\.\w+\.|(?<![.\w]))[A-Z]\w+\.\w{16}(\.\w+\.\w{16})?/g);

/** The uuids of some documents of one kind, and those of their pages. */
function uuidsOf(prefix, documents) {
  return documents.flatMap(({ _id, pages = [] }) => [
    `${prefix}.${_id}`,
    ...pages.map((page) => `${prefix}.${_id}.JournalEntryPage.${page._id}`),
  ]);
}

describe("a source folder with every kind of entry", () => {
  const details = {
    title: "La Isla",
    author: "Inés",
    description: "Eels & tides",
    "module-version": "2.1.0",
    manifest: "https://example.com/module.json",
    download: "https://example.com/mine.zip",
  };
  let first;
  beforeAll(async () => {
    first = await pack(EVERYTHING, ...Object.entries(details).flatMap(([key, value]) => [`--${key}`, value]));
  });

  test("module.json has the details, lies beside the zip, and hides the packs from players", () => {
    expect(first.warnings).toEqual([]);
    expect(first.manifest).toMatchObject({
      id: "mine",
      title: "La Isla",
      authors: [{ name: "Inés" }],
      description: "Eels &amp; tides",
      version: "2.1.0",
      manifest: details.manifest,
      download: details.download,
    });
    expect(first.manifest.packs.map(({ type, ownership }) => [type, ownership.PLAYER])).toEqual(
      ["Actor", "Item", "JournalEntry", "Scene", "RollTable", "Adventure"].map((type) => [type, "NONE"]),
    );
    expect(JSON.parse(readFileSync(join(first.folder, "module.json")))).toEqual(first.manifest);
  });

  test("each picture is copied once, and every address leads to its copy", () => {
    const { pictures, packs, files } = first;
    expect(pictures).toEqual({
      [MAP]: readFileSync(`${EVERYTHING}/Mis Imágenes/Mapa del Río.svg`, "utf8"),
      [PORTRAIT]: readFileSync(`${EVERYTHING}/Mis Imágenes/Señora Peña.svg`, "utf8"),
    });
    const agent = named(packs.actors, "Agent Peña");
    expect([agent.img, agent.prototypeToken.texture.src]).toEqual([addressOf(PORTRAIT), addressOf(PORTRAIT)]);
    expect(agent.system.description).toContain(`<img src="${addressOf(PORTRAIT)}"`);
    expect(named(packs.actors, "Río Eel").items[0].system.description).toContain(addressOf(PORTRAIT));
    expect(named(packs.journal, "Story").pages[0].text.content).toContain(addressOf(MAP));
    expect(named(packs.journal, "Handouts").pages[0]).toMatchObject({
      type: "image",
      src: addressOf(MAP),
      image: { caption: "The causeway" },
    });
    const wanted = JSON.stringify(packs).match(/(?<=modules\/mine\/)[^"\\]+/g);
    expect(wanted.filter((path) => !files.has(decodeURI(path)))).toEqual([]);
  });

  test("the Adventure has the scene, the table, the pages, the folder and the settings as they were written", () => {
    const [{ actors, journal, scenes, tables, folders, flags }] = first.packs.adventures;
    const [story, handouts] = [named(journal, "Story"), named(journal, "Handouts")];
    const idOf = (name) => named(actors, name)._id;
    expect(story.pages.map(({ name }) => name)).toEqual(["Arrival", "Départ"]);
    expect(scenes).toMatchObject([
      {
        width: 1000,
        height: 600,
        background: { src: addressOf(MAP) },
        journal: story._id,
        journalEntryPage: story.pages[0]._id,
        walls: [{ c: [0, 0, 300, 0], door: 1 }],
        lights: [{ x: 150, y: 250, config: { dim: 4, bright: 2, color: "#ffaa00" } }],
        notes: [{ entryId: handouts._id, pageId: handouts.pages[0]._id }],
        tokens: [
          { actorId: idOf("Agent Peña"), x: 100, y: 200, disposition: 1, texture: { src: addressOf(PORTRAIT) } },
          { actorId: idOf("Kettle Imp"), x: 800, y: 200, disposition: -1, hidden: true },
        ],
      },
    ]);
    expect(tables).toMatchObject([
      { formula: "1d4", results: [{ range: [1, 1] }, { range: [2, 4], documentUuid: `Actor.${idOf("Río Eel")}` }] },
    ]);
    expect(named(actors, "Agent Peña").system.team).toEqual([`Actor.${idOf("Río Eel")}`, `Actor.${idOf("Hush Moth")}`]);
    const cast = named(folders, "Cast");
    expect([cast.color, cast.sorting, named(folders, "Players").folder]).toEqual(["#8c2f1b", "m", cast._id]);
    expect(named(flags.triptych.settings, "High Water")).toMatchObject({ max: 6, steps: [{ at: 6 }] });
    expect(named(flags.triptych.settings, "House rules")).toMatchObject({ moves: 4, conditions: [{ name: "Soaked" }] });
  });

  test("links are whole in the packs, and in the Adventure as a world will have them", () => {
    const { adventures, ...others } = first.packs;
    const [{ description, ...contents }] = adventures;
    const kinds = first.manifest.packs.filter(({ type }) => type !== "Adventure");
    const inPacks = kinds.flatMap(({ name, type }) => uuidsOf(`Compendium.mine.${name}.${type}`, others[name]));
    const inWorld = kinds.flatMap(({ name, type }) => uuidsOf(type, contents[name]));
    const played = JSON.parse(JSON.stringify(contents, (key, value) => (key === "_stats" ? undefined : value)));
    expect([uuidsIn(others).length, uuidsIn(played).length]).toEqual([8, 10]);
    expect(inPacks).toEqual(expect.arrayContaining(uuidsIn([others, description])));
    expect(inWorld).toEqual(expect.arrayContaining(uuidsIn(played)));
    expect(named(others.scenes, "The Causeway").tokens.map(({ actorId }) => actorId)).toEqual(
      ["Agent Peña", "Kettle Imp"].map((name) => named(others.actors, name)._id),
    );
  });

  test.each([[[]], [["--csv"]]])(
    "pack, unpack %j and pack again gives the same records and pictures",
    async (words) => {
      const { folder, warnings } = await unpack(first.zip, ...words);
      const second = await pack(folder);
      expect([warnings, second.warnings]).toEqual([[], []]);
      expect(second.packs).toEqual(first.packs);
      expect(second.pictures).toEqual(first.pictures);
    },
  );
});

test.each(GAMES)("the starter for %s packs with no warning, and comes back from unpack the same", async (game) => {
  const folder = folderOf();
  expect((await run("init", folder, "--game", game)).error).toBe("");
  const { warnings, packs, pictures, zip } = await pack(folder);
  const [{ actors, scenes }] = packs.adventures;
  expect([warnings, Object.keys(pictures)]).toEqual([[], ["mill.svg"]]);
  expect(scenes[0].tokens).toMatchObject([{ actorId: named(actors, "The Miller")._id }]);
  expect((await pack((await unpack(zip)).folder)).packs).toEqual(packs);
  expect((await run("init", folder)).error).toContain("is not empty");
});

test("the JSON Schema takes the system's Adventures, the starter and what unpack writes, and no wrong wall", async () => {
  const validate = new Ajv({ strict: false }).compile(schema);
  const { folder } = await unpack((await pack(EVERYTHING)).zip);
  const files = [
    ...systemSources("Adventure").map(({ name }) => name),
    "assets/starter/adventure/adventure.yaml",
    `${EVERYTHING}/adventure.yaml`,
    ...filesIn(folder).map((file) => join(folder, file)),
  ].filter((file) => file.endsWith(".yaml"));
  expect(files.filter((file) => !validate(yaml.load(readFileSync(file, "utf8"))))).toEqual([]);
  const walls = [{ c: [0, 0, 1, 1] }, { c: [0, 0, 1] }, { c: [0, 0, 1, 1], door: 7 }, { c: [0, 0, 1, 1], dor: 1 }];
  expect(walls.map((wall) => validate([{ name: "A", type: "scene", walls: [wall] }]))).toEqual([
    true,
    false,
    false,
    false,
  ]);
});

test("an Adventure that lists its contents keeps that list through unpack", async () => {
  const first = await pack(
    folderOf({
      "a.yaml": [
        { name: "Part One", type: "adventure", contents: ["Dock", "Clock"] },
        { name: "Part Two", type: "adventure", contents: ["Rope"] },
        { name: "Dock", type: "scene", tokens: ["Rat"] },
        { name: "Rat", type: "manifestation" },
        { name: "Rope", type: "gear" },
        { name: "Clock", type: "counter", max: 4 },
      ],
    }),
  );
  expect(named(first.packs.adventures, "Part One")).toMatchObject({ actors: [{ name: "Rat" }], items: [] });
  expect(named(first.packs.adventures, "Part Two").flags.triptych.settings).toEqual([]);
  expect((await pack((await unpack(first.zip)).folder)).packs).toEqual(first.packs);
});

describe("nothing is dropped in silence", () => {
  test("a folder's workbook, Markdown and JSON are all packed", async () => {
    const { packs, warnings } = await pack(`${FIXTURES}/mixed-folder`);
    expect(warnings).toEqual([]);
    expect(packs.actors.map(({ name }) => name).toSorted()).toEqual(["Ash Wren", "Glass Hare"]);
    expect(packs.items.map(({ name }) => name).toSorted()).toEqual(["Calligraphy", "Canoe Racing"]);
    expect(packs.journal).toMatchObject([
      { name: "Notes", pages: [{ text: { content: "<p>We met <strong>Kuro</strong>.</p>" } }] },
    ]);
  });

  test("an exported journal's picture page is packed, and its picture is copied or else named", async () => {
    const journal = { "journal.json": readFileSync(`${FIXTURES}/journal-image-page.json`) };
    const page = { type: "image", image: { caption: "The causeway" } };
    expect(await pack(folderOf(journal))).toMatchObject({
      packs: { journal: [{ pages: [{ ...page, src: "worlds/w/map.webp" }] }] },
      warnings: [expect.stringMatching(/Handouts wants a picture that cannot be found: worlds\/w\/map.webp/)],
    });
    expect(await pack(folderOf({ ...journal, "worlds/w/map.webp": "map" }))).toMatchObject({
      packs: { journal: [{ pages: [{ ...page, src: addressOf("map.webp") }] }] },
      pictures: { "map.webp": "map" },
      warnings: [],
    });
  });

  test("each file that is not packed is named, except hidden ones and Office's own", async () => {
    const left = ["notes.docx", "old.xls", "unused.png"];
    const files = Object.fromEntries([...left, ".DS_Store", "~$a.xlsx"].map((name) => [name, "x"]));
    const { warnings } = await pack(folderOf({ ...files, "a.yaml": { name: "A", type: "skill" } }));
    expect(warnings).toEqual(left.map((name) => expect.stringContaining(`${name}: This file is left out`)));
  });

  test("a macro, a video page, a scene's regions and an Active Effect are named", async () => {
    const exported = [
      { name: "Boom", type: "script", command: "boom()" },
      { name: "Diary", pages: [{ name: "Film", type: "video", src: "a.mp4" }] },
      { name: "Cave", walls: [], regions: [{ behaviors: [{ type: "executeScript", system: { source: "boom()" } }] }] },
      { name: "Ring", type: "gear", effects: [{ name: "Glow", changes: [] }], flags: { macro: "boom()" } },
    ].map((one) => ({ ...one, _stats: {} }));
    const { warnings, packs } = await pack(folderOf({ "a.json": exported }));
    expect(warnings.join("\n")).toMatch(/Boom: This is left out.*page Film.*Cave: Its regions.*Active Effects/s);
    expect(JSON.stringify(packs)).not.toContain("boom()");
  });
});

describe("Foundry's own files", () => {
  const teamOf = ({ actors }, name) =>
    named(actors, name).system.team.map(
      (uuid) => actors.find(({ _id }) => uuid === `Compendium.mine.actors.Actor.${_id}`).name,
    );

  test("Export Data of an Agent and its members packs whole, under the ids that they had", async () => {
    const { packs, warnings } = await pack(`${FIXTURES}/export-data`);
    expect([warnings, packs.actors.length, packs.items.length]).toEqual([[], 7, 1]);
    expect(teamOf(packs, "Agent Marlowe")).toEqual(["Cinder Hound", "Hush Moth", "Sunskip"]);
    expect(named(packs.actors, "Kuro")).toMatchObject({ _id: "EmbdbisNKHa4iI6K", items: { length: 5 } });
  });

  test("an Agent exported without its members names each that is missing", async () => {
    const { error } = await run(
      "pack",
      `${FIXTURES}/export-data/fvtt-Actor-agent-marlowe-xgRekbz4al7A8YLy.json`,
      "--check",
    );
    expect(error.match(/"Actor\.\w+" is in none of the files/g)).toHaveLength(3);
  });

  test("what fvtt unpack writes packs whole, with its folders, its team and its links", async () => {
    const { packs } = await pack(`${FIXTURES}/fvtt-unpack`);
    const [wasp, office] = [named(packs.actors, "Paper Wasp"), named(packs.actors, "Office")];
    expect([packs.actors.length, wasp.folder, office._key]).toEqual([7, office._id, `!folders!${office._id}`]);
    expect(teamOf(packs, "Agent Wren")).toEqual(["Paper Wasp", "Hush Moth"]);
    expect(named(packs.actors, "Agent Wren").system.description).toContain(`Compendium.mine.actors.Actor.${wasp._id}`);
  });

  test("what fvtt unpack writes of every kind of pack gives the same records again", async () => {
    const first = await pack(EVERYTHING);
    const own = [...first.files].filter(([name]) => !name.endsWith(".json") && !name.endsWith(".md"));
    const [compiled, sources] = [
      folderOf(Object.fromEntries(own)),
      folderOf(Object.fromEntries(own.filter(([name]) => name.startsWith("pictures/")))),
    ];
    const { extractPack } = await import("@foundryvtt/foundryvtt-cli");
    for (const { name, path } of first.manifest.packs)
      await extractPack(join(compiled, path), join(sources, name), { yaml: true });
    const second = await pack(sources);
    expect(second.warnings).toEqual([]);
    expect(second.packs).toEqual(first.packs);
  });
});

test("a new version replaces the zip and module.json but never someone's own", async () => {
  const source = folderOf({ "a.yaml": { name: "A", type: "skill" } });
  const packInto = (version) => run("pack", source, "--id", "mine", "--out", source, "--module-version", version);
  const versionIn = (name) => JSON.parse(readFileSync(join(source, name))).version;
  await packInto("1.0.0");
  expect([(await packInto("1.1.0")).warnings, versionIn("module.json")]).toEqual([[], "1.1.0"]);

  const theirs = JSON.stringify({ id: "mine", version: "0.1", esmodules: ["a.js"] });
  writeFileSync(join(source, "module.json"), theirs);
  await packInto("1.2.0");
  expect((await packInto("1.3.0")).warnings).toEqual([expect.stringContaining("is left alone")]);
  expect([versionIn("module.json"), versionIn("mine.module.json")]).toEqual(["0.1", "1.3.0"]);
});
