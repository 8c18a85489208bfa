import { expect } from "vitest";
import { onBoth, test, text } from "./fixture.js";

const recorded = (tab, widget) =>
  tab.run((own) => sandbox.recorded.splice(0).filter((entry) => entry.widget === own), widget);
const NAME = `Ruk's "Wall" <b>[v1.2]</b> & co`;

onBoth("Dice So Nice throws every die once, in its colour, for those who may see it", async ({ open }) => {
  const [gm, player] = await (await open({ dice3d: 1 })).seat("gm", "player");
  const thrown = async (tab) =>
    (await recorded(tab, "dice3d"))
      .filter(({ action }) => action === "throw")
      .flatMap(({ dice }) => dice.map(({ results, appearance }) => [results.length, appearance?.colorset]));
  await player.roll("Kuro", { white: 1 });
  await player.roll("Yaretzi", { rank: 2 }, [2, 4, 1, 1, 1, 5, 8]);
  await player.roll("Cinder Hound");
  await gm.setting("ruleset", 3);
  await player.roll("Agent Marlowe");
  await (await player.sheet("Agent Marlowe")).locator(".t-pool-die").first().press("1");
  await player.world.settled();
  await player.roll("Cinder Hound");
  const expected = [
    [2, undefined],
    [1, undefined],
    [2, "triptych-white"],
    [7, undefined],
    [3, "triptych-anger"],
    [12, undefined],
  ];
  expect([await thrown(gm), await thrown(player)]).toEqual([expected, expected]);

  await player.mode("blind");
  await player.roll("Yaretzi", {}, [8, 8, 8]);
  expect([await thrown(gm), await thrown(player)]).toEqual([[[3, undefined]], []]);
});

onBoth("physical dice are asked for wave by wave, and keep their colours", async ({ open }) => {
  const player = await (await open()).join("player");
  await player.edit("Kuro", { energy: { white: 2, black: 2 } });
  await player.run(() => sandbox.manualDice([2, 4, 1, 1, 1, 5, 8, ...Array(9).fill(3)]));
  await player.roll("Yaretzi", { skill: "Pickpocket" });
  expect([(await recorded(player, "manualDice")).length, await text(player.card().locator(".t-total"))]).toEqual([
    7,
    "22",
  ]);
  await player.roll("Kuro", { white: 1, black: 1 });
  expect((await recorded(player, "manualDice")).map(({ flavor }) => flavor).slice(3)).toEqual([
    "white",
    "white",
    "black",
    "black",
    "black",
    "black",
  ]);
});

onBoth("a hotbar macro rolls for its actor, outlives a rename, and says when its item is gone", async ({ open }) => {
  const player = await (await open()).join("player");
  const slot = (number) => player.page.locator(`#hotbar [data-slot="${number}"]`);
  const changeSkill = (method, data) =>
    player.run(
      async ([own, to]) =>
        Boolean(
          await named("Kuro")
            .items.find(({ system }) => system.area === "primary")
            [own](to),
        ),
      [method, data],
    );
  await changeSkill("update", { name: NAME });
  const kuro = await player.sheet("Kuro");
  await player.drag(kuro.locator(".t-item", { hasText: NAME }), slot(1));
  await player.drag(kuro.getByRole("button", { name: /Enduring/ }), slot(2));
  await player.drag((await player.sheet("Agent Marlowe")).getByRole("button", { name: "Flare Up" }), slot(3));
  await player.closeWindows();
  expect(await player.run(() => game.macros.map(({ name }) => name))).toEqual([NAME, "Kuro: Enduring", "Flare Up"]);

  const cardFrom = async (number) => {
    await player.click(slot(number));
    await player.submit();
    return text(player.card());
  };
  expect(await cardFrom(1)).toContain(NAME);
  await changeSkill("update", { name: "Renamed" });
  expect([await cardFrom(1), await cardFrom(2), await cardFrom(3)]).toEqual(
    [/Renamed/, /Enduring/, /Flare Up/].map((name) => expect.stringMatching(name)),
  );
  await changeSkill("delete");
  await player.click(slot(1));
  expect(await player.notices()).toEqual(["What this macro rolls has been deleted."]);
});

