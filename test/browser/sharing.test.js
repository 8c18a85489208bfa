import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { expect, onTestFinished } from "vitest";
import { serve } from "../../sandbox/server.ts";
import { ZIP } from "../../src/cli/files.ts";
import { triptych } from "../cli/command.js";
import { onBoth, test, text } from "./fixture.js";
import { confirm, downloadOf, offer, tick } from "./sharing.js";

async function exportFrom(gm, row, format) {
  await gm.click(row, { button: "right" });
  await gm.press(gm.page.locator(".context-menu"), "Export for Triptych");
  await gm.choose(format);
  return downloadOf(gm, () => gm.submit());
}

const csv = (content) => ({ name: "mine.csv", mimeType: "text/csv", buffer: Buffer.from(content) });

onBoth("a team is exported from one world, imported into another, and plays a turn", async ({ open }) => {
  const source = await (await open()).join("gm");
  await source.edit("Agent Marlowe", {
    notes: `<p>Fond of @UUID[${await source.run(() => named("Sunskip").uuid)}]{the hare}.</p>`,
  });
  const file = await exportFrom(
    source,
    source.page.locator("#actors [data-uuid]", { hasText: "Agent Marlowe" }),
    "One file",
  );
  expect(file.name).toBe("agent-marlowe.triptych.json");

  const gm = await (await open({ world: "other" })).join("gm");
  expect([await offer(gm, file), await gm.run(() => game.actors.size)]).toEqual([
    expect.stringMatching(/added: 4 Agent Marlowe Agent Cinder Hound/i),
    0,
  ]);
  await gm.submit();
  expect((await gm.system("Agent Marlowe")).notes).toContain(await gm.run(() => named("Sunskip").uuid));

  const sheet = await gm.sheet("Agent Marlowe");
  await gm.press(sheet, "New Turn");
  await gm.press(sheet, "Ember Bite");
  await gm.choose("Hush Moth");
  await gm.submit(3, 1, 5);
  await gm.press(gm.card(), "Apply");
  expect([(await gm.system("Hush Moth")).lp.value, (await gm.system("Agent Marlowe")).turn.actions]).toEqual([4, 1]);

  expect(await offer(gm, file)).toMatch(/world: 2 Agent Marlowe .*Hush Moth .*LP 4 → 6 .*up to date: 2/);
  await tick(gm, "Keep my changes: Hush Moth");
  await gm.submit();
  expect(
    await gm.run(() => [game.actors.size, named("Hush Moth").items.size, named("Hush Moth").system.lp.value]),
  ).toEqual([4, 2, 6]);
});

test("a spreadsheet's faults stop its import; a good one updates only its own columns; folders and packs export", async ({
  open,
}) => {
  const gm = await (await open({ world: "empty" })).join("gm");
  expect(await offer(gm, csv("name;rank\nKnots;Exprt\nOars;9"))).toMatch(
    /mine.csv:2: rank: .*Did you mean "expert"\? mine.csv:3: rank/,
  );
  await offer(gm, csv("name;rank;area;folder\nKnots;Expert;primary;Mine/Boats\nOars;1;;Mine"));
  await gm.submit();
  await offer(gm, csv("name,rank\nKnots,5"));
  await gm.submit();
  expect(
    await gm.run(() => game.items.map(({ name, system, folder }) => [name, system.rank, system.area, folder.name])),
  ).toEqual([
    ["Knots", 5, "primary", "Boats"],
    ["Oars", 1, "secondary", "Mine"],
  ]);

  const sheet = await exportFrom(gm, gm.page.locator("#items .folder-header", { hasText: "Mine" }), "A spreadsheet");
  expect(await offer(gm, sheet)).toMatch(/^Import × \S+ Already up to date: 2/);
  await gm.closeWindows();
  const pack = await exportFrom(gm, gm.page.locator('[data-pack="triptych.black-swan-heroes"] summary'), "One file");
  await offer(gm, pack);
  await gm.submit();
  expect(await gm.roll("Yaretzi", { skill: "Pickpocket" })).not.toBeNull();
});

