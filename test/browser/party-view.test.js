import { expect } from "vitest";
import { test, text } from "./fixture.js";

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
  expect(await gm.run(() => game.messages.map(({ speaker }) => speaker.actor))).toEqual([null, null, null, null]);
  await gm.press(gm.card(), "Undo");
  expect((await gm.system("Sunskip")).lp.value).toBe(1);
});

test("the party lists a player's own Manifestation, restores no other wild one, and hides games that are off", async ({
  open,
}) => {
  const gm = await (await open()).join("gm");
  const wild = { type: "manifestation", system: { tier: 3, bond: 3, lp: { value: 1 } } };
  await gm.create({ ...wild, name: "Pet", owner: "player" });
  await gm.create({ ...wild, name: "Stray" });
  for (const [x, name] of ["Pet", "Stray"].entries()) await gm.place(name, x, 1);
  await gm.press(gm.page.locator("#actors"), "Party");
  const party = gm.page.locator("#triptych-party");
  await gm.setting("games", ["manifest"]);
  expect(await party.locator("h2, .t-item-name").allTextContents()).toEqual([
    "Manifest",
    "Agent Marlowe",
    "Pet",
    "The world's counters",
  ]);
  await gm.press(party, "Restore teams");
  expect(await text(party)).toMatch(/Pet .*LP 9 \/ 9/);
  expect(await gm.run(() => game.scenes.active.tokens.map(({ actor }) => actor.system.lp.value))).toEqual([9, 1]);
});
