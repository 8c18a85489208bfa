import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { GENERATIONS, test } from "../fixture.js";
import { id, serveModule } from "./module.js";

const joinAsGM = await serveModule();

test("importing an Adventure creates its folders, journal and scene, and importing again overwrites them", async ({
  open,
}) => {
  const gm = await joinAsGM(open);
  const { page } = gm;
  await gm.click(page.locator('[data-pack="heist.adventure"] summary'));
  await gm.press(page.locator("#packs"), "Heist");
  expect(await page.locator(".adventure-importer").innerText()).toContain("One night only.");
  await gm.press(page.locator(".adventure-importer"), "Import");
  const folderContents = () =>
    game.folders
      .getName("Cast")
      .getSubfolders(true)
      .flatMap(({ contents }) => contents.map(({ id: own, folder: { name } }) => [own, name]));
  expect(await gm.run(folderContents)).toEqual([[id("Ann"), "Crew"]]);

  await gm.press(page.locator("#scenes"), "Activate Vault");
  const map = () => [game.scenes.filter(({ active }) => active).length, canvas.scene.walls.size];
  expect([await gm.run(map), await page.locator("#grid .token").innerText()]).toEqual([[1, 1], "Guard"]);
  await gm.press(page.locator("#journal"), "Plan");
  await gm.click(page.locator(".journal-entry .content-link"));
  expect(await page.locator(".window-title").last().innerText()).toContain("Ann");

  const held = () => named("Ann").items.map(({ name }) => name);
  await gm.run(async (_id) => {
    await Actor.updateDocuments([{ _id, items: [{ name: "Lamp", type: "gear" }] }]);
  }, id("Ann"));
  expect(await gm.run(held)).toEqual(["Rope", "Lamp"]);
  await gm.run(async () => {
    const [adventure] = await game.packs.get("heist.adventure").getDocuments();
    await adventure.import({ dialog: false });
  });
  expect(await gm.run(held)).toEqual(["Rope"]);
});

test("a module's packs have folders, settled() waits for its dynamic imports, and saveDataToFile downloads", async ({
  open,
}) => {
  const gm = await joinAsGM(open);
  const folderContents = async () => {
    const pack = game.packs.get("heist.actor");
    const [ann] = await pack.getDocuments();
    return [game.modules.get("heist").active, pack.locked, ann.folder.uuid, pack.folders.contents[0].contents.length];
  };
  expect(await gm.run(folderContents)).toEqual([true, true, `Compendium.heist.actor.Folder.${id("Crew")}`, 1]);

  await gm.page.route("**/chunk.js", (route) => setTimeout(() => void route.continue(), 300));
  await gm.run(
    'import("./modules/heist/main.js").then(({ load }) => void load().then((chunk) => (window.size = chunk.size)))',
  );
  expect(await gm.page.evaluate("window.size")).toBe(3);

  const download = gm.page.waitForEvent("download");
  await gm.run(() => foundry.utils.saveDataToFile("{}", "application/json", "cast.json"));
  const file = await download;
  expect([file.suggestedFilename(), readFileSync(await file.path(), "utf8")]).toEqual(["cast.json", "{}"]);
});

test.for(GENERATIONS)("context menu entries are read by the property names of v%i", async (generation, { open }) => {
  const world = await open({ generation });
  world.initScripts.push(() => {
    globalThis.chosen = [];
    const choose = (row) => chosen.push(row.className || Object.keys(row.dataset)[0]);
    const entry = { name: "v13", callback: choose, label: "v14", onClick: (_event, row) => choose(row) };
    const listen = (value) => {
      Object.defineProperty(globalThis, "Hooks", { value });
      for (const kind of ["Actor", "Folder", "Compendium"])
        Hooks.on(`get${kind}ContextOptions`, (_app, entries) =>
          entries.push(entry, { ...entry, condition: () => false, visible: false }),
        );
    };
    Object.defineProperty(globalThis, "Hooks", { set: listen, configurable: true });
  });
  const gm = await world.join("gm");
  await gm.run(async () => Boolean(await Folder.create({ name: "Cast", type: "Actor" })));
  for (const row of ["#actors [data-entry-id]", "#actors [data-folder-id] header", "li[data-pack]"]) {
    await gm.click(gm.page.locator(row).first(), { button: "right" });
    await gm.click(gm.page.locator(".context-menu button", { hasText: `v${generation}` }));
  }
  expect(await gm.run(() => chosen)).toEqual(["entryId", "folder-header name", "pack"]);
});
