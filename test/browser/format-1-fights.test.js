// Fights that format 1 saved half-way play on: their open cards apply, and their results undo.
import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { onBoth, text } from "./fixture.js";
import { lpOf } from "./manifest-cast.js";

/** `press(index, button)` presses a button on the saved message at that place in the log. */
async function load(open, name) {
  const saved = JSON.parse(readFileSync(`test/fixtures/worlds/format-1-${name}.json`, "utf8"));
  const gm = await (await open({ world: "empty" })).join("gm");
  await gm.loadWorld(saved);
  const card = (index) => gm.card(saved.messages[index]._id);
  return { gm, card, press: (index, button) => gm.press(card(index), button) };
}

const statsOf = async (gm, name) => Object.values((await gm.system(name)).stats);

onBoth("a Manifest combat plays on, gives free Moves once, and restores at its end", async ({ open }) => {
  const { gm, press } = await load(open, "manifest-fight");
  await press(10, "Apply");
  const secondStray = await gm.lastCard();
  await press(12, "Apply");
  expect([await lpOf(gm, "Joy", "Dread"), (await gm.system("Ada")).turn.moves]).toEqual([[7, 2], 9]);

  for (const id of [await gm.lastCard(), secondStray]) await gm.press(gm.card(id), "Undo");
  for (const index of [12, 11, 10, 9, 8]) await press(index, "Undo");
  expect([
    await lpOf(gm, "Dread"),
    await statsOf(gm, "Ada"),
    await statsOf(gm, "Bex"),
    (await gm.system("Ada")).turn,
  ]).toMatchObject([[7], [4, 3, 3, 3], [3, 2, 3, 3], { moves: 6, actions: 2 }]);

  await gm.tracker("nextTurn");
  await gm.run(async () => Boolean(await game.combat.delete()));
  expect([
    await statsOf(gm, "Ada"),
    await statsOf(gm, "Bex"),
    await lpOf(gm, "Rage", "Joy", "Dread"),
    await gm.notices(),
  ]).toEqual([[3, 3, 3, 3], [3, 3, 3, 3], [9, 9, 9], []]);
});

onBoth("a pool keeps its dice, an interrupted hit is finished, and an ended fight is reopened", async ({ open }) => {
  const { gm, press } = await load(open, "manifest-pool");
  expect((await gm.system("Ada")).turn.pool.map(({ face, holder }) => [face, holder !== null])).toEqual([
    [2, false],
    [3, true],
    [5, true],
    [6, true],
  ]);
  await press(7, "Finish");
  await press(6, "Apply");
  expect([await lpOf(gm, "Dread", "Joy"), await statsOf(gm, "Ada")]).toEqual([
    [3, 7],
    [2, 1, 1, 1],
  ]);

  await press(4, "Undo");
  expect(await statsOf(gm, "Cy")).toEqual([2, 1, 1, 1]);
  await gm.press(await gm.sheet("Cy"), "End fight");
  expect([await statsOf(gm, "Cy"), await statsOf(gm, "Ada"), await gm.notices()]).toEqual([
    [1, 1, 1, 1],
    [1, 1, 1, 1],
    [],
  ]);
});

onBoth("a Black/White combat keeps its defences, its Fortress and its used actions", async ({ open }) => {
  const { gm, card, press } = await load(open, "black-white-fight");
  const wounds = (...names) => gm.run((all) => all.map((name) => named(name).system.wounds), names);
  expect([await text(card(9)), await text(await gm.sheet("Kuro"))]).toEqual([
    expect.stringContaining("Defends with 30"),
    expect.stringContaining("Offensive used Defensive used"),
  ]);
  await press(11, "Apply");
  await gm.tracker("nextTurn");
  await press(9, "Apply");
  expect(await wounds("Kuro", "Ishi")).toEqual([0, 0]);

  await gm.press(gm.card(), "Undo");
  for (const index of [8, 5]) await press(index, "Undo");
  await press(7, "Apply");
  expect([await wounds("Kuro", "Moloch"), (await gm.system("Kuro")).energy.white, await gm.notices()]).toEqual([
    [3, 0],
    4,
    [],
  ]);
});
