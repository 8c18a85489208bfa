import { all, placeLancers, rollToken } from "./black-white-cast.js";

/** Posts a card of each type in the demo world, with as many of their controls showing as can be. */
export async function postEveryCard(gm) {
  await gm.run(async () => {
    await game.triptych.counters.add("world", { name: "Alarm", max: 6 });
    await game.triptych.counters.move("world", "Alarm", 2);
  });
  await gm.edit("Ishi", { energy: { white: 2, black: 2 }, origami: { uses: 9 } });
  await gm.roll("Ishi", { item: "Shattering Blade" }, [6]);
  const attack = { quality: "offensive", intent: "attack", targets: ["Kuro"] };
  await gm.roll("Ishi", attack, [6, 6, 6, 6, 5, 5]);
  await gm.roll("The Lantern Widow", { item: "Devour White Energy", targets: ["Kuro"] });
  await rollToken(gm, (await placeLancers(gm))[0], { mob: true, targets: ["Kuro"] }, all(5, 9));
  await gm.roll("Yaretzi", { kind: "opposed" });
  await gm.closeWindows();
  await gm.press(gm.page.locator("#actors"), "Call for a roll");
  await gm.choose("As a group: half must succeed");
  await gm.submit();
  await gm.edit("Sunskip", { lp: { value: 2 } });
  await gm.roll("Agent Marlowe", { item: "Field Dressing", targets: ["Sunskip"] });
  await gm.roll("Cinder Hound", { ability: "Ember Bite" });
  await gm.create({ name: "Stray", type: "manifestation", system: { tier: 5, lp: { value: 1 } } });
  await gm.roll("Agent Marlowe", { capture: true, targets: ["Stray"], override: true }, [1, 1, 1]);

  await gm.edit("The Lantern Widow", { wounds: 4, corporeality: { value: 0 } });
  const sheet = await gm.sheet("Kuro");
  await gm.press(sheet, "Help a spirit on");
  await gm.press(sheet, "Exorcise");
  await gm.choose("Lantern Widow");
  await gm.submit();
  await gm.closeWindows();
}