test("importing an exported journal changes nothing, and a library entry never replaces the world's copy", async ({
  open,
}) => {
  const gm = await (await open({ world: "empty" })).join("gm");
  await gm.run(async () => {
    const folder = await Folder.implementation.create({ name: "Lore", type: "JournalEntry" });
    await JournalEntry.implementation.create({
      name: "Notes",
      folder: folder.id,
      pages: [{ name: "One", type: "text", text: { content: "<hr><p>A *star*</p>" } }],
    });
  });
  await gm.click(gm.page.locator("#journal .folder-header"), { button: "right" });
  const [download] = await Promise.all([
    gm.page.waitForEvent("download"),
    gm.press(gm.page.locator(".context-menu"), "Export for Triptych"),
  ]);
  expect(await offer(gm, { ...csv(readFileSync(await download.path())), name: "lore.json" })).toMatch(
    /× lore.json Already up to date: 1/,
  );

  await offer(gm, "examples/packs/team.yaml");
  await gm.submit();
  await gm.edit("Hush Moth", { tier: 5 });
  await gm.run(async () => Boolean(await named("Paper Wasp").items.getName("Bristle").delete()));
  expect(await offer(gm, "examples/packs/team.yaml")).toMatch(/this world: 1 Paper Wasp .*Add Bristle .*up to date: 2/);
  await tick(gm, "Keep my changes: Paper Wasp");
  await gm.submit();
  expect(await gm.run(() => [named("Hush Moth").system.tier, named("Paper Wasp").items.size])).toEqual([5, 2]);
});

test("a module built by triptych pack loads, and its entries can be played", async ({ open }) => {
  const folder = mkdtempSync(join(tmpdir(), "module-"));
  triptych("pack", "examples/packs", "--id", "mine", "--out", folder);
  const server = await serve({ zip: ZIP, port: 0, modules: [join(folder, "mine.zip")] });
  onTestFinished(() => server.close().then(() => rmSync(folder, { recursive: true })));
  const gm = await (await open({ url: server.url, world: "empty" })).join("gm");
  await gm.click((await gm.packEntry("mine.actors", "Agent Wren")).locator("[data-command=import]"));
  await gm.press(await gm.sheet("Agent Wren"), "Paper Cut");
  await gm.submit(6, 1, 1, 1);
  expect(await text(gm.card())).toMatch(/^Paper Wasp .*POWER 6 .*3 damage and 1 Hollow/);
});

onBoth("each Adventure imports with its links whole, and its first roll is made", async ({ open }) => {
  const gm = await (await open({ world: "empty" })).join("gm");
  for (const [game, roller] of [
    ["black-white", "Kuro"],
    ["black-swan", "Yaretzi"],
    ["manifest", "Agent Marlowe"],
  ]) {
    await gm.closeWindows();
    await gm.click((await gm.packEntry(`${game}-adventure`, "")).locator("[data-command=open]"));
    await gm.press(gm.page.locator(".adventure-importer"), "Import");
    if (game === "manifest") await gm.press(await gm.sheet(roller), "Ember Bite");
    else {
      await gm.closeWindows();
      await gm.run(async () => {
        const story = globalThis.game.journal.contents.findLast(({ pages }) => pages.size > 3);
        await story.sheet.render({ force: true });
      });
      await gm.click(gm.page.locator(".journal-entry .t-roll-link a").first());
      await gm.choose(roller);
      await gm.submit();
    }
    await gm.submit();
    expect(await gm.card().locator(".t-card").getAttribute("data-game")).toBe(game);
  }
  const broken = await gm.run(async () => {
    const all = JSON.stringify([game.actors.contents, game.journal.contents]);
    const uuids = [...all.matchAll(/@UUID\[(.*?)]/g)].map(([, uuid]) => uuid);
    const targets = await Promise.all(uuids.map((uuid) => fromUuid(uuid)));
    const tokens = game.scenes.contents.flatMap((scene) => scene.tokens.contents);
    return [
      uuids.length > 50,
      targets.includes(null),
      all.includes("@["),
      tokens.length > 10,
      tokens.some(({ actor }) => !actor),
    ];
  });
  expect(broken).toEqual([true, false, false, true, false]);
});

