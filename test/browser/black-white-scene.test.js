import { expect } from "vitest";
import { test, text } from "./fixture.js";

const everyone = (tab) =>
  tab.run(() => game.actors.map((actor) => [actor.toObject().system, actor.toObject().items, [...actor.statuses]]));

test("a GM and a player play a scene by clicks alone, and undo all of it", async ({ open }) => {
  const world = await open({ generation: 13 });
  const [gm, player] = [await world.join("gm"), await world.join("player")];
  await gm.create({ name: "Inés", type: "soulAgent", system: { faction: "reconquista" } });
  const before = await everyone(gm);

  const sheet = await player.sheet("Kuro");
  const attack = async (target, energy, ...faces) => {
    await player.press(sheet, /^Offensive/);
    for (const [colour, points] of Object.entries(energy)) await player.choose(points, colour);
    await player.choose(target);
    const preview = await text(player.dialog);
    await player.submit(...faces);
    return { preview, card: await player.lastCard("challenge") };
  };
  const many = (count, face) => Array(count).fill(face);

  await player.press(sheet, /^Midnight Fang/);
  expect(await text(player.card())).toContain("Kuro unfurls Midnight Fang");
  const first = await attack("Inés", {}, 3, 3, 3, 4, 5);
  await player.type(player.card(first.card).getByLabel("Descriptor 1"), "silent");
  await player.press(player.card(first.card), "Apply");
  expect(await text(player.card())).toMatch(/Inés is Wounded Success \+1 Descriptors \+1$/);
  expect(await gm.card(first.card).getByLabel("Descriptor 1").inputValue()).toBe("silent");

  // Four White become four Black, which fill four triangles; the fifth needs a point to be recovered and spent twice.
  const second = await attack("Lantern Widow", { white: 4 }, ...many(13, 2));
  await gm.press(gm.card(second.card), "Defend");
  expect(await text(gm.dialog)).toContain("Kuro's attack would cost 4 levels.");
  await gm.submit(6, 6);
  await player.press(player.card(second.card), "Apply");
  expect(await text(player.card())).toMatch(/Widow is Struggling Success \+1 Descriptors \+3 Defence −1$/);
  const third = await attack("Lantern Widow", { black: 4 }, ...many(21, 2));
  await player.press(player.card(third.card), "Apply");
  await player.press(sheet, "Help a spirit on");
  await attack("Lantern Widow", { white: 1 }, 2, ...many(6, 1));
  const last = await attack("Lantern Widow", { black: 1 }, ...many(9, 5));
  expect(last.preview).toContain("scratches out a slot for good");
  await player.press(player.card(last.card), "Apply");
  expect((await gm.system("Kuro")).energy).toEqual({ white: 0, black: 0, triangles: 0, scratched: 1, slots: 4 });
  expect(await gm.system("The Lantern Widow")).toMatchObject({ wounds: 4, corporeality: { value: 0 } });

  await player.press(sheet, "Meditate");
  await player.press(sheet, "Exorcise");
  await player.choose("Lantern Widow");
  await player.submit();
  expect(await text(player.card())).toContain("The Lantern Widow is exorcised");
  expect(await gm.run(() => [[...named("The Lantern Widow").statuses], named("Kuro").system.energy.white])).toEqual([
    ["dead"],
    2,
  ]);

  for (const id of await gm.run(() => game.messages.map((message) => message.id).toReversed())) {
    const tab = (await player.card(id).getByRole("button", { name: "Undo" }).count()) > 0 ? player : gm;
    if (await tab.card(id).getByRole("button", { name: "Undo" }).count()) await tab.press(tab.card(id), "Undo");
  }
  expect([await everyone(gm), await everyone(player)]).toEqual([before, before]);
  expect([await gm.notices(), await player.notices()]).toEqual([[], []]);
});

test("an ordinary attack is rolled and applied in three clicks", async ({ open }) => {
  const gm = await (await open()).join("gm");
  await gm.target(await gm.place("Ishi", 1, 1));
  await gm.press(await gm.sheet("Kuro"), /^Offensive/);
  await gm.submit(4, 4, 4);
  await gm.press(gm.card(), "Apply");
  expect((await gm.system("Ishi")).wounds).toBe(1);
});
