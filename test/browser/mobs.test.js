// Copies of one antagonist roll together.
import { expect } from "vitest";
import { all, lancerStage, openToken, rollToken, systemsOf } from "./black-white-cast.js";
import { test, text } from "./fixture.js";
import { everything } from "./program-cast.js";

test("a mob attacks from one dialog onto one card, each with its own dice and Energy", async ({ open }) => {
  const { world, gm, lancers } = await lancerStage(open, { Ishi: "player", Ruk: "player" });
  const player = await world.join("player");
  await gm.run(
    (id) => game.scenes.active.tokens.get(id).actor.update({ "system.energy.black": 0 }).then(Boolean),
    lancers[2],
  );
  const before = await everything(gm);
  await gm.press(await openToken(gm, lancers[0]), "Attack together");
  for (const target of ["Ishi", "Ruk"]) await gm.choose(target, "targets");
  expect(await text(gm.dialog)).toContain("5d6");
  await gm.choose("None", "skill");
  await gm.choose(1, "black");
  await gm.submit(...all(4, 5), ...all(3, 5), ...all(6, 3));
  const card = await gm.lastCard();
  expect(await text(player.card(card))).toMatch(
    /Lancer 1 attacks Ishi with 20 .*Lancer 2 attacks Ruk with 15 .*Lancer 3 attacks Ishi with 18 .*Ishi Attacked with 20 and 18/,
  );
  expect([
    await gm.run(() => game.messages.contents.map(({ rolls }) => rolls.length)),
    (await systemsOf(gm, lancers)).map(({ energy }) => energy.black),
  ]).toEqual([[3], [3, 3, 0]]);

  // One defence meets both attacks, though there is no combat: 3 and 2 levels, less 2 each.
  await player.roll("Ishi", { answers: card }, [4, 4, 4, 3]);
  const defence = await player.lastCard();
  await player.press(player.card(card), "Apply");
  expect((await gm.system("Ishi")).wounds).toBe(1);

  for (const id of [await gm.lastCard(), defence, card]) await gm.press(gm.card(id), "Undo");
  expect(await everything(gm)).toEqual(before);
});

test("the selected copies defend together, and their defences stand", async ({ open }) => {
  const { gm, lancers } = await lancerStage(open);
  await gm.fight("Ishi", ...lancers);
  await gm.run(
    (ids) => ids.forEach((id) => game.scenes.active.tokens.get(id).object.control({ releaseOthers: false })),
    lancers.slice(0, 2),
  );
  await gm.press(await openToken(gm, lancers[0]), "Defend together");
  await gm.submit(...all(3, 10));
  expect((await systemsOf(gm, lancers)).map(({ defences }) => defences.map(({ total }) => total))).toEqual([
    [15],
    [15],
    [],
  ]);
  const attack = await gm.roll("Ishi", { targets: ["Reconquista Lancer 2"] }, all(4, 4));
  expect(await text(gm.card(attack))).toContain("Defends with 15");
});

test("a macro rolls as a mob only when it says so, and a bad mob is refused by name", async ({ open }) => {
  const { gm, lancers } = await lancerStage(open);
  const typeOf = async (choices) => {
    const id = await rollToken(gm, lancers[0], { targets: ["Ishi"], ...choices });
    return id ? gm.run((own) => game.messages.get(own).type, id) : (await gm.notices())[0];
  };
  expect([
    await typeOf({}),
    await typeOf({ mob: true }),
    await typeOf({ mob: ["Ishi"] }),
    await typeOf({ mob: true, targets: [] }),
  ]).toEqual([
    "challenge",
    "mob",
    expect.stringMatching(/^Ishi is not one of a mob/),
    expect.stringContaining("There is no target"),
  ]);
});

test("a mob's attack is the turn of all, and a defence's odds count every hit", async ({ open }) => {
  const { gm, lancers } = await lancerStage(open);
  await gm.fight(...lancers, "Ishi");
  const card = await rollToken(gm, lancers[0], { mob: true, targets: ["Ishi"], adder: 20 }, all(6));
  await gm.press(gm.card(card), "Defend");
  expect(await text(gm.dialog)).toMatch(/Kendo would add dice.*Dead 100%.*meets all 3 attacks/);
  await gm.tracker("nextTurn");
  expect(await text(await openToken(gm, lancers[1]))).toMatch(/Reconquista Lancer 2 .*Offensive used/);
});