test("Export is not offered inside a compendium's window, even for an entry that the world has too", async ({
  open,
}) => {
  const gm = await (await open({ world: "empty" })).join("gm");
  const row = await gm.packEntry("black-swan-heroes", "Yaretzi");
  await gm.run(
    async (uuid) => Boolean(await Actor.implementation.create((await fromUuid(uuid)).toObject(), { keepId: true })),
    await row.getAttribute("data-uuid"),
  );
  await gm.click(row, { button: "right" });
  expect(await gm.page.locator(".context-menu").getByText("Export for Triptych").count()).toBe(0);
});

const yaml = (content) => ({ name: "mine.yaml", mimeType: "text/yaml", buffer: Buffer.from(content) });

test("two Agents who name one Manifestation get one each, and a member who joins later is the Agent's owner's", async ({
  open,
}) => {
  const [gm, player] = await (await open({ world: "empty" })).seat("gm", "player");
  const files = ["[{name: A, type: agent, team: Hush Moth}, {name: B, type: agent, team: Hush Moth}]"];
  for (const file of [...files, "{name: C, type: agent, team: Hush Moth}"]) {
    await offer(gm, yaml(file));
    await confirm(gm);
    expect(await offer(gm, yaml(file))).toMatch(/^Import × \S+ Already up to date/i);
  }
  await gm.run(async () => Boolean(await named("C").update({ ownership: { [game.users.getName("Player").id]: 3 } })));
  expect(await offer(gm, yaml("{name: C, type: agent, team: [Hush Moth, Sunskip]}"))).toMatch(/Team Add Sunskip/);
  await confirm(gm);
  const teams = await player.run(() =>
    ["A", "B", "C"].flatMap((name) => named(name).system.members.map(({ parent }) => [parent.id, parent.isOwner])),
  );
  expect([new Set(teams.map(([id]) => id)).size, teams.map(([, owns]) => owns)]).toEqual([
    4,
    [false, false, true, true],
  ]);
});

test("an update moves an entry to its new folder, and names a value that cannot be stored", async ({ open }) => {
  const gm = await (await open({ world: "empty" })).join("gm");
  await offer(gm, yaml("{name: Imp, type: manifestation, folder: Old, lp: 99}"));
  await confirm(gm);
  expect(await offer(gm, yaml("{name: Imp, type: manifestation, folder: New/Deep, lp: 99}"))).toMatch(
    /lp: .*99.* 1\b.*Folder Old → New \/ Deep Import$/,
  );
  await confirm(gm);
  expect(await gm.run(() => named("Imp").folder.name)).toBe("Deep");
  expect(await offer(gm, yaml("{name: Imp, type: manifestation, prototypeToken: {disposition: 7}}"))).toContain(
    'prototypeToken.disposition: "7" is not one of',
  );
});

test("a starter spreadsheet imports as it is, and a fault is in the user's language", async ({ open }) => {
  const gm = await (await open({ world: "empty" })).join("gm");
  for (const game of ["Black/White", "Black Swan", "Manifest"]) {
    await gm.closeWindows();
    await gm.press(gm.page.locator("#packs"), "Import for Triptych");
    await offer(gm, await downloadOf(gm, () => gm.press(gm.dialog, game)));
    expect(await confirm(gm)).toMatch(/^Imported: [4-6] added/);
  }
  const spanish = await gm.world.join("assistant", { lang: "es" });
  await spanish.press(spanish.page.locator("#packs"), "Importar para Triptych");
  await spanish.dialog.locator("[type=file]").setInputFiles(csv("name,type,tier\nA,Angr,9"));
  await spanish.submit();
  expect(await text(spanish.dialog.locator(".t-readout"))).toMatch(
    /^mine.csv:2: type: "Angr" no es .*¿Querías decir "anger"\?$/,
  );
});
