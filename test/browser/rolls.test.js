import { describe, expect } from "vitest";
import { GENERATIONS, onBoth, test, text } from "./fixture.js";

const rollsOf = (tab) =>
  tab.run(() =>
    game.messages.contents.flatMap(({ rolls }) =>
      rolls.map((roll) => [roll.constructor.name, roll.formula, roll.total, roll.outcome]),
    ),
  );
const cardsOf = (tab) => tab.page.locator("#chat-log .t-card").allInnerTexts();

describe.each(GENERATIONS)("on v%d", (generation) => {
  test("the rulebooks' example rolls give their results by sheet, dialog and card, and survive a reload", async ({
    open,
  }) => {
    const world = await open({ generation });
    const player = await world.join("player");

    await player.press(await player.sheet("Kuro"), /Enduring/);
    expect(await text(player.dialog)).toContain("50% to succeed");
    await player.submit(2, 5, 4);
    expect(await text(player.card())).toContain("11 Success 2 5 4");

    await player.press(await player.sheet("Yaretzi"), /^Pickpocket/);
    await player.submit(2, 4, 1, 1, 1, 5, 8);
    expect(await text(player.card().locator(".t-total"))).toBe("22");
    expect(
      await player
        .card()
        .locator(".t-wave")
        .allTextContents()
        .then((waves) => waves.map((wave) => wave.replaceAll(/\s/g, ""))),
    ).toEqual(["241", "11", "58"]);

    await player.press(await player.sheet("Cinder Hound"), /^Ember Bite/);
    await player.submit(3, 1, 5);
    expect(await text(player.card())).toMatch(/POWER 5 .*SYNC 2/);

    await player.press(player.card(), "Boost +1 POWER");
    await player.roll("Kuro", { quality: "seductive", white: 2 }, [1, 2, 3, 4, 5, 6, 6]);
    await player.roll("Kuro", { quality: "seductive", black: 1 }, [1, 2, 3, 4, 5, 6, 6]);
    await player.roll("Yaretzi", { skill: "Pickpocket", luck: 1, modifier: -2 }, [8, 7, 3, 8]);
    const [rolls, cards] = [await rollsOf(player), await cardsOf(player)];
    expect(rolls.map((roll) => roll.slice(0, 3))).toEqual([
      ["ChallengeRoll", "2d6[quality] + 1d6[skill]", 11],
      ["SwanRoll", "3d8x<=2", 22],
      ["PowerRoll", "3d8kh[anger]", 5],
      ["ChallengeRoll", "2d6[quality] + 1d6[skill] + 4d6[white]", 27],
      ["ChallengeRoll", "2d6[quality] + 1d6[skill] + 4d6[black]", 27],
      ["SwanRoll", "3d8x<=3 - 2", 24],
    ]);
    expect((await player.system("Kuro")).energy).toMatchObject({ white: 2, black: 1, triangles: 1 });

    await player.reload();
    expect([await rollsOf(player), await cardsOf(player)]).toEqual([rolls, cards]);
    const other = await world.join("player2");
    expect(await rollsOf(other)).toEqual(rolls);
    expect(await other.page.locator(".t-die[data-source=black]").count()).toBe(4);
  });

  test("a Power Roll follows the ruleset", async ({ open }) => {
    const gm = await (await open({ generation })).join("gm");
    await gm.setting("ruleset", 2);
    await gm.edit("Agent Marlowe", { stats: { anger: 4 } });
    await gm.press(await gm.sheet("Cinder Hound"), "Power Roll");
    await gm.submit(3, 6, 4);
    expect(await text(gm.card())).toContain("POWER 2 SYNC 3");

    await gm.setting("ruleset", 3);
    await gm.press(await gm.sheet("Cinder Hound"), "Power Roll");
    await gm.type(gm.dialog.getByLabel("Dice invested"), "5");
    await gm.submit(2, 3, 5, 5, 6);
    expect(await text(gm.card())).toContain("POWER 4 SYNC 2");
    expect((await rollsOf(gm)).map((roll) => roll.slice(1, 3))).toEqual([
      ["3d6cs<=4[anger]", 2],
      ["5d6cs>=3[anger]", 4],
    ]);
  });

  test("every roll obeys the roll mode", async ({ open }) => {
    const world = await open({ generation });
    const [gm, player, other] = [await world.join("gm"), await world.join("player"), await world.join("player2")];
    const readers = { public: [1, 1, 1], gm: [1, 1, 0], blind: [1, 0, 0], self: [0, 1, 0] };
    for (const [mode, expected] of Object.entries(readers)) {
      await player.mode(mode);
      for (const name of ["Kuro", "Yaretzi", "Cinder Hound"]) {
        const id = await player.roll(name);
        const seen = await Promise.all([gm, player, other].map((tab) => tab.card(id).locator(".t-card").count()));
        expect([mode, name, seen]).toEqual([mode, name, expected]);
      }
    }
  });
});

onBoth("cancelling or being refused costs nothing, and a pool of no dice still rolls", async ({ open }) => {
  const player = await (await open({ canvas: 0 })).join("player");
  const before = await player.system("Kuro");
  await player.press(await player.sheet("Kuro"), /Enduring/);
  await player.choose(3, "white");
  await player.click(player.dialog.locator("[data-action=close]"));
  expect([
    await player.roll("Kuro", { black: 1 }),
    await player.roll("Kuro", { white: 5 }),
    await player.roll("Kuro", { quality: "brave" }),
    await player.roll("Ishi"),
  ]).toEqual([null, null, null, null]);
  expect(await player.notices()).toEqual([
    "That takes 1 Black, and only 0 is there to spend.",
    "A Challenge takes at most 4 points of Energy.",
    expect.stringContaining('"brave" is not one of: offensive'),
    "You do not own Ishi.",
  ]);
  expect([await player.system("Kuro"), await player.run(() => game.messages.size)]).toEqual([before, 0]);

  await player.edit("Kuro", { wounds: 4 });
  await player.press(await player.sheet("Kuro"), /Enduring/);
  expect(await text(player.dialog)).toMatch(/0d6 .* 0% to succeed/);
  await player.submit();
  expect(await text(player.card())).toMatch(/^Kuro .* 0 Failure No dice/);
});

test("a dialog accepts a blank or out-of-range number, and rolls with the corrected one", async ({ open }) => {
  const player = await (await open()).join("player");
  for (const [typed, total] of [
    ["", 24],
    ["999999", 124],
  ]) {
    await player.press(await player.sheet("Yaretzi"), "Roll without a Skill");
    await player.type(player.dialog.getByLabel("Modifier"), typed);
    expect(await text(player.dialog)).not.toContain("NaN");
    await player.submit(8, 8, 8);
    expect(await text(player.card().locator(".t-total"))).toBe(String(total));
  }
});

test("two simultaneous rolls each spend their own Energy", async ({ open }) => {
  const player = await (await open({ delay: 40 })).join("player");
  await player.run(async () =>
    Boolean(await Promise.all([1, 2].map(() => named("Kuro").system.roll({ white: 1 }, { dialog: false })))),
  );
  expect((await player.system("Kuro")).energy).toMatchObject({ white: 2, black: 2 });
});
