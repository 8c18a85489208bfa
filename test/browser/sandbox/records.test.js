import { expect } from "vitest";
import { GENERATIONS, onBoth, test, text } from "../fixture.js";
import { id, OLD_SCENE, serveModule } from "./module.js";

const joinAsGM = await serveModule();

onBoth("a table from a pack lists its results, and posts the one that is rolled", async ({ open }) => {
  const gm = await joinAsGM(open);
  await gm.press(await gm.packEntry("heist.rolltable", "Loot"), "Import Loot");
  await gm.press(gm.page.locator("#tables"), "Loot");
  const sheet = gm.page.locator(".roll-table-sheet");
  expect(await text(sheet.locator(".table-results"))).toBe("1–3 Dust Nothing much. 4 Ann");
  await gm.dice(4);
  await gm.press(sheet, "Roll");
  expect(await text(gm.card().locator(".content-link"))).toBe("Ann");
});

test.for(GENERATIONS)("v%i keeps an old scene's picture and tiles if it is imported", async (generation, { open }) => {
  const gm = await joinAsGM(open, { generation });
  const found = await gm.run(async (old) => {
    const [[packed], [adventure]] = await Promise.all(
      ["scene", "adventure"].map((name) => game.packs.get(`heist.${name}`).getDocuments()),
    );
    const { created } = await adventure.import();
    const imported = await Scene.create(await Scene.fromImport(old));
    return [packed, created.Scene[1], imported, await Scene.create(old)].map((scene) => {
      const source = scene.toObject();
      const sizes = [scene.lights, scene.notes, scene.drawings].map(({ size }) => size);
      return [(source.levels?.[0] ?? source).background.src, scene.tiles.contents[0]._corner.x, ...sizes];
    });
  }, OLD_SCENE);
  const kept = ["roof.webp", 200, 1, 1, 1];
  expect(found).toEqual([kept, kept, kept, generation < 14 ? kept : [null, 150, 1, 1, 1]]);
});

test("on v14 a scene's picture is changed through its level", async ({ open }) => {
  const gm = await joinAsGM(open);
  const pictures = await gm.run(async () => {
    const plan = await JournalEntry.create({ name: "Plan" });
    const scene = await Scene.create({ name: "Map", journal: plan.id });
    const { id: _id } = scene.initialLevel;
    const seen = [scene.journal.name];
    for (const changes of [{ "background.src": "a.png" }, { levels: [{ _id, background: { src: "b.png" } }] }]) {
      await scene.update(changes);
      seen.push(scene.initialLevel.background.src);
    }
    await scene.updateEmbeddedDocuments("Level", [{ _id, "background.src": "c.png" }]);
    return [...seen, scene.initialLevel.background.src, scene.initialLevel.name];
  });
  expect(pictures).toEqual(["Plan", null, "b.png", "c.png", "Level"]);
});

onBoth("a constructor and a dry run refuse bad data, and write nothing", async ({ open }) => {
  const gm = await joinAsGM(open);
  const reasons = await gm.run(async () => {
    const scene = game.scenes.active;
    const nest = async () => {
      let above = null;
      for (const name of "abcde") above = await Folder.create({ name, type: "RollTable", folder: above?.id });
    };
    const attempts = [
      () => new Scene({ name: "Map", tokens: [{ disposition: 7 }] }),
      () => new Scene({ name: "Map", walls: [{ c: [0, 0, 1, 1], door: 5 }] }),
      () => new Scene({ name: "Map", tiles: [{ texture: { src: "a.exe" } }] }),
      () => new RollTable({ name: "Loot", results: [{ range: [2, 1] }] }),
      () => scene.updateSource({ grid: { color: "red" } }, { dryRun: true }),
      () => scene.updateSource({ name: "Other" }, { dryRun: true }) && scene.name,
      nest,
    ];
    const found = [];
    for (const attempt of attempts) found.push(await (async () => attempt())().catch(({ message }) => message));
    return found;
  });
  const expected = [/disposition/, /door/, /texture.src/, /range/, /grid.color/, /^Sandbox$/, /4 levels/];
  expect(reasons).toEqual(expected.map((pattern) => expect.stringMatching(pattern)));
});

onBoth("a hook may change or cancel an Adventure's import", async ({ open }) => {
  const gm = await joinAsGM(open);
  const seen = await gm.run(async () => {
    const [adventure] = await game.packs.get("heist.adventure").getDocuments();
    const log = [];
    Hooks.on("importAdventure", (_adventure, _options, created) => log.push(created.RollTable[0].id));
    Hooks.once("preImportAdventure", () => false);
    log.push(await adventure.import(), game.tables.size);
    Hooks.once("preImportAdventure", (_adventure, _options, toCreate) => delete toCreate.Scene);
    await adventure.import();
    const { toCreate, toUpdate } = await adventure.prepareImport({ importFields: ["scenes", "tables"] });
    const isNoted = adventure.uuid in game.settings.get("core", "adventureImports");
    return [...log, Object.keys(toCreate), Object.keys(toUpdate), isNoted];
  });
  expect(seen).toEqual([{ created: {}, updated: {} }, 0, id("Loot"), ["Scene"], ["RollTable"], true]);
});
