import { expect } from "vitest";
import { onBoth, text } from "./fixture.js";

const recorded = (tab, widget) =>
  tab.run((own) => sandbox.recorded.splice(0).filter((entry) => entry.widget === own), widget);

onBoth("Dice So Nice throws every die once, in its colour, for those who may see it", async ({ open }) => {
  const [gm, player] = await (await open({ dice3d: 1 })).seat("gm", "player");
  const thrown = async (tab) =>
    (await recorded(tab, "dice3d"))
      .filter(({ action }) => action === "throw")
      .flatMap(({ dice }) => dice.map(({ results, colorset }) => [results.length, colorset]));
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
