import { expect } from "vitest";
import { test, text } from "./fixture.js";

const odds = (tab) => text(tab.dialog.locator(".t-odds"));
async function aim(tab, target) {
  await tab.press(await tab.sheet("Kuro"), /^Offensive/);
  await tab.choose(target);
  return odds(tab);
}

test("an attack's odds speak of its target's health only to those who may know it", async ({ open }) => {
  const [gm, player] = await (await open()).seat("gm", "player");
  await gm.create({ name: "Lancer", type: "soulAgent", system: { wounds: 4 } });
  await gm.create({ name: "Wisp", type: "spirit" });
  expect(await aim(gm, "Lancer")).toContain("No harm 50% · Dead 50%");
  expect(await aim(gm, "Wisp")).toContain("No harm 50% · −1 Corporeality 41% · −2 Corporeality 9.3%");
  const unknown = await aim(player, "Lancer");
  expect(unknown).toMatch(/^50% to hit, carrying 0.6 levels on average. Before any defence/);

  await gm.fight("Kuro", "Lancer");
  await gm.mode("gm");
  await gm.roll("Lancer", { quality: "defensive", adder: 11 });
  expect([await aim(player, "Lancer"), await aim(gm, "Lancer")]).toEqual([
    unknown,
    expect.stringContaining("Against a standing defence of 11"),
  ]);
});

test("a defence's odds say what it would stop, and nothing of a secret attack", async ({ open }) => {
  const [gm, player] = await (await open()).seat("gm", "player");
  const defend = async (answers) => {
    await player.closeWindows();
    await player.run((id) => void named("Kuro").system.roll({ answers: id }), answers);
    return odds(player);
  };
  const attack = () => gm.roll("Ishi", { targets: ["Kuro"], gear: [] }, [4, 4, 4, 4]);
  expect(await defend(await attack())).toMatch(/^9.3% to stop the hit. No harm 9.3% · Hurting 41% · Wounded 50%/);
  await gm.mode("gm");
  expect(await defend(await attack())).toMatch(/^50% to succeed, stopping 0.6 levels on average/);
});

test("the fold works by keyboard, stays as it was left, and says what is set inside it", async ({ open }) => {
  const player = await (await open()).join("player");
  const { keyboard } = player.page;
  const fold = player.dialog.locator(".t-fold");
  const press = async (key) => {
    await keyboard.press(key);
    await player.world.settled();
  };
  await player.press(await player.sheet("Kuro"), /^Offensive/);
  await player.choose(1, "white");
  expect(await text(fold)).toBe("Offensive · Attack More choices");

  await fold.locator("summary").focus();
  for (const key of ["Enter", "Tab", "ArrowRight", "ArrowRight"]) await press(key);
  await fold.getByLabel("Other Adder").selectText();
  for (const key of ["1", "2"]) await press(key);
  await player.unfold();
  await player.choose(2, "white");
  expect(await text(fold)).toBe("Enduring · Something else · Other Adder +12 More choices");
  await player.submit(...Array(7).fill(1));
  expect(await text(player.card())).toMatch(/Enduring 19 Success/);

  await player.press(await player.sheet("Kuro"), /^Occult Lore/);
  expect(await player.dialog.locator("[data-choice=quality]").isVisible()).toBe(true);
});

test("a card offers one empty descriptor at a time", async ({ open }) => {
  const player = await (await open()).join("player");
  const card = player.card(await player.roll("Kuro", { quality: "enduring", adder: 10 }, [6, 6, 6]));
  const boxes = () => card.locator("input:visible").evaluateAll((all) => all.map(({ value }) => value));
  expect(await boxes()).toEqual([""]);
  await player.type(card.getByLabel("Descriptor 1"), "grim");
  await player.page.keyboard.type("silent");
  expect(await boxes()).toEqual(["grim", "silent", ""]);
});

test("an opposed Power is not aimed at a targeted token that has been unticked", async ({ open }) => {
  const gm = await (await open()).join("gm");
  await gm.create({ name: "Moloch", type: "soulAgent", system: { faction: "geistesser" }, items: ["Scent of Guilt"] });
  await gm.target(await gm.place("Kuro", 1, 1));
  await gm.press(await gm.sheet("Moloch"), /^Scent of Guilt/);
  await gm.click(gm.dialog.locator("[name^=targets]:checked"));
  await gm.choose(1, "black");
  await gm.submit();
  const card = await gm.run(() => game.messages.contents.at(-1).toObject().system);
  expect(card).toMatchObject({ power: "scentOfGuilt", targets: [] });
});
