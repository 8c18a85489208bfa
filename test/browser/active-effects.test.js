import { expect } from "vitest";
import { rulesFor } from "../../src/rules/manifest/rulesets.ts";
import { AWKWARD_NAME, onBoth, test, text } from "./fixture.js";
import { stage } from "./manifest-cast.js";

/** Adds an effect as a module would on this generation, and resolves to its uuid. A change is [key, value, type]. */
function addEffect(tab, actor, name, changes, rest = {}) {
  return tab.run(
    async ([own, data, list]) => {
      const modes = { multiply: 1, add: 2, upgrade: 4, override: 5 };
      const rows = list.map(([key, value, type = "add"]) =>
        game.release.generation < 14 ? { key, value, mode: modes[type] } : { key, value, type },
      );
      const stored = game.release.generation < 14 ? { changes: rows } : { system: { changes: rows } };
      return (await named(own).createEmbeddedDocuments("ActiveEffect", [{ ...data, ...stored }]))[0].uuid;
    },
    [actor, { name, ...rest }, changes],
  );
}

const remove = (tab, uuid) => tab.run(async (at) => Boolean(await fromUuidSync(at).delete()), uuid);
const edit = (tab, uuid, data) => tab.run(async ([at, to]) => Boolean(await fromUuidSync(at).update(to)), [uuid, data]);
const prepared = (tab, name, path) =>
  tab.run(([own, at]) => foundry.utils.getProperty(named(own).system, at), [name, path]);
const formulaOf = (tab, card) => tab.run((id) => game.messages.get(id).rolls[0].formula, card);

onBoth("a GM adds an effect on a sheet, and it counts in a Challenge under its own name", async ({ open }) => {
  const gm = await (await open()).join("gm");
  await gm.edit("Kuro", { qualities: { perceptive: 3 } });
  const sheet = await gm.sheet("Kuro");
  const list = sheet.locator("[data-list=effect]");
  expect(await list.count()).toBe(0);
  await gm.press(sheet, /^Perceptive/);
  const odds = await text(gm.dialog.locator(".t-odds"));

  await gm.sheet("Kuro");
  await gm.press(sheet, "Edit");
  await gm.press(sheet, "Add an effect");
  await gm.dialog.locator("[name=name]").fill(AWKWARD_NAME);
  await gm.choose("Perceptive");
  await gm.submit();
  expect(await sheet.locator('[name="system.qualities.perceptive"]').inputValue()).toBe("3");
  await gm.press(sheet, "Done");
  expect(await text(list.locator("li"))).toBe(`${AWKWARD_NAME} Perceptive +1`);

  await gm.press(sheet, /^Perceptive/);
  expect(await text(gm.dialog.locator(".t-parts"))).toBe(`Perceptive +3 ${AWKWARD_NAME} +1 No Skill +1`);
  expect(await text(gm.dialog.locator(".t-odds"))).not.toBe(odds);
  await gm.submit();
  expect(await formulaOf(gm, await gm.lastCard())).toBe("4d6[quality] + 1d6[skill]");
  expect(await text(gm.card())).toContain(`${AWKWARD_NAME}: Perceptive +1`);

  await gm.press(sheet, "Edit");
  await gm.press(list, "Switch off");
  await gm.press(sheet, "Done");
  expect([await list.count(), await prepared(gm, "Kuro", "qualities.perceptive")]).toEqual([0, 3]);
});

onBoth("an effect counts in a Hero's roll and luck, from the Hero or from an item", async ({ open }) => {
  const gm = await (await open()).join("gm");
  const charm = await addEffect(gm, "Yaretzi", "Charm", [
    ["system.bonus.rerollValue", "2"],
    ["system.bonus.total", "-3"],
    ["system.luck.max", "2"],
  ]);
  const card = await gm.roll("Yaretzi", { rank: 1, modifier: 1 }, [8, 8, 8]);
  expect(await formulaOf(gm, card)).toBe("3d8x<=3 - 2");
  expect(await text(gm.card())).toMatch(/Skilled.*Charm: Reroll value \+2 Charm: Total −3/);

  await gm.press(await gm.sheet("Yaretzi"), /^Restore/);
  expect((await gm.system("Yaretzi")).luck).toEqual({ value: 5, max: 3 });
  await gm.run(async (uuid) => {
    const effects = [fromUuidSync(uuid).toObject()];
    await named("Yaretzi").createEmbeddedDocuments("Item", [{ name: "Amulet", type: "gear", effects }]);
  }, charm);
  await remove(gm, charm);
  expect(await prepared(gm, "Yaretzi", "luck")).toEqual({ value: 5, max: 5 });
  await gm.run(async () => Boolean(await named("Yaretzi").items.getName("Amulet").delete()));
  expect((await gm.system("Yaretzi")).luck).toEqual({ value: 3, max: 3 });
});