onBoth(
  "a name with quotes and markup reads the same everywhere, and no bonus is saved into a base value",
  async ({ open }) => {
    const gm = await (await open()).join("gm");
    await gm.run(async (name) => Boolean(await named("Kuro").items.getName("Midnight Fang").update({ name })), NAME);
    const sheet = await gm.sheet("Kuro");
    await gm.click(sheet.locator(".t-item-main", { hasText: NAME }));
    await gm.press(sheet, /^Offensive/);
    expect([await text(gm.card()), await text(gm.dialog)]).toEqual([
      expect.stringContaining(NAME),
      expect.stringContaining(NAME),
    ]);
    await gm.submit();
    await gm.press(sheet, "Edit");
    for (const age of ["16", "17", "18"]) await gm.type(sheet.getByLabel("Age", { exact: true }), age);
    await gm.type(sheet.getByLabel("Name"), NAME);
    await gm.type(sheet.getByLabel("Gender"), "any");
    expect([await sheet.getByLabel("Name").inputValue(), (await gm.system(NAME)).qualities.offensive]).toEqual([
      NAME,
      2,
    ]);
    await gm.press(sheet, `Delete ${NAME}`);
    expect(await text(gm.page.locator("dialog"))).toContain(`Delete ${NAME}?`);
    await gm.answer("no");
    await gm.roll(NAME, { skill: "Lost" });
    expect(await gm.notices()).toEqual([`${NAME} has no such item: Lost.`]);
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

test("Shift skips the dialog, a setting swaps the two, and an item can be shown without being used", async ({
  open,
}) => {
  const player = await (await open()).join("player");
  const sheet = await player.sheet("Yaretzi");
  const counts = async () => [await player.dialog.count(), await player.run(() => game.messages.size)];
  await player.press(sheet, /^Rooftops/, { holding: "Shift" });
  await player.setting("quickRolls", true);
  await player.press(sheet, /^Rooftops/);
  expect(await counts()).toEqual([0, 2]);
  await player.press(sheet, /^Rooftops/, { holding: "Shift" });
  expect(await counts()).toEqual([1, 2]);

  await player.press(await player.sheet("Yaretzi"), "Open Jade Bead");
  await player.press(player.page.locator(".triptych-item"), "Show in chat");
  expect(await text(player.card())).toMatch(
    /Jade Bead Gear A boon that raises .* 2 of 2 uses left\. Held under the tongue/,
  );
});

test("a GM asks for a roll with a link, and a hidden number stays hidden", async ({ open }) => {
  const [gm, player] = await (await open()).seat("gm", "player");
  await gm.page
    .locator("#chat-box")
    .fill("[[/challenge perceptive]]{Look <around>} or [[/swan 23 hidden]], not [[/swan soon]]");
  await gm.page.locator("#chat-box").press("Enter");
  await gm.world.settled();
  const request = player.card(await gm.lastCard());
  expect(await text(request)).toContain("“soon” should be a number");
  await player.press(request, /^Look/);
  await player.submit(2, 5, 4);
  expect(await text(player.card())).toMatch(/^Kuro .*Perceptive Look 11 Success/);
  await player.roll("Yaretzi", { label: "<b>Jump</b> & run" });
  expect(await text(gm.card())).toContain("<b>Jump</b> & run");

  await player.press(request, "Roll against a hidden number");
  await player.choose(1, "luck");
  expect(await text(player.dialog)).not.toMatch(/to reach|Number/);
  await player.submit(8, 8, 8);
  expect([await text(player.card()), await text(gm.card())]).toEqual([
    expect.stringMatching(/hidden number 24 .*Success/),
    expect.stringMatching(/Against 23 24 .*Success/),
  ]);
});

test("the party view is live, and rests and restores everyone but a Geistesser", async ({ open }) => {
  const [gm, player] = await (await open()).seat("gm", "player");
  await gm.create({ name: "Moloch", type: "soulAgent", owner: "player", system: { faction: "geistesser" } });
  await gm.press(gm.page.locator("#actors"), "Party");
  const party = gm.page.locator("#triptych-party");
  await player.edit("Kuro", { wounds: 2, energy: { white: 1, black: 3 } });
  await player.edit("Yaretzi", { luck: { value: 0 } });
  await player.edit("Sunskip", { lp: { value: 1 } });
  expect(await text(party)).toMatch(/Kuro Wounded .*Luck 0 \/ 3 .*Sunskip 1 \/ 6/);
  expect(await text(party)).not.toContain("Widow");
  for (const remedy of ["Rest", "Heal wounds", "Restore luck", "Restore teams"]) await gm.press(party, remedy);
  expect(await text(party)).toMatch(/Kuro Healthy .*Luck 3 \/ 3 .*Sunskip 6 \/ 6/);
  expect([(await gm.system("Kuro")).energy.white, (await gm.system("Moloch")).energy.white]).toEqual([4, 0]);
});

test("hooks come before and after a roll and an apply, and those before can change or cancel it", async ({ open }) => {
  const gm = await (await open()).join("gm");
  await gm.run(() => {
    globalThis.heard = [];
    for (const hook of ["preRoll", "roll", "preApply", "apply"]) Hooks.on(`triptych.${hook}`, () => heard.push(hook));
    Hooks.on("triptych.preRoll", (roller, choices) => Object.assign(choices, { adder: 9 }) && roller.name !== "Ishi");
    Hooks.once("triptych.preApply", () => false);
  });
  expect(await gm.roll("Ishi")).toBeNull();
  const card = await gm.roll("Kuro", { targets: ["Ishi"] }, [1, 1, 1]);
  await gm.press(gm.card(card), "Apply");
  expect((await gm.system("Ishi")).wounds).toBe(0);
  await gm.press(gm.card(card), "Apply");
  expect([(await gm.system("Ishi")).wounds, await gm.run(() => heard)]).toEqual([
    1,
    ["preRoll", "preRoll", "roll", "preApply", "preApply", "apply"],
  ]);
});

onBoth("the self-check passes, shows players nothing, and leaves the world as it was", async ({ open }) => {
  const gm = await (await open()).join("gm");
  await gm.target(await gm.place("Ishi", 1, 1));
  await gm.roll("Kuro");
  const world = () => gm.run(() => JSON.stringify([game.actors.contents, game.items.contents, game.messages.contents]));
  const before = await world();
  await gm.click(gm.page.locator('[data-menu="triptych.selfCheckWindow"]'));
  await gm.submit();
  const report = await gm.dialog.locator("pre").innerText();
  expect(
    report
      .split("\n")
      .filter((line) => !line.startsWith("ok"))
      .slice(1),
  ).toEqual([expect.stringMatching(/^\d\d passed, 0 failed$/)]);
  await gm.submit();
  expect([await world(), JSON.stringify(await gm.run(() => sandbox.recorded))]).toEqual([
    before,
    expect.stringContaining("0 failed"),
  ]);
});
