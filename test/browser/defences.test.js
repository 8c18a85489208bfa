// A Black/White defence is the defender's own state.
import { expect } from "vitest";
import { test, text } from "./fixture.js";

/** Ishi's 18, with his sword, which takes Healthy to Wounded. */
const attack = (gm) => gm.roll("Ishi", { targets: ["Kuro"] }, [6, 4, 3, 3]);
/** Kuro's 30, for 2 White. */
const defend = (tab, choices) =>
  tab.roll("Kuro", { quality: "defensive", white: 2, ...choices }, [6, 6, 6, 3, 3, 3, 3]);
const woundsAfter = async (gm, card) => {
  await gm.press(gm.card(card), "Apply");
  return (await gm.system("Kuro")).wounds;
};
const setInitiative = (gm, name, initiative) =>
  gm.run(
    async ([own, to]) =>
      Boolean(await game.combat.combatants.find((one) => one.name === own).update({ initiative: to })),
    [name, initiative],
  );

test("every open attack shows a defence as it is rolled, and keeps it however late it is applied", async ({ open }) => {
  const [gm, player] = await (await open()).seat("gm", "player");
  await gm.fight("Ishi", "Kuro");
  const [first, second] = [await attack(gm), await attack(gm)];
  const defence = await defend(player, { answers: first });
  expect(await text(gm.card(second))).toContain("Defends with 30");
  await player.press(player.card(defence), "Undo");
  expect(await text(gm.card(second))).not.toContain("Defends with");

  await defend(player, { answers: first });
  await gm.tracker("nextTurn");
  const third = await attack(gm);
  expect([await text(player.card(second)), await text(player.card(third))]).toEqual([
    expect.stringContaining("Defends with 30"),
    expect.not.stringContaining("Defends with"),
  ]);
  await gm.run(async () => Boolean(await game.combat.delete()));
  expect([await woundsAfter(gm, second), await woundsAfter(gm, third)]).toEqual([0, 2]);
});

test("a defence stands after the tracker is reordered and the chat is cleared, and no action comes back", async ({
  open,
}) => {
  const gm = await (await open()).join("gm");
  await gm.fight("Kuro", "Ishi", "The Lantern Widow");
  await defend(gm);
  await gm.tracker("nextTurn");
  await setInitiative(gm, "Kuro", 1);
  await gm.run(async () =>
    Boolean(await ChatMessage.implementation.deleteDocuments(game.messages.map(({ id }) => id))),
  );
  expect(await woundsAfter(gm, await attack(gm))).toBe(0);

  for (const _ of ["Widow", "Kuro again"]) await gm.tracker("nextTurn");
  expect(await text(await gm.sheet("Kuro"))).toContain("Defensive used");
  await gm.tracker("nextTurn");
  await setInitiative(gm, "Kuro", 200);
  expect(await text(await gm.sheet("Kuro"))).toContain("Defensive used");
});

test("a defence against a hit that has landed is refused before it costs anything", async ({ open }) => {
  const [gm, player] = await (await open()).seat("gm", "player");
  const card = await attack(gm);
  await player.press(player.card(card), "Defend");
  await player.choose(2, "white");
  await gm.press(gm.card(card), "Apply");
  await player.submit();
  await player.closeWindows();
  expect(await defend(player, { answers: card })).toBeNull();
  expect([await player.notices(), (await gm.system("Kuro")).energy.white]).toEqual([
    Array(2).fill(expect.stringContaining("too late to defend")),
    4,
  ]);
});

test("the dead are warned before they act, and a macro must overrule that", async ({ open }) => {
  const gm = await (await open()).join("gm");
  await gm.edit("Kuro", { dead: true, energy: { white: 3 } });
  expect([await gm.roll("Kuro"), await gm.roll("Kuro", { item: "Midnight Fang" }), await gm.notices()]).toEqual([
    null,
    null,
    Array(2).fill("This character is dead or gone."),
  ]);
  expect(await gm.roll("Kuro", { override: true })).not.toBeNull();
  await gm.press(await gm.sheet("Kuro"), "Meditate");
  expect(await text(gm.page.locator("dialog"))).toContain("This character is dead or gone. Do it anyway?");
  await gm.answer("no");
  expect((await gm.system("Kuro")).energy.white).toBe(3);
});
