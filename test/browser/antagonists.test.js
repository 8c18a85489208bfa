import { expect } from "vitest";
import { importShipped } from "./black-white-cast.js";
import { AWKWARD_NAME, onBoth, test, text } from "./fixture.js";

const HOSTILE_COPY = { actorLink: false, disposition: -1 };
const tokenOf = (tab, name) =>
  tab.run((own) => {
    const { actorLink, disposition } = named(own).prototypeToken;
    return { actorLink, disposition };
  }, name);
const itemsOf = (tab, name) => tab.run((own) => named(own).items.map(({ type }) => type), name);
const tick = (tab, within, name) => tab.click(within.locator(`[name="${name}"]`));

onBoth("three Lancers are three hostile creatures, and a named villain is one", async ({ open }) => {
  const gm = await (await open()).join("gm");
  for (const name of ["Reconquista Lancer", "Doctor Aschen"]) await importShipped(gm, name);
  const woundFirst = async (name, y) => {
    const ids = [];
    for (const x of [1, 2, 3]) ids.push(await gm.place(name, x, y));
    return gm.run(async (own) => {
      const tokens = own.map((id) => game.scenes.active.tokens.get(id));
      await tokens[0].actor.update({ "system.wounds": 2 });
      return tokens.map(({ actor, disposition }) => [actor.system.wounds, disposition]).join(" ");
    }, ids);
  };
  expect(await woundFirst("Reconquista Lancer", 1)).toBe("2,-1 0,-1 0,-1");
  expect(await woundFirst("Doctor Aschen", 2)).toBe("2,-1 2,-1 2,-1");
});

onBoth("the flag changes the prototype token, and says that placed tokens stay as they were", async ({ open }) => {
  const gm = await (await open()).join("gm");
  await gm.create({ name: "Born so", type: "soulAgent", system: { antagonist: true } });
  expect(await tokenOf(gm, "Born so")).toEqual(HOSTILE_COPY);

  await gm.create({ name: "Turncoat", type: "soulAgent" });
  const id = await gm.place("Turncoat", 1, 1);
  const sheet = await gm.sheet("Turncoat");
  await gm.press(sheet, "Edit");
  await tick(gm, sheet, "system.antagonist");
  expect([await tokenOf(gm, "Turncoat"), await gm.notices()]).toEqual([
    HOSTILE_COPY,
    [expect.stringContaining("stays as it was")],
  ]);
  expect(await gm.run((own) => game.scenes.active.tokens.get(own).toObject(), id)).toMatchObject({
    actorLink: true,
    disposition: 1,
  });
  await tick(gm, sheet, "prototypeToken.actorLink");
  expect(await tokenOf(gm, "Turncoat")).toEqual({ actorLink: true, disposition: -1 });
  await tick(gm, sheet, "system.antagonist");
  expect(await tokenOf(gm, "Turncoat")).toEqual({ actorLink: true, disposition: 1 });

  await gm.edit("Kuro", { antagonist: true });
  expect(await tokenOf(gm, "Kuro")).toEqual({ actorLink: true, disposition: 1 });
});

test("an antagonist's sheet shows its tactics, rolls on a click, and tells a Limited user none of it", async ({
  open,
}) => {
  const [gm, player] = await (await open()).seat("gm", "player");
  await importShipped(gm, "Doctor Aschen");
  await gm.run(async () => Boolean(await named("Doctor Aschen").update({ ownership: { default: 1 } })));
  const sheet = await gm.sheet("Doctor Aschen");
  expect(await text(sheet.locator(".t-tactics"))).toContain("attacks with Breath Weapon");
  await gm.click(sheet.locator(".t-item-chips button", { hasText: "Breath Weapon" }));
  await gm.submit();
  expect(await text(gm.card())).toContain("Breath Weapon");
  await gm.press(sheet, "Edit");
  expect([await sheet.locator(".t-points").count(), await sheet.locator("[name='system.budget']").count()]).toEqual([
    0, 0,
  ]);
  expect(await (await player.sheet("Doctor Aschen")).innerHTML()).not.toContain("attacks with");
});

