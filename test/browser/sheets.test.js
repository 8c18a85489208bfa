import { describe, expect } from "vitest";
import { AWKWARD_NAME, GENERATIONS, onBoth, test, text } from "./fixture.js";

const HOLDS = {
  soulAgent: ["skill", "origami", "gear"],
  spirit: ["skill", "gear"],
  hero: ["skill", "gear"],
  agent: ["gear"],
  manifestation: ["ability"],
};
const itemNames = (tab, name) =>
  tab.run(
    (own) =>
      named(own)
        .items.contents.toSorted((a, b) => a.sort - b.sort)
        .map((item) => item.name),
    name,
  );

describe.each(GENERATIONS)("on v%d", (generation) => {
  test("each type of actor is made, named and given notes, and its items are added, edited and deleted", async ({
    open,
  }) => {
    const gm = await (await open({ generation, world: "empty" })).join("gm");
    const sheet = gm.page.locator(".triptych-sheet:not(.triptych-item)");
    const itemSheet = gm.page.locator(".triptych-item");
    for (const [type, holds] of Object.entries(HOLDS)) {
      await gm.createByHand("Actor", type);
      await gm.type(sheet.getByLabel("Name"), type);
      await gm.click(sheet.locator("[data-edit=img]"));
      for (const itemType of holds) {
        await gm.click(sheet.locator(`[data-action=addItem][data-type=${itemType}]`).first());
        await gm.type(itemSheet.getByLabel("Name"), `My ${itemType}`);
        await gm.press(itemSheet, "Done");
        await gm.click(itemSheet.locator("[data-action=close]"));
      }
      expect(await itemNames(gm, type)).toEqual(holds.map((itemType) => `My ${itemType}`));
      await gm.press(sheet, `Delete My ${holds[0]}`);
      await gm.answer("yes");
      expect(await itemNames(gm, type)).toHaveLength(holds.length - 1);

      await gm.press(sheet, "Notes");
      const editor = sheet.locator('prose-mirror[name="system.notes"]');
      await gm.click(editor.locator(".toggle"));
      await editor.locator("textarea").fill("<p>Some <b>bold</b> notes</p>");
      await gm.click(editor.locator(".save"));
      expect(await editor.locator("b").innerText()).toBe("bold");
      await gm.closeWindows();
    }
    const tokens = await gm.run(() =>
      game.actors.map(({ prototypeToken: token }) => [token.actorLink, token.bar1.attribute]),
    );
    expect(tokens).toEqual([
      [true, "health"],
      [false, "corporeality"],
      [true, "luck"],
      [true, null],
      [false, "lp"],
    ]);
    expect(await gm.run(() => sandbox.recorded.filter(({ action }) => action === "editImage").length)).toBe(5);
  });

  test("importing or duplicating an Agent makes copies of its team", async ({ open }) => {
    const gm = await (await open({ generation, world: "empty" })).join("gm");
    await gm.click((await gm.packEntry("manifest-agents", "Agent Marlowe")).locator("[data-command=import]"));
    await gm.run(async () =>
      Boolean(await Actor.implementation.create({ ...named("Agent Marlowe").toObject(), name: "Copy" })),
    );
    const teams = await gm.run(() =>
      ["Agent Marlowe", "Copy"].map((name) =>
        named(name)
          .system.team.map((uuid) => fromUuidSync(uuid))
          .map((one) => [one.name, one.pack ?? null, one.prototypeToken.actorLink]),
      ),
    );
    expect(teams[0].slice(0, 2)).toEqual([
      ["Cinder Hound", null, true],
      ["Hush Moth", null, true],
    ]);
    expect([teams[1], await gm.run(() => game.actors.size)]).toEqual([teams[0], 2 * teams[0].length + 2]);

    await gm.run(async () => Boolean(await named("Copy").update({ ownership: { player0000000000: 3 } })));
    expect(await gm.run(() => game.actors.filter((actor) => actor.hasPlayerOwner).length)).toBe(teams[0].length + 1);
  });
});

test("each type of item has a sheet of its own, in both modes, with every kind of ability", async ({ open }) => {
  const gm = await (await open({ world: "empty" })).join("gm");
  const sheet = gm.page.locator(".triptych-item");
  const edits = [
    ["skill", { Area: "Void", Rank: "Master" }, /Void Skill allows no roll.*Master: each die at or under 5/],
    ["origami", { "Second Quality": "Enduring" }, /Rolls Offensive \+ Enduring/],
    ["power", { Kind: "Lure" }, /Seductive doubled/],
    ["gear", { Effect: "A condition", Condition: "Giddy" }, /no Adder.*no boon.*1 Giddy/],
    ["ability", { Kind: "Reaction", Effect: "A push" }, /whoever hits it gets a push of 1/],
    ["ability", { Kind: "Passive", Effect: "Takes off damage" }, /takes 1 less damage/],
    ["ability", { Effect: "Healing" }, /The user gets POWER healing/],
    ["ability", { Effect: "Healing", Kind: "Support" }, /An adjacent target gets POWER healing/],
  ];
  for (const [type, fields, sentence] of edits) {
    await gm.createByHand("Item", type);
    for (const [field, label] of Object.entries(fields)) {
      await sheet.getByRole("combobox", { name: field, exact: true }).first().selectOption({ label });
      await gm.world.settled();
    }
    await gm.press(sheet, "Done");
    expect(await text(sheet)).toMatch(sentence);
    await gm.closeWindows();
  }
});

