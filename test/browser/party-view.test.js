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
});