test("only the GM raises a budget or a cap, and nothing takes a Quality past 10", async ({ open }) => {
  const [gm, player] = await (await open()).seat("gm", "player");
  const [own, gms] = [await player.sheet("Kuro"), await gm.sheet("Kuro")];
  await player.press(own, "Edit");
  const offensive = own.locator("[name='system.qualities.offensive']");
  const warnings = async () => (await own.locator(".t-off").allInnerTexts()).map((one) => one.trim());
  await player.type(offensive, "4");
  expect([await offensive.inputValue(), await warnings()]).toEqual(["3", ["15 of 14 points"]]);
  expect(await own.locator("[name='system.budget'], [name='system.cap'], [name='system.antagonist']").count()).toBe(0);

  await gm.press(gms, "Edit");
  await gm.type(gms.locator("[name='system.budget']"), "16");
  await gm.type(gms.locator("[name='system.cap']"), "4");
  await player.type(offensive, "4");
  expect([await offensive.inputValue(), await warnings()]).toEqual(["4", []]);
  await gm.edit("Kuro", { cap: 3 });
  expect([await offensive.inputValue(), await warnings()]).toEqual(["4", ["Above the cap of 3: Offensive"]]);

  await gm.edit("Kuro", { antagonist: true, qualities: { defensive: 99 } });
  const ratings = await gm.run(async () => {
    const changes = [{ key: "system.qualities.offensive", mode: 2, value: "50" }];
    await named("Kuro").createEmbeddedDocuments("ActiveEffect", [{ name: "Fury", changes }]);
    return named("Kuro").system.qualities;
  });
  expect(ratings).toMatchObject({ offensive: 10, defensive: 10 });
});

test("the GM cleanses triangles, with a card and Undo", async ({ open }) => {
  const [gm, player] = await (await open()).seat("gm", "player");
  const sheets = [await gm.sheet("Kuro"), await player.sheet("Kuro")];
  const buttons = () => Promise.all(sheets.map((sheet) => sheet.locator("[data-action=cleanse]").count()));
  expect(await buttons()).toEqual([0, 0]);
  await gm.edit("Kuro", { energy: { white: 3, black: 1, triangles: 3, scratched: 1 } });
  expect(await buttons()).toEqual([1, 0]);
  await gm.press(sheets[0], "Cleanse");
  expect(await text(player.card())).toContain("Kuro is cleansed");
  expect((await gm.system("Kuro")).energy).toMatchObject({ triangles: 0, scratched: 1 });
  await gm.press(gm.card(), "Undo");
  expect((await gm.system("Kuro")).energy.triangles).toBe(3);
});

onBoth("the maker creates what it shows, one after another", async ({ open }) => {
  const [gm, player] = await (await open()).seat("gm", "player");
  expect(await text(player.page.locator("#actors"))).not.toContain("Make antagonists");
  await gm.press(gm.page.locator("#actors"), "Make antagonists");
  const name = gm.dialog.locator("[name=name]");
  const first = await name.inputValue();
  await gm.press(gm.dialog, "Reroll");
  const second = await name.inputValue();
  const shown = (await gm.dialog.locator(".t-stat-row b").allInnerTexts()).map(Number);
  const tactics = await text(gm.dialog.locator(".t-tactics"));
  await gm.press(gm.dialog, "Create", { twice: true });
  const rival = await gm.system(second);
  expect(second).not.toBe(first);
  expect(rival).toMatchObject({
    antagonist: true,
    faction: "reconquista",
    energy: { black: 4 },
    tactics: `<p>${tactics}</p>`,
  });
  expect([Object.values(rival.qualities), await tokenOf(gm, second)]).toEqual([shown, HOSTILE_COPY]);
  expect(await itemsOf(gm, second)).toEqual(["skill", "skill", "skill", "origami"]);

  await gm.type(name, AWKWARD_NAME);
  for (const choice of ["Psychopomp", "Boss", "Recurring"]) await gm.choose(choice);
  await name.press("Enter");
  await gm.world.settled();
  expect(await gm.system(AWKWARD_NAME)).toMatchObject({ kind: "psychopomp", corporeality: { value: 20, max: 20 } });
  expect(await tokenOf(gm, AWKWARD_NAME)).toEqual({ actorLink: true, disposition: -1 });
  expect(await itemsOf(gm, AWKWARD_NAME)).toEqual([...Array(4).fill("skill"), ...Array(4).fill("power")]);
  expect(await gm.dialog.locator("[data-action=openActor]").allInnerTexts()).toEqual([second, AWKWARD_NAME]);
  expect(await name.inputValue()).not.toBe(AWKWARD_NAME);
});