onBoth("an effect's point of a stat is spent once, and is never saved into the Agent", async ({ open }) => {
  const { gm } = await stage(open);
  const fury = await addEffect(gm, "Ada", "Fury", [["system.stats.anger", "1"]]);
  await gm.fight("Ada", "Bex");
  const card = gm.card(await gm.roll("Rage", { ability: "Jab", targets: ["Dread"] }, [5, 5, 5]));
  expect(await text(card)).toContain("Fury: Anger +1");
  const left = [];
  for (let boosts = 0; boosts < 5; boosts++) {
    await gm.click(card.locator("[data-card-action=boost][data-score=power]"));
    left.push(await prepared(gm, "Ada", "stats.anger"));
  }
  expect([left, (await gm.notices()).length]).toEqual([[3, 2, 1, 0, 0], 1]);
  expect(await text(card.locator(".t-score[data-score=power] b"))).toBe("9");

  await gm.run(async () => Boolean(await game.combat.delete()));
  expect(await prepared(gm, "Ada", "stats.anger")).toBe(4);
  await gm.setting("ruleset", 3);
  await gm.press(await gm.sheet("Ada"), /^Reset/);
  await remove(gm, fury);
  expect(await prepared(gm, "Ada", "stats")).toEqual(rulesFor(3).startingStats);
});

test("an effect's points are not Shifted for good, and switching it off and on refills nothing", async ({ open }) => {
  const { gm } = await stage(open);
  await gm.edit("Ada", { stats: { anger: 0 } });
  const fury = await addEffect(gm, "Ada", "Fury", [["system.stats.anger", "2"]]);
  const { stats } = await gm.system("Ada");
  const shift = async () => gm.click((await gm.sheet("Ada")).locator("[data-action=shift][data-emotion=anger]"));
  await shift();
  expect(await gm.notices()).toEqual([expect.stringContaining("only the Agent's own points")]);

  await gm.fight("Ada", "Bex");
  await shift();
  expect(await prepared(gm, "Ada", "stats")).toMatchObject({ anger: 1, grief: 4 });
  await gm.closeWindows();
  const card = gm.card(await gm.roll("Rage", { ability: "Jab", targets: ["Dread"] }, [5, 5, 5]));
  await gm.click(card.locator("[data-card-action=boost][data-score=power]"));
  for (const disabled of [true, false]) await edit(gm, fury, { disabled });
  expect(await prepared(gm, "Ada", "stats.anger")).toBe(0);
  await gm.press(card, "Undo");
  expect(await prepared(gm, "Ada", "stats.anger")).toBe(1);

  // The fight gives back the Agent's own points whole, even from under a penalty.
  await addEffect(gm, "Ada", "Calm", [["system.stats.grief", "-9"]]);
  await gm.run(async () => Boolean(await game.combat.delete()));
  expect([(await gm.system("Ada")).stats, await prepared(gm, "Ada", "stats.anger")]).toEqual([stats, 2]);
});