onBoth("a drop from a pack copies, a drop on its own sheet sorts, and the wrong type is refused", async ({ open }) => {
  const gm = await (await open()).join("gm");
  const sheet = await gm.sheet("Kuro");
  const before = await itemNames(gm, "Kuro");
  await gm.drag(await gm.packEntry("black-white-items", "Kendo"), sheet.locator(".t-header"));
  await gm.drag(await gm.packEntry("manifest-items", "Bristle"), sheet.locator(".t-header"));
  expect(await gm.notices()).toEqual(["Kuro cannot hold an item of the type Ability."]);
  await gm.drag(
    sheet.locator(".t-item", { hasText: "Reading Lantern" }),
    sheet.locator(".t-item", { hasText: "Midnight Fang" }),
  );
  expect(await itemNames(gm, "Kuro")).toHaveLength(before.length + 1);
  expect(await sheet.locator("[data-list=origami] .t-item-name").allInnerTexts()).toEqual([
    "Reading Lantern",
    "Midnight Fang",
  ]);
});

onBoth("a drop on an Agent makes one member, also for a player, and a deleted one can be removed", async ({ open }) => {
  const world = await open();
  const [gm, player] = [await world.join("gm"), await world.join("player")];
  const sheet = await player.sheet("Agent Marlowe");
  const members = () => sheet.locator(".t-member .t-item-name").allInnerTexts();
  const before = await members();
  await player.drag(await player.packEntry("manifest-bestiary", "Tripwire"), sheet.locator(".t-vacant").first());
  await player.drag(
    player.page.locator("#actors [data-uuid]", { hasText: "Sunskip" }),
    sheet.locator(".t-vacant").first(),
  );
  expect(await members()).toEqual([...before, "Tripwire"]);
  expect(await player.run(() => named("Agent Marlowe").system.members.every(({ parent }) => parent.isOwner))).toBe(
    true,
  );

  await gm.run(async () => Boolean(await named("Sunskip").delete()));
  expect(await text(sheet)).toContain("no longer exists");
  await player.press(sheet, "Take off the team");
  expect((await player.system("Agent Marlowe")).team).toHaveLength(before.length);
});

onBoth("an empty, fractional, negative or huge number on a sheet is stored as a legal value", async ({ open }) => {
  const gm = await (await open()).join("gm");
  const fields = [
    ["Cinder Hound", "bond", [3, 1, 3, 5]],
    ["Cinder Hound", "lp.value", [15, 0, 3, 15]],
    ["Yaretzi", "luck.value", [3, 0, 3, 3]],
    ["Kuro", "qualities.offensive", [2, 0, 3, 3]],
    ["Kuro", "energy.white", [4, 0, 3, 4]],
    ["Kuro", "energy.slots", [4, 1, 3, 10]],
  ];
  for (const [name, field, expected] of fields) {
    const sheet = await gm.sheet(name);
    await gm.press(sheet, "Edit");
    const input = sheet.locator(`[name="system.${String(field)}"]`);
    const shown = [];
    for (const typed of ["", "-1", "2.5", "999"]) {
      await gm.type(input, typed);
      shown.push(Number(await input.inputValue()));
    }
    const stored = field.split(".").reduce((value, key) => value[key], await gm.system(name));
    expect([field, shown, stored]).toEqual([field, expected, expected.at(-1)]);
  }
});

onBoth("a redraw keeps focus, scroll, the open tab and unsaved text", async ({ open }) => {
  const world = await open();
  const [gm, player] = [await world.join("gm"), await world.join("player")];
  const sheet = await player.sheet("Kuro");
  await player.press(sheet, "Edit");
  await sheet.getByLabel("Offensive").focus();
  for (const rating of "3103210") {
    await player.page.keyboard.type(rating);
    await player.page.keyboard.press("Tab");
    await world.settled();
  }
  expect(Object.values((await player.system("Kuro")).qualities).join("")).toBe("3103210");

  await sheet.getByLabel("Keyword").fill("Half typ");
  await sheet.locator("[data-tab=play].t-body").evaluate((body) => {
    named("Kuro").sheet.setPosition({ height: 500 });
    body.scrollTo(0, 30);
  });
  await gm.edit("Kuro", { wounds: 1 });
  await player.page.keyboard.type("ed");
  await player.page.keyboard.press("Tab");
  await world.settled();
  expect([
    (await player.system("Kuro")).keyword,
    await sheet.locator("[data-tab=play].t-body").evaluate((body) => body.scrollTop),
  ]).toEqual(["Half typed", 30]);

  await player.press(sheet, "Notes");
  await player.click(sheet.locator("prose-mirror .toggle").first());
  await sheet.locator("prose-mirror textarea").fill("Unsaved");
  await gm.edit("Kuro", { wounds: 2 });
  expect([
    await sheet.locator("prose-mirror textarea").inputValue(),
    await sheet.locator("prose-mirror textarea").isVisible(),
  ]).toEqual(["Unsaved", true]);
});

