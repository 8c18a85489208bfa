import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import { unzipSync } from "fflate";
import { expect, onTestFinished } from "vitest";
import { serve } from "../../sandbox/server.ts";
import { write, ZIP } from "../../src/cli/files.ts";
import { test, text } from "./fixture.js";
import { confirm, downloadOf, offer, openPublish, prepareCauseway, preview, review, tick } from "./sharing.js";

function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), "publishing-"));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  return folder;
}

/** The module's manifest, and the names in each of its packs as the Foundry CLI reads them. */
async function readWithFoundryCli({ buffer }) {
  const [folder, files] = [scratchFolder(), unzipSync(buffer)];
  for (const [name, bytes] of Object.entries(files)) write(join(folder, name), bytes);
  const manifest = JSON.parse(Buffer.from(files["module.json"]).toString());
  const packs = {};
  for (const { name, path } of manifest.packs) {
    const names = [];
    await extractPack(join(folder, path), join(folder, "out"), { transformEntry: (one) => names.push(one.name) < 0 });
    packs[name] = names.toSorted((one, other) => one.localeCompare(other));
  }
  return { manifest, packs, pictures: Object.keys(files).filter((name) => name.startsWith("pictures/")) };
}

/** The address of a Foundry that has this module installed. */
async function install({ buffer }) {
  const zip = join(scratchFolder(), "module.zip");
  write(zip, buffer);
  const server = await serve({ zip: ZIP, port: 0, modules: [zip] });
  onTestFinished(() => server.close());
  return server.url;
}

async function importAdventure(gm) {
  await gm.closeWindows();
  await gm.click((await gm.packEntry("the-causeway.adventures", "")).locator("[data-command=open]"));
  await gm.press(gm.page.locator(".adventure-importer"), "Import");
  return preview(gm);
}