onBoth("what play counts can only be added to, and an effect's levels cannot be eased", async ({ open }) => {
  const { gm } = await stage(open);
  const faults = async (name) => text((await gm.sheet(name)).locator("[data-list=effect]"));
  const sets = ["override", "upgrade", "multiply"].map((type) => ["system.stats.anger", "5", type]);
  await addEffect(gm, "Ada", "Fury", sets);
  expect(await prepared(gm, "Ada", "stats.anger")).toBe(3);
  expect(await faults("Ada")).toContain("can only add to Anger");

  await gm.edit("Rage", { conditions: { seething: 2, frozen: 1 } });
  await addEffect(gm, "Rage", "Ice", [
    ["system.conditions.seething", "0", "override"],
    ["system.conditions.seething", "-1"],
    ["system.benched", "true", "override"],
    ["system.conditions.frozen", "1"],
  ]);
  expect(await gm.run(() => ({ ...named("Rage").system }))).toMatchObject({
    conditions: { seething: 2, frozen: 2 },
    benched: false,
  });
  expect(await faults("Rage")).toContain("can only add levels of Seething");
  await gm.closeWindows();
  const ease = (await gm.sheet("Ada")).locator("[data-action=ease][data-condition=frozen]");
  await gm.click(ease);
  expect(await text(gm.card())).toContain("loses 1 Frozen");
  const card = await gm.lastCard();
  await gm.click(ease);
  expect([await gm.lastCard(), await gm.notices()]).toEqual([card, [expect.stringContaining("An effect gives")]]);
});

test("an effect on wounds changes the dice, and leaves the health track to hits", async ({ open }) => {
  const gm = await (await open()).join("gm");
  await addEffect(gm, "Kuro", "Numb", [["system.wounds", "-1"]]);
  await gm.roll("Ishi", { quality: "offensive", targets: ["Kuro"] }, [6, 6, 6, 6, 6, 6]);
  await gm.press(gm.card(), "Apply");
  const sheet = await gm.sheet("Kuro");
  const step = await text(sheet.locator(".t-track [aria-pressed=true] span"));
  expect(await text(gm.card())).toContain(`Kuro is ${step}`);

  await gm.click(sheet.locator('.t-track [data-value="2"]'));
  expect((await gm.system("Kuro")).wounds).toBe(2);
  expect(await text(sheet)).toContain("With effects, wounds take one die");
  await gm.press(sheet, /^Offensive/);
  expect(await text(gm.dialog.locator(".t-parts"))).toMatch(/Wounds −2 Numb \+1/);
});

onBoth("an effect on Bond raises the most LP and the dice for as long as it lasts", async ({ open }) => {
  const { gm } = await stage(open);
  const trust = await addEffect(gm, "Rage", "Trust", [["system.bond", "1"]]);
  expect(await prepared(gm, "Rage", "lp")).toEqual({ value: 9, max: 12 });
  const sheet = await gm.sheet("Rage");
  await gm.press(sheet, "Set LP to 12");
  await gm.click(sheet.locator("[data-field=bond]"));
  await gm.answer("yes");
  expect([(await gm.system("Rage")).bond, await prepared(gm, "Rage", "lp")]).toEqual([4, { value: 15, max: 15 }]);
  await gm.press(sheet, /^Jab/);
  expect(await text(gm.dialog.locator(".t-preview"))).toMatch(/5d8.*Trust: Bond \+1/);
  await gm.submit();
  const card = await gm.lastCard();
  expect([await formulaOf(gm, card), await text(gm.card())]).toEqual([
    "5d8kh[anger]",
    expect.stringContaining("Trust: Bond +1"),
  ]);
  await remove(gm, trust);
  expect((await gm.system("Rage")).lp.value).toBe(12);
});

