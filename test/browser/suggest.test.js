import { expect } from "vitest";
import { test, text } from "./fixture.js";
import { lpOf } from "./manifest-cast.js";
import { quickStage, turnOf } from "./program-cast.js";

const barOf = (tab) => tab.page.locator("#triptych-turn-bar");
const suggested = (tab) => text(barOf(tab).getByRole("status"));

test("Suggest says what and why, tells a player none of a foe's numbers, and one click does it", async ({ open }) => {
  const { world, gm } = await quickStage(open, { ruleset: 2 });
  await gm.edit("Joy", { lp: { value: 0 } });
  await gm.edit("Dread", { lp: { value: 4 }, conditions: { frozen: 5 } });
  await gm.edit("Ada", { stats: { anger: 3, fear: 1, delight: 6, grief: 1 } });
  await gm.run(() => named("Rage").items.getName("Blast").delete().then(Boolean));
  const player = await world.join("player");
  await gm.fight("Ada", "Bex");
  await gm.edit("Ada", { turn: { moves: 0 } });
  for (const tab of [gm, player]) await tab.press(barOf(tab), "Suggest");
  expect([await suggested(gm), await suggested(player)]).toEqual([
    "Rage's Jab on Dread: caustic, 88% to fell.",
    "Rage's Jab on Dread: about 3.5 damage.",
  ]);

  await player.dice(1, 1, 1);
  await player.press(barOf(player), "Do it", { twice: true });
  expect([await lpOf(gm, "Dread"), (await gm.system("Ada")).turn.actions]).toEqual([[0], 1]);
  expect(await suggested(player)).toMatch(/^End the turn/);
  await player.press(barOf(player), "Do it");
  expect(await turnOf(gm)).toEqual([1, "Bex"]);

  await gm.tracker("nextTurn");
  await gm.setting("suggestions", false);
  const offered = (tab) =>
    barOf(tab)
      .getByRole("button", { name: /Suggest|Do it/ })
      .count();
  expect([await offered(player), await offered(gm)]).toEqual([0, 2]);
});
