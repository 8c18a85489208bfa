import yaml from "js-yaml";
import { expect, test } from "vitest";
import { baselineOf, readBaseline } from "../../src/content/baseline.ts";
import { readEntries } from "../../src/content/read.ts";
import { sceneFromV14, sceneToV14 } from "../../src/content/records/v14.ts";
import { newDocument, planUpdate, withDifferences } from "../../src/content/update.ts";
import { fc } from "../rules/properties.js";

const read = (data) => readEntries([{ name: "a.yaml", bytes: Buffer.from(yaml.dump(data)) }])[0];

/** What a world has after importing an entry, and then whatever `edit` does to it. */
function imported(data, edit = () => {}) {
  const entry = read(data);
  const source = structuredClone(newDocument(entry));
  const baseline = readBaseline(baselineOf(entry.type, source, entry.folder));
  edit(source);
  return { source, folder: entry.folder, baseline };
}

const summary = ({ differences }) =>
  differences.map(({ kind, child, path, isEdited }) => [kind, child?.document.name ?? child?.list, path, isEdited]);

function updated(stored, data, keepsOwn = true) {
  const { differences, baseline } = planUpdate(read(data), stored);
  const chosen = differences.filter(({ isEdited }) => !keepsOwn || !isEdited);
  return { ...stored, source: withDifferences(stored.source, chosen), baseline };
}

const hero = (fields) => ({ id: "hero", name: "Ann", type: "hero", ...fields });
const skill = (name, rank = 1) => ({ name, type: "skill", rank });

test("an update removes only an item that an import made, and tells whether the GM has edited or deleted one", () => {
  const stored = imported(
    hero({ items: ["Oars", "Knots", "Maps", "Stars"].map((name) => skill(name)) }),
    ({ items }) => {
      items[1].system.rank = 4;
      items.splice(2, 1, { _id: "gmsOwn0000000000", ...skill("Dice"), system: {} });
    },
  );
  expect(summary(planUpdate(read(hero({ items: [skill("Maps"), skill("Stars", 2)] })), stored))).toEqual([
    ["add", "Maps", "", true],
    ["change", "Stars", "system/rank", false],
    ["remove", "Oars", "", false],
    ["remove", "Knots", "", true],
  ]);
  expect(summary(planUpdate(read(hero({ luck: 3 })), stored))).toEqual([]);
});

test("with no baseline, nothing is removed and nothing is known to be edited", () => {
  const stored = { ...imported(hero({ concept: "Pilot", items: [skill("Oars")] })), baseline: null };
  expect(summary(planUpdate(read(hero({ concept: "Cook", items: [] })), stored))).toEqual([
    ["change", undefined, "system/concept", null],
  ]);
});

test("a GM's edit lasts through any number of versions, and every other field follows the last", () => {
  const fields = fc.record({ concept: fc.constantFrom("A", "B", "C"), notes: fc.constantFrom("One", "Two", "") });
  fc.assert(
    fc.property(fc.array(fields, { minLength: 2, maxLength: 5 }), ([first, ...later]) => {
      const start = imported(hero(first), ({ system }) => (system.concept = "Mine"));
      const last = later.reduce((stored, version) => updated(stored, hero(version)), start);
      const { notes } = newDocument(read(hero(later.at(-1)))).system;
      expect(last.source.system).toMatchObject({ concept: "Mine", notes });
      expect(summary(planUpdate(read(hero(later.at(-1))), updated(last, hero(later.at(-1)), false)))).toEqual([]);
    }),
  );
});

test("a journal is up to date however the server spells its HTML, and its pages follow a new order", () => {
  const journal = (...names) => ({
    name: "Notes",
    type: "journal",
    pages: names.map((name) => ({ name, text: `<p style="color: red;">It's "${name}"<br></p>` })),
  });
  const stored = imported(journal("A", "B"), ({ pages }) => {
    for (const page of pages) page.text.content = `<p style="color:red">It&#39;s &quot;${page.name}&quot;<br /></p>`;
  });
  expect(summary(planUpdate(read(journal("A", "B")), stored))).toEqual([]);
  const { pages } = updated(stored, journal("B", "C", "A")).source;
  expect(pages.toSorted((one, other) => one.sort - other.sort).map(({ name }) => name)).toEqual(["B", "C", "A"]);
});

const SCENE = {
  name: "Hall",
  type: "scene",
  background: { src: "hall.webp", scaleX: 2, offsetX: 30 },
  tokens: [{ actor: null, name: "Statue", actorLink: true }],
  tiles: [{ x: 10, y: 20, width: 101, height: 55, occlusion: { mode: 3 } }],
};

test("a scene is unedited on v14, whether an import or Foundry's own migration put it there", () => {
  const stored = imported(SCENE);
  const written = sceneToV14(stored.source);
  expect(written).toMatchObject({
    shiftX: 30,
    levels: [{ background: { src: "hall.webp" }, textures: { scaleX: 2 } }],
    tiles: [{ x: 61, y: 48 }],
  });
  const [[tile], [token]] = [written.tiles, written.tokens];
  const migrated = {
    ...written,
    tokens: [{ ...token, delta: null }],
    tiles: [{ ...tile, x: 10, y: 20, texture: { ...tile.texture, anchorX: 0, anchorY: 0 } }],
  };
  for (const scene of [written, migrated]) {
    const inWorld = { ...stored, source: sceneFromV14(scene) };
    expect(summary(planUpdate(read(SCENE), inWorld))).toEqual([]);
    expect(summary(planUpdate(read({ ...SCENE, tokens: [] }), inWorld))).toEqual([["remove", "Statue", "", false]]);
  }
});

test("house rules that a new version drops are taken back, and its conditions and the GM's own rules stay", () => {
  const rules = (fields) => ({ type: "rules", ...fields });
  const stored = imported(rules({ moves: 4, conditions: [{ name: "Soaked" }] }), (source) => (source.actions = 3));
  expect(updated(stored, rules({ conditions: [{ name: "Muddy" }] })).source).toEqual({
    actions: 3,
    conditions: [expect.objectContaining({ name: "Soaked" }), expect.objectContaining({ name: "Muddy" })],
  });
});

test("a token's place is the GM's or the new version's, and a page that was kept can be removed later", () => {
  const scene = (x, y) => ({ ...SCENE, tokens: [{ ...SCENE.tokens[0], x, y }] });
  const moved = imported(scene(100, 100), ({ tokens }) => (tokens[0].x = 500));
  expect(updated(moved, scene(0, 0)).source.tokens).toMatchObject([{ x: 500, y: 100 }]);

  const journal = (...names) => ({
    name: "Notes",
    type: "journal",
    pages: names.map((name) => ({ name, text: name })),
  });
  const kept = updated(
    imported(journal("A", "B"), ({ pages }) => (pages[1].text.content = "<p>Mine</p>")),
    journal("A"),
  );
  expect([kept, updated(kept, journal("A"), false)].map(({ source }) => source.pages.length)).toEqual([2, 1]);
});