onBoth("conditions follow statuses, and statuses follow conditions", async ({ open }) => {
  const { gm } = await stage(open);
  const state = () =>
    gm.run(() => [named("Rage").system.conditions.frozen, ...named("Rage").effects.map(({ name }) => name)]);
  const ice = await addEffect(gm, "Rage", "Ice", [], { statuses: ["frozen"] });
  await gm.edit("Rage", { lp: { value: 5 } });
  expect(await state()).toEqual([1, "Ice"]);
  await edit(gm, ice, { disabled: true });
  expect(await state()).toEqual([0, "Ice"]);
  await edit(gm, ice, { disabled: false });
  expect(await state()).toEqual([1, "Ice"]);
  await remove(gm, ice);
  expect(await state()).toEqual([0]);

  await gm.edit("Rage", { conditions: { frozen: 2 } });
  await remove(gm, await addEffect(gm, "Rage", "Ice", [], { statuses: ["frozen"] }));
  expect(await state()).toEqual([2, "Frozen 2"]);
  await remove(gm, await gm.run(() => named("Rage").effects.contents[0].uuid));
  expect(await state()).toEqual([0]);

  // The rest of a larger effect outlasts its condition.
  await addEffect(gm, "Rage", "Glacier", [["system.tier", "-1"]], { statuses: ["frozen"] });
  await gm.edit("Rage", { conditions: { frozen: 0 } });
  expect([await state(), await gm.run(() => [named("Rage").statuses.size, named("Rage").system.tier])]).toEqual([
    [0, "Glacier"],
    [0, 2],
  ]);
  await gm.edit("Joy", { lp: { value: 4 } });
  const slain = await addEffect(gm, "Joy", "Slain", [], { statuses: ["dead"] });
  expect(await prepared(gm, "Joy", "lp.value")).toBe(0);
  await edit(gm, slain, { disabled: true });
  expect(await prepared(gm, "Joy", "lp.value")).toBe(4);
  await gm.edit("Joy", { lp: { value: 0 } });
  await gm.run(() => named("Joy").toggleStatusEffect("dead"));
  expect(await prepared(gm, "Joy", "lp.value")).toBe(1);
});

onBoth("a change with a wrong path or value does nothing, and the sheet says so", async ({ open }) => {
  const gm = await (await open()).join("gm");
  const cast = {
    Kuro: ["qualities.offensive", "energy.white"],
    Yaretzi: ["luck.max", "luck.value"],
    "Agent Marlowe": ["stats.anger", "turn.moves"],
    "Cinder Hound": ["bond", "lp.value"],
  };
  for (const [name, [number, spent]] of Object.entries(cast)) {
    const numbers = () => gm.run((own) => JSON.stringify({ ...named(own).system }), name);
    const before = await numbers();
    const changes = [
      ...["lots", "", "2 dice"].map((value) => [`system.${number}`, value, "override"]),
      ...["nowhere.at.all", `${number}.deeper`, spent, "constructor"].map((path) => [`system.${path}`, "1"]),
      ["system", "1", "override"],
      ["system.turn", "1", "override"],
      ["name.deeper", "1"],
      [number, "1"],
    ];
    await addEffect(gm, name, "Slip", changes);
    expect(await numbers()).toBe(before);
    const faults = (await gm.sheet(name)).locator("[data-list=effect] [data-glyph=warning]");
    expect(await faults.count()).toBe(changes.length);
  }
  await addEffect(gm, "Cinder Hound", "Mood", [
    ["system.emotion", "grief", "override"],
    ["system.emotion", "boredom", "override"],
    ["system.tier", "40"],
  ]);
  expect([await prepared(gm, "Cinder Hound", "emotion"), await prepared(gm, "Cinder Hound", "tier")]).toEqual([
    "grief",
    5,
  ]);
});

test("the Lab counts effects, and says that its report is stale when one changes", async ({ open }) => {
  const { gm } = await stage(open);
  await gm.fight("Ada", "Bex");
  await gm.press(gm.page.locator("#actors"), "Playtest Lab");
  const lab = gm.page.locator("#triptych-lab");
  await gm.press(lab, "Take the current combat");
  await gm.type(lab.getByLabel("Battles"), "10");
  await gm.press(lab, "Run");
  await lab.locator(".t-report-head").waitFor();
  const warning = lab.getByText("have changed since this report");
  for (const [name, key] of Object.entries({ Dread: "system.tier", Bex: "system.stats.fear" })) {
    const effect = await addEffect(gm, name, "Huge", [[key, "2"]]);
    await expect.poll(() => warning.count()).toBe(1);
    await edit(gm, effect, { disabled: true });
    await expect.poll(() => warning.count()).toBe(0);
  }
});

test("a player is not shown the effects in an enemy's roll", async ({ open }) => {
  const { world, gm } = await stage(open);
  await addEffect(gm, "Dread", "Secret pact", [["system.tier", "1"]]);
  await gm.roll("Dread", { ability: "Jab", targets: ["Rage"] });
  expect(await gm.card().innerHTML()).toContain("Secret pact");
  expect(await (await world.join("player")).card().innerHTML()).not.toContain("Secret pact");
});
