import { readdirSync } from "node:fs";
import { afterEach, describe, expect, test } from "vitest";
import { tokenDefaults } from "../../src/content/appearance.ts";
import { currentFormat, migrations } from "../../src/content/format.ts";
import {
  ACTOR_TYPES,
  GAME_CONTENTS,
  gameOfActor,
  GAMES,
  gamesOfItem,
  HOLDS,
  ITEM_TYPES,
  SHARED_ITEMS,
} from "../../src/content/games.ts";
import { MANIFEST } from "../../src/content/games/manifest.ts";
import { defaultsOf, fieldsOf, isNullable, ENTRY_TYPES } from "../../src/content/models.ts";
import { readEntries } from "../../src/content/read.ts";
import { readValue } from "../../src/content/values.ts";
import { CONDITION_ICONS } from "../../src/rules/manifest/conditions.ts";
import manifest from "../../system.json";

describe("the games' declarations", () => {
  test("there is one for each folder of src/rules", () => {
    const folders = readdirSync("src/rules", { withFileTypes: true }).filter((entry) => entry.isDirectory());
    expect(GAMES.toSorted()).toEqual(folders.map(({ name }) => name).toSorted());
  });

  test("they declare the types that system.json lists, and actors hold only declared items", () => {
    expect(Object.keys(ACTOR_TYPES).toSorted()).toEqual(Object.keys(manifest.documentTypes.Actor).toSorted());
    expect(Object.keys(ITEM_TYPES).toSorted()).toEqual(Object.keys(manifest.documentTypes.Item).toSorted());
    expect(new Set(Object.values(HOLDS).flat())).toEqual(new Set(Object.keys(ITEM_TYPES)));
  });

  test("no type is declared twice", () => {
    const own = GAME_CONTENTS.flatMap(({ actors, items }) => [...Object.keys(actors), ...Object.keys(items)]);
    const types = [...own, ...Object.keys(SHARED_ITEMS)];
    expect(types).toEqual([...new Set(types)]);
  });

  test("gameOfActor and gamesOfItem find the games of a type", () => {
    expect(["spirit", "hero", "gear", "constructor"].map(gameOfActor)).toEqual([
      "black-white",
      "black-swan",
      null,
      null,
    ]);
    expect(["skill", "ability", "hero"].map(gamesOfItem)).toEqual([["black-white", "black-swan"], ["manifest"], []]);
  });

  test("tokenDefaults follows the declaration", () => {
    expect(tokenDefaults("hero")).toMatchObject({ actorLink: true, disposition: 1, bar1: { attribute: "luck" } });
    expect(tokenDefaults("manifestation")).toMatchObject({ actorLink: false, disposition: -1 });
  });

  test("each icon that a condition of Manifest's may have is drawn", () => {
    expect(Object.keys(MANIFEST.conditionIcons)).toEqual([...CONDITION_ICONS]);
  });
});

describe("migrations", () => {
  const shipped = [...migrations];
  afterEach(() => migrations.splice(0, Infinity, ...shipped));

  test("currentFormat is the highest format in the list, in any order", () => {
    migrations.push({ format: 99, migrate() {} }, { format: 98, migrate() {} });
    expect(currentFormat()).toBe(99);
  });

  test("the reader tells a migration the type of each entry, and of each item in it", () => {
    const types = new Set();
    migrations.push({ format: 99, migrate: (_system, type) => types.add(type) });
    const hero = { name: "Itzel", type: "Hero", system: {}, items: [{ name: "Rope", type: "gear" }] };
    readEntries([{ name: "a.json", bytes: Buffer.from(JSON.stringify(hero)) }]);
    expect([...types]).toEqual(["hero", "gear"]);
  });
});

describe("nullable fields", () => {
  test.each([
    [{ type: ["string", "null"] }, "fox", "fox"],
    [{ enum: ["fox", null] }, "Fox", "fox"],
    [{ type: ["integer", "null"] }, "3", 3],
  ])("a field of %j reads null and a blank as null", (schema, text, value) => {
    const read = (raw) => readValue(raw, { path: ["field"], schema }).value;
    expect([null, "", " ", text].map(read)).toEqual([null, null, null, value]);
  });

  test("every nullable field starts as null, since a spreadsheet writes null as a blank cell", () => {
    const defaults = ENTRY_TYPES.flatMap((type) =>
      [...fieldsOf(type).values()]
        .filter(({ schema }) => isNullable(schema))
        .map(({ path }) => path.reduce((group, key) => group[key], defaultsOf(type))),
    );
    expect(new Set(defaults)).toEqual(new Set([null]));
  });
});
