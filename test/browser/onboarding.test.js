import { expect } from "vitest";
import { onBoth, test, text } from "./fixture.js";

test("from opening the sandbox, a first roll in each game takes three clicks", async ({ open }) => {
  const gm = await (await open()).join("gm");
  for (const [name, control] of [
    ["Kuro", /^Perceptive/],
    ["Yaretzi", /^Pickpocket/],
    ["Agent Marlowe", "Ember Bite"],
  ]) {
    await gm.press(await gm.sheet(name), control);
    await gm.submit();
  }
  expect(await gm.run(() => game.messages.map(({ type }) => type))).toEqual(["challenge", "swan", "powerRoll"]);
});

onBoth(
  "a new world's welcome picks the games, imports an Adventure, hides the rest and comes once",
  async ({ open }) => {
    const world = await open({ world: "new" });
    const gm = await world.join("gm");
    for (const box of await gm.dialog.getByLabel(/^Play /).all()) await gm.click(box);
    await gm.submit();
    expect(await gm.notices()).toEqual(["Choose at least one game."]);
    await gm.choose("Play Black Swan");
    await gm.choose("The Night of Bitter Water");
    await gm.submit();
    expect(await text(gm.page.locator(".journal-sheet"))).toContain("Before you start");
    await gm.press(gm.page.locator(".journal-sheet"), /^Ask the players/);
    expect(await gm.card().locator(".t-roll-link [data-words]").count()).toBe(1);
    expect(await gm.run(() => game.actors.map(({ type }) => type))).toEqual(Array(11).fill("hero"));

    const offered = async () => {
      await gm.closeWindows();
      await gm.click(gm.page.locator("[data-create=Item]"));
      const types = await gm.page.locator("dialog option").allInnerTexts();
      await gm.closeWindows();
      const shown = (selector) => gm.page.locator(`${selector}:visible`).allInnerTexts();
      const settings = await gm.run(() => game.settings.settings.get("triptych.wounds").config);
      return {
        types,
        settings,
        packs: (await shown("#packs summary")).length,
        buttons: await shown(":is([data-menu], #actors [data-triptych])"),
      };
    };
    const swanOnly = {
      types: ["Skill", "Gear"],
      settings: false,
      packs: 5,
      buttons: [
        "Party",
        "Call for a roll",
        "Choose the games",
        "Edit the setting",
        "Edit difficulties",
        "Check this installation",
      ],
    };
    expect(await offered()).toEqual(swanOnly);
    await gm.reload();
    expect([await gm.dialog.count(), await offered()]).toEqual([0, swanOnly]);

    await gm.press(gm.page, "Choose the games");
    await gm.choose("Play Manifest");
    await gm.submit();
    expect(await offered()).toMatchObject({
      types: ["Skill", "Gear", "Ability"],
      packs: 13,
      buttons: expect.arrayContaining(["Playtest Lab", "Choose the rules"]),
    });
  },
);

test("each step of each game's tour finds its element, and keyboard focus shows a tooltip", async ({ open }) => {
  const player = await (await open()).join("player");
  for (const name of ["Kuro", "Yaretzi", "Agent Marlowe"]) {
    const sheet = await player.sheet(name);
    await player.press(sheet, "Notes");
    await player.press(sheet, "Tour");
  }
  const steps = await player.run(() =>
    sandbox.recorded.filter(({ widget }) => widget === "tour").map(({ tour }) => tour),
  );
  expect(steps).toEqual([
    ...Array(5).fill("Black/White"),
    ...Array(4).fill("Black Swan"),
    ...Array(5).fill("Manifest"),
  ]);

  await (await player.sheet("Kuro")).getByRole("button", { name: /^Offensive/ }).focus();
  await player.page.keyboard.press("Tab");
  expect(await text(player.page.locator("#tooltip:popover-open"))).toBe("Protect yourself or another.");
});

test("guided creation fills a player's blank actor of each type to a legal one", async ({ open }) => {
  const [gm, player] = await (await open({ generation: 13, world: "empty" })).seat("gm", "player");
  await gm.setting("ruleset", 2);
  const guide = async (type, answer) => {
    await gm.create({ name: `Blank ${type}`, type, owner: "player" });
    const sheet = await player.sheet(`Blank ${type}`);
    await player.press(sheet, "Start the guide");
    await player.dialog.locator("[name=name]").fill(`My ${type}`);
    await answer((name, value) => player.dialog.locator(`[name=${name}]`).fill(value));
    await player.submit();
    expect(await sheet.locator(".t-invitation, .t-warning, .t-off").count()).toBe(0);
    const items = await player.run(
      (name) => named(name).items.map((item) => ({ name: item.name, ...item.toObject().system })),
      `My ${type}`,
    );
    return { ...(await player.system(`My ${type}`)), items };
  };

  const soul = await guide("soulAgent", async (fill) => {
    await fill("keyword", "Ashen");
    await fill("skill0", "kendo");
    await fill("skill3", "<b>Singing</b>");
    await player.choose(3, "offensive");
    await player.submit();
    await player.choose(1, "seductive");
  });
  expect(await player.notices()).toEqual(["That is 15 points, and a new character has 14."]);
  expect(soul).toMatchObject({
    qualities: { offensive: 3, seductive: 1 },
    items: [
      { name: "Kendo", area: "primary" },
      { name: "<b>Singing</b>", area: "void" },
      { name: "Ashen Blade", quality: "offensive" },
    ],
  });

  const hero = await guide("hero", async (fill) => {
    await fill("skill0", "Haggling");
    await player.dialog.locator("[name=gear]").selectOption({ label: "Jade Bead" });
  });
  expect(hero.items).toMatchObject([{ name: "Haggling", rank: 3 }, { name: "Jade Bead" }]);

  const agent = await guide("agent", async () => {
    for (const name of ["Hiccup", "Tripwire"]) await player.choose(name);
    await player.choose(5, "anger");
    await player.choose(2, "grief");
  });
  expect(agent.stats).toEqual({ anger: 5, fear: 4, delight: 3, grief: 2 });
  expect(
    await player.run(() => named("My agent").system.members.map(({ parent }) => [parent.name, parent.isOwner])),
  ).toEqual([
    ["Hiccup", true],
    ["Tripwire", true],
  ]);

  const creature = await guide("manifestation", async () => {
    await player.choose(3, "tier");
    await player.choose(2, "bond");
  });
  expect([creature.lp.value, creature.items.length, creature.items[0].kind]).toEqual([6, 2, "attack"]);
});

test("a target list starts with the foes in the combat, and distinguishes actors with the same name", async ({
  open,
}) => {
  const gm = await (await open()).join("gm");
  await gm.create({ name: "Tripwire", type: "manifestation" });
  await gm.fight("Agent Marlowe", "Agent Vesper");
  await gm.press(await gm.sheet("Agent Marlowe"), "Ember Bite");
  await gm.click(gm.dialog.locator("summary"));
  expect((await text(gm.dialog.locator(".t-target-rows"))).replaceAll(/ (caustic )?\d+ \/ \d+ LP/g, ",")).toBe(
    "Foes Grudge Beetle Agent Vesper, Rain Widow Agent Vesper, Tripwire Agent Vesper, " +
      "Allies Hush Moth Agent Marlowe, Sunskip Agent Marlowe, Out of the fight (1) Tripwire,",
  );
});