onBoth(
  "Limited shows the description alone; an Observer, or a locked pack, can be read and not played",
  async ({ open }) => {
    const world = await open();
    const [gm, player] = [await world.join("gm"), await world.join("player")];
    const limited = await text(await player.sheet("The Lantern Widow"));
    expect(limited).toContain("She waits on the last platform");
    expect(limited).not.toMatch(/Psychopomp|Qualities|husband/);

    await gm.run(async () =>
      Boolean(await Promise.all(game.actors.map((actor) => actor.update({ ownership: { default: 2 } })))),
    );
    const clickAll = async (tab, sheet) => {
      await sheet
        .locator(".t-body [data-action]:not([data-action^=open])")
        .evaluateAll((controls) => controls.forEach((control) => control.click()));
      await tab.press(sheet, "Notes");
      return text(sheet);
    };
    const snapshot = () => gm.run(() => JSON.stringify([game.actors.contents, game.messages.size]));
    const before = await snapshot();
    expect(await clickAll(player, await player.sheet("The Lantern Widow"))).toContain("husband");
    await clickAll(player, await player.sheet("Agent Vesper"));
    for (const [pack, name] of [
      ["black-white-characters", "Ishi"],
      ["manifest-agents", "Agent Marlowe"],
    ]) {
      await gm.closeWindows();
      await gm.click((await gm.packEntry(pack, name)).locator("[data-command=open]"));
      expect(await clickAll(gm, gm.page.locator(".triptych-sheet"))).toContain("Import this from its compendium");
    }
    expect([await snapshot(), await gm.notices(), await player.notices()]).toEqual([before, [], []]);
  },
);

onBoth(
  "a name with quotes and markup reads the same everywhere, and no bonus is saved into a base value",
  async ({ open }) => {
    const gm = await (await open()).join("gm");
    await gm.run(
      async (name) => Boolean(await named("Kuro").items.getName("Midnight Fang").update({ name })),
      AWKWARD_NAME,
    );
    const sheet = await gm.sheet("Kuro");
    await gm.click(sheet.locator(".t-item-main", { hasText: AWKWARD_NAME }));
    await gm.press(sheet, /^Offensive/);
    expect([await text(gm.card()), await text(gm.dialog)]).toEqual([
      expect.stringContaining(AWKWARD_NAME),
      expect.stringContaining(AWKWARD_NAME),
    ]);
    await gm.submit();
    await gm.press(sheet, "Edit");
    for (const age of ["16", "17", "18"]) await gm.type(sheet.getByLabel("Age", { exact: true }), age);
    await gm.type(sheet.getByLabel("Name"), AWKWARD_NAME);
    await gm.type(sheet.getByLabel("Gender"), "any");
    expect([await sheet.getByLabel("Name").inputValue(), (await gm.system(AWKWARD_NAME)).qualities.offensive]).toEqual([
      AWKWARD_NAME,
      2,
    ]);
    await gm.press(sheet, `Delete ${AWKWARD_NAME}`);
    expect(await text(gm.page.locator("dialog"))).toContain(`Delete ${AWKWARD_NAME}?`);
    await gm.answer("no");
    await gm.roll(AWKWARD_NAME, { skill: "Lost" });
    expect(await gm.notices()).toEqual([`${AWKWARD_NAME} has no such item: Lost.`]);
  },
);

onBoth("an actor in an unlocked pack saves its edits, and says to import before it rolls", async ({ open }) => {
  const gm = await (await open()).join("gm");
  await gm.run(async () => {
    const pack = await foundry.documents.collections.CompendiumCollection.createCompendium({
      label: "Mine",
      type: "Actor",
    });
    globalThis.packed = await Actor.implementation.create(named("Ishi").toObject(), { pack: pack.collection });
    await packed.sheet.render({ force: true });
  });
  const sheet = gm.page.locator(".triptych-sheet");
  await gm.press(sheet, /Enduring/);
  await gm.press(sheet, "Edit");
  await gm.type(sheet.getByLabel("Enduring"), "3");
  expect([await gm.run(() => packed.system.qualities.enduring), await gm.notices()]).toEqual([
    3,
    ["Import this from its compendium to play it."],
  ]);
});