test("a boss, the maker's or the Adventure's, meets a first blow with its Defensive Origami unfurled", async ({
  open,
}) => {
  const gm = await (await open()).join("gm");
  await importShipped(gm, "Doctor Aschen");
  await gm.press(gm.page.locator("#actors"), "Make antagonists");
  await gm.choose("Boss");
  await gm.type(gm.dialog.locator("[name=name]"), "Made");
  await gm.press(gm.dialog, "Create");
  for (const name of ["Made", "Doctor Aschen"])
    expect(await text((await gm.sheet(name)).locator(".t-item-chips .t-active"))).toMatch(/unfurled Defensive × 2/i);
});

test("a macro that opens the maker gets the actors that were made, and a player's is refused", async ({ open }) => {
  const [gm, player] = await (await open()).seat("gm", "player");
  expect([await player.run(() => game.triptych.makeAntagonists()), await player.notices()]).toEqual([
    [],
    ["Only a GM can make antagonists."],
  ]);
  await gm.run(() => void (globalThis.made = game.triptych.makeAntagonists()));
  await gm.choose("Minion");
  // There are fewer names for a minion than this.
  for (let made = 0; made < 7; made++) await gm.press(gm.dialog, "Create");
  await gm.press(gm.dialog, "Done");
  expect(new Set(await gm.run(async () => (await made).map(({ name }) => name))).size).toBe(7);
});

test("the guide asks for the faction, and tells a player that it needs approval", async ({ open }) => {
  const [gm, player] = await (await open({ world: "empty" })).seat("gm", "player");
  await gm.create({ name: "Eater", type: "soulAgent", owner: "player" });
  await player.press(await player.sheet("Eater"), "Start the guide");
  expect(await text(player.dialog)).not.toContain("approval");
  await player.choose("Geistesser", "origin");
  expect(await text(player.dialog)).toContain("needs the GM's approval");
  await player.submit();
  expect(await gm.system("Eater")).toMatchObject({ faction: "geistesser", energy: { white: 0, black: 4 } });
  expect(await itemsOf(gm, "Eater")).toEqual(["origami", "power", "power"]);
});

test("the guide builds a Psychopomp with its Powers, and an ordinary Spirit with none", async ({ open }) => {
  const gm = await (await open({ world: "empty" })).join("gm");
  await gm.create({ name: "Ferryman", type: "spirit", system: { antagonist: true } });
  await gm.press(await gm.sheet("Ferryman"), "Start the guide");
  await gm.choose("Psychopomp", "origin");
  await gm.choose(7, "seductive");
  for (const power of ["Lure", "Talons"]) await gm.choose(power);
  await gm.submit();
  expect(await gm.system("Ferryman")).toMatchObject({ kind: "psychopomp", qualities: { seductive: 7 } });
  expect(await gm.run(() => named("Ferryman").items.map(({ system }) => system.kind))).toEqual(["lure", "devour"]);

  await gm.create({ name: "Shade", type: "spirit" });
  const sheet = await gm.sheet("Shade");
  await gm.press(sheet, "Start the guide");
  await gm.submit();
  expect([await itemsOf(gm, "Shade"), await sheet.locator("[data-action=guide]").count()]).toEqual([[], 0]);
});