/** Runs in the page. The pictures and links in the world that lead nowhere, and how many there are of each. */
async function checkWorld() {
  const all = JSON.stringify([game.actors, game.journal, game.scenes, game.tables].map(({ contents }) => contents));
  const pictures = new Set(all.match(/(?<=")(worlds|modules)\/[^"\\]+/g));
  const uuids = new Set(all.match(/(?<=@UUID\[|"documentUuid":")[^\]"]+/g));
  const scene = game.scenes.getName("Causeway at Dusk");
  const broken = [
    ...(await Promise.all([...pictures].map(async (path) => ((await fetch(path)).ok ? [] : path)))),
    ...(await Promise.all([...uuids].map(async (uuid) => ((await fromUuid(uuid)) ? [] : uuid)))),
    ...scene.tokens.filter(({ actor }) => !actor).map(({ name }) => name),
    ...scene.notes.filter(({ entryId }) => !game.journal.has(entryId)).map(() => "a note"),
  ];
  return { broken: broken.flat(), pictures: pictures.size, links: uuids.size };
}

async function playFirstFight(gm) {
  expect(await gm.run(checkWorld)).toEqual({ broken: [], pictures: 3, links: 3 });
  await gm.run(async () => Boolean(await game.scenes.getName("Causeway at Dusk").activate()));
  const map = await gm.page.locator("#grid").evaluate((grid) => {
    const { x, y } = grid.querySelector(".tile").getBBox();
    return [grid.style.getPropertyValue("--picture"), grid.querySelectorAll(".wall").length, x, y];
  });
  expect(map).toEqual([expect.stringContaining("the-causeway"), 1, 600, 0]);
  const kept = await gm.run(() => [
    game.triptych.counters.list("world").map(({ name, max }) => [name, max]),
    game.settings.get("triptych", "houseRules"),
    named("Mud Eel").folder.color,
    named("Mud Eel").prototypeToken.light.dim,
  ]);
  expect(kept).toMatchObject([[["The Tide", 6]], { moves: 5, conditions: [{ name: "Soaked" }] }, "#336699", 2]);

  await gm.fight("Agent Reed", "Mud Eel");
  await gm.press(await gm.sheet("Agent Reed"), "Bite");
  await gm.choose("Mud Eel");
  await gm.submit(3, 1, 5);
  await gm.press(gm.card(), "Apply");
  expect(await gm.run(() => game.scenes.active.tokens.getName("Mud Eel").actor.system.lp.value)).toBe(0);
}

async function publishFirst(author) {
  await author.run(prepareCauseway);
  await openPublish(author);
  await author.type(author.dialog.locator('[name="details.title"]'), "The Causeway");
  await author.type(author.dialog.locator('[name="details.author"]'), "The GM");
  await author.click(author.dialog.locator("[data-action=fold][data-key=Scene]"));
  for (const name of ["Causeway at Dusk", "Counters", "Manifest's house rules"]) await tick(author, name);
  expect(await review(author)).toMatch(
    /Scenes 1 Actors 3 Journal 2 Roll tables 1 .*Pictures 3 These come along Agent Reed for Causeway at Dusk .*Handouts for The Causeway/i,
  );
  return downloadOf(author, () => author.submit());
}

async function publishSecond(author) {
  await author.run(async () => {
    const eel = named("Mud Eel");
    await eel.items.getName("Nip").delete();
    await eel.createEmbeddedDocuments("Item", [{ name: "Coil", type: "ability" }]);
    await eel.update({ name: "Silt Eel", system: { tier: 3 } });
    const token = game.scenes.getName("Causeway at Dusk").tokens.getName("Agent Reed");
    await token.move({ x: 100, y: 400, action: "displace" });
  });
  await openPublish(author);
  await review(author);
  return downloadOf(author, () => author.submit());
}

/** The GM's own changes, to a field that the next version leaves alone and to one that it changes too. */
const editEel = (gm) => gm.edit("Mud Eel", { notes: "<p>Mine.</p>", tier: 5 });

async function expectUpdated(gm, shown) {
  expect(shown).toMatch(/Changed in this world: \d Mud Eel Manifestation Keep my changes Name Mud Eel → Silt Eel/i);
  expect(shown).toMatch(/Tier 5 → 3 not applied: yours stays .*Items Add Coil Items Remove Nip/);
  expect(await confirm(gm)).toBe("Imported: 0 added, and 2 updated.");
  const updated = await gm.run(() => {
    const { system, items, prototypeToken } = named("Silt Eel");
    const { y } = game.scenes.getName("Causeway at Dusk").tokens.getName("Agent Reed");
    return [game.actors.size, system.notes, system.tier, items.map(({ name }) => name), prototypeToken.name, y];
  });
  expect(updated).toEqual([3, "<p>Mine.</p>", 5, ["Splash", "Coil"], "Silt Eel", 400]);
  expect((await gm.run(checkWorld)).broken).toEqual([]);
}

test.for([
  [13, 14],
  [14, 13],
])(
  "an adventure that is published on v%i is played and updated on v%i, installed or imported",
  async ([from, to], { open }) => {
    const author = await (await open({ world: "author", generation: from })).join("gm");
    const first = await publishFirst(author);
    const second = await publishSecond(author);
    expect([first.name, await readWithFoundryCli(first)]).toMatchObject([
      "the-causeway.zip",
      {
        manifest: { id: "the-causeway", title: "The Causeway", version: "1.0.0", authors: [{ name: "The GM" }] },
        packs: {
          adventures: ["The Causeway"],
          actors: ["Agent Reed", "Causeway", "Lamp Dog", "Mud Eel", "The Causeway"],
          journal: ["Handouts", "The Causeway", "The Causeway"],
          scenes: ["Causeway at Dusk", "The Causeway"],
          tables: ["Flotsam", "The Causeway"],
        },
        pictures: ["pictures/my-art/the-causeway.svg", "pictures/my-art/letter.svg", "pictures/my-art/señora.svg"],
      },
    ]);
    expect((await readWithFoundryCli(second)).manifest).toMatchObject({
      version: "1.0.1",
      authors: [{ name: "The GM" }],
    });

    const hosted = await (await open({ world: "hosted", generation: to })).join("gm");
    expect(await offer(hosted, first)).toMatch(/Will be added: 8 .*3 pictures will be uploaded/i);
    expect(await confirm(hosted)).toBe("Imported: 8 added, and 1 updated.");
    expect(await offer(hosted, first)).toMatch(/^Import × The Causeway 1.0.0 Already up to date: 9/i);
    await hosted.closeWindows();
    await playFirstFight(hosted);
    await editEel(hosted);
    await expectUpdated(hosted, await offer(hosted, second));

    const local = await (await open({ url: await install(first), world: "local", generation: to })).join("gm");
    expect(await importAdventure(local)).toMatch(/house rules .*Moves the usual → 5/i);
    await confirm(local);
    await local.closeWindows();
    await playFirstFight(local);
    await editEel(local);
    const later = await (await open({ url: await install(second), world: "local", generation: to })).join("gm");
    await later.loadWorld(await local.run(() => sandbox.saveWorld()));
    await expectUpdated(later, await importAdventure(later));
  },
);

test("Publish names what will be missing, brings the conditions that are used, and writes module.json", async ({
  open,
}) => {
  const gm = await (await open({ world: "author" })).join("gm");
  await gm.run(prepareCauseway);
  await gm.run(async () => {
    const macro = await Macro.implementation.create({ name: "Boom", type: "script", command: "1" });
    const art = ["worlds/author/gone.png", "https://pictures.invalid/a.png", "icons/svg/skull.svg"];
    const notes = `<p>@UUID[${macro.uuid}]{Boom} ${art.map((src) => `<img src="${src}">`).join("")}</p>`;
    await named("Mud Eel").update({ system: { notes } });
  });
  const requested = [];
  gm.page.on("request", (request) => requested.push(request.url()));
  await openPublish(gm);
  expect(await text(gm.dialog)).toContain("Pick something to publish.");
  await gm.press(gm.dialog, "3 in Actors");
  await tick(gm, "Causeway");
  await gm.type(gm.dialog.locator('[name="details.title"]'), "Eels & <b>more</b>");
  await gm.click(gm.dialog.locator("summary"));
  await gm.type(gm.dialog.locator('[name="details.manifest"]'), "https://modules.invalid/module.json");
  await gm.type(gm.dialog.locator('[name="details.download"]'), "https://modules.invalid/1.0.0/eels.zip");
  const shown = await review(gm);
  expect(shown).toMatch(
    /Mud Eel wants a picture that cannot be found: worlds\/author\/gone.png .*not in the module: Macro\./,
  );
  expect(shown).toMatch(/Actors 1 .*house rules only what the contents use/);
  expect(requested.filter((url) => /invalid|skull/.test(url))).toEqual([]);

  const downloads = [];
  gm.page.on("download", (download) => downloads.push(download.suggestedFilename()));
  const zip = await downloadOf(gm, () => gm.submit());
  await expect.poll(() => downloads).toEqual(["eels-b-more-b.zip", "module.json"]);
  expect((await readWithFoundryCli(zip)).manifest).toMatchObject({ manifest: "https://modules.invalid/module.json" });
  await openPublish(gm);
  expect(await gm.dialog.locator('[name="details.download"]').inputValue()).toBe(
    "https://modules.invalid/1.0.1/eels.zip",
  );

  const other = await (await open({ world: "other" })).join("gm");
  await other.setting("ruleset", 2);
  await offer(other, zip);
  await confirm(other);
  expect(
    await other.run(() => ["ruleset", "houseRules"].map((key) => game.settings.get("triptych", key))),
  ).toMatchObject([2, { conditions: [{ name: "Soaked" }] }]);
});

test("an import that cannot upload its pictures says so, and writes nothing", async ({ open }) => {
  const zip = await publishFirst(await (await open({ world: "author" })).join("gm"));
  const [gm, assistant] = await (await open({ world: "hosted" })).seat("gm", "assistant");
  await gm.run(async () => Boolean(await game.settings.set("core", "permissions", { FILES_UPLOAD: [4] })));
  expect(await offer(assistant, zip)).toContain("Its 3 pictures would go here, and you may not upload files.");

  await offer(gm, zip);
  await gm.run(() => sandbox.failWrites(({ documentName }) => documentName === "File"));
  await gm.submit();
  await gm.dialog.locator(".t-readout").waitFor();
  expect(await text(gm.dialog)).toContain("The server refused this picture.");
  expect(await offer(gm, { ...zip, buffer: zip.buffer.subarray(0, -100) })).toContain(
    "not a zip file, or it is damaged",
  );
  expect(await gm.run(() => [game.actors.size, game.folders.size, game.scenes.getName("Causeway at Dusk")])).toEqual([
    0,
    0,
    undefined,
  ]);
});

test("a second module can leave one entry out, and overwrites nothing that the first brought", async ({ open }) => {
  const author = await (await open({ world: "author" })).join("gm");
  const first = await publishFirst(author);
  await author.edit("Mud Eel", { tier: 4 });
  await openPublish(author);
  await author.type(author.dialog.locator('[name="details.title"]'), "霧の町");
  expect(await text(author.dialog)).toContain("This will replace The Causeway");
  await author.choose("A new module");
  await author.type(author.dialog.locator('[name="details.title"]'), "霧の町");
  await tick(author, "Actors");
  await author.press(author.dialog, /in Actors$/);
  await tick(author, "Agent Reed");
  await author.closeWindows();
  await openPublish(author);
  expect(await review(author)).toMatch(/霧の町 1.0.0 Actors 2 .*module-\w{8}\.zip/);
  const second = await downloadOf(author, () => author.submit());

  const gm = await (await open({ world: "hosted" })).join("gm");
  for (const zip of [first, second, second]) {
    await offer(gm, zip);
    await confirm(gm);
  }
  const tiers = await gm.run(() =>
    game.actors.filter(({ name }) => name === "Mud Eel").map(({ system }) => system.tier),
  );
  expect([tiers, await offer(gm, first)]).toEqual([[2, 4], expect.stringMatching(/1.0.0 Already up to date/)]);
});

test("importing an Adventure again can reset its tokens, and knows a folder that the GM has renamed", async ({
  open,
}) => {
  const gm = await (await open({ world: "empty" })).join("gm");
  const importIt = () =>
    gm.run(async () => Boolean(await (await game.packs.get("triptych.manifest-adventure").getDocuments())[0].import()));
  await importIt();
  await gm.closeWindows();
  const impState = () =>
    gm.run(() => {
      const { x, actor } = game.scenes.getName("Saltgate Ferry Terminal").tokens.getName("Kettle Imp");
      return [x, actor.system.lp.value, game.folders.size];
    });
  const atFirst = await impState();
  await gm.run(async () => {
    const token = game.scenes.getName("Saltgate Ferry Terminal").tokens.getName("Kettle Imp");
    await token.actor.update({ system: { lp: { value: 0 } } });
    await token.move({ x: 0, y: token.y, action: "displace" });
    await named("Kettle Imp").folder.update({ name: "Mine" });
  });
  await importIt();
  expect(await preview(gm)).toMatch(/Changed in this world: 1 Saltgate .*Place Kettle Imp afresh/);
  await tick(gm, "Keep my changes: Saltgate Ferry Terminal");
  expect([await confirm(gm), await impState()]).toEqual(["Imported: 0 added, and 1 updated.", atFirst]);
});
