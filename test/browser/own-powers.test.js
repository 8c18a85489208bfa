import { expect } from "vitest";
import { test, text } from "./fixture.js";

const own = (name, parts) => ({ name, type: "power", system: { kind: "own", ...parts } });

test("a GM's own Powers attack, are resisted, defend, or only cost", async ({ open }) => {
  const [gm, player] = await (await open()).seat("gm", "player");
  await gm.create({
    name: "Crow",
    type: "spirit",
    system: { kind: "psychopomp", energy: { white: 10, slots: 10 } },
    items: [
      own("Hook", { levels: 2, cost: 2 }),
      own("Gaze", { quality: "seductive", against: "enduring" }),
      own("Shroud", { quality: "defensive", second: "enduring", cost: 0 }),
      own("Snuff", { cost: 3 }),
    ],
  });
  const hook = await gm.roll("Crow", { item: "Hook", targets: ["Kuro"] }, [4, 4, 4]);
  expect(await text(player.card(hook))).toContain("Hook Offensive +2 levels Attack");
  await gm.press(gm.card(hook), "Apply");
  expect(await text(gm.card())).toMatch(/Kuro is Struggling Success \+1 Power \+2/);
  await gm.press(gm.card(), "Undo");

  const gaze = await gm.roll("Crow", { item: "Gaze", targets: ["Kuro"] }, [2, 2, 2, 2, 2]);
  await player.press(player.card(gaze), "Resist");
  expect(await text(player.dialog)).toMatch(/Enduring.*63% to win/);
  await player.submit(3, 3, 4);
  expect(await text(gm.card(gaze))).toContain("The Power is resisted");

  const attack = await player.roll("Kuro", { targets: ["Crow"] }, [4, 4, 4]);
  await gm.press(gm.card(attack), "Defend");
  await gm.unfold();
  expect(await gm.dialog.locator("[data-choice=power] span").allInnerTexts()).toEqual(["None", "Shroud"]);
  await gm.choose("Shroud");
  await gm.submit(3, 3, 3, 3, 3);
  expect(await text(gm.card(attack))).toContain("Defends with 15");

  await gm.press(await gm.sheet("Crow"), /^Snuff/);
  expect(await text(gm.dialog)).toContain("Spends 3 White, leaving 4 White");
  await gm.submit();
  expect(await text(gm.card())).toMatch(/Crow uses Snuff.*White 7 → 4/);
  await gm.press(gm.card(), "Undo");
  expect([(await gm.system("Crow")).energy.white, await gm.notices(), await player.notices()]).toEqual([7, [], []]);
  expect(await gm.run(() => named("Crow").system.state.kit.powers[1])).toEqual({
    qualities: ["seductive", "seductive"],
    levels: 0,
    opposedBy: ["enduring"],
    cost: 1,
  });
});

test("a Power's sheet shows the parts only for a GM's own, and says what they come to", async ({ open }) => {
  const gm = await (await open({ world: "empty" })).join("gm");
  await gm.createByHand("Item", "power");
  const sheet = gm.page.locator(".triptych-item");
  const pick = async (name, value) => {
    await sheet.locator(`[name="system.${name}"]`).selectOption(value);
    await gm.world.settled();
  };
  expect(await sheet.locator("select").count()).toBe(1);
  await pick("kind", "own");
  await pick("quality", "offensive");
  await gm.type(sheet.getByLabel("Extra levels"), "2");
  expect(await text(sheet)).toContain("Rolls Offensive × 2. The attack carries 2 more levels. Costs one point.");
  await pick("against", "enduring");
  expect(await text(sheet)).toContain("Rolls Offensive × 2. Its target resists with Enduring. Costs one point.");
});
