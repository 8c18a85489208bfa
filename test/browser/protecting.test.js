import { expect } from "vitest";
import { test, text } from "./fixture.js";

/** 15, which carries two levels. */
const HIT = [5, 5, 5];

/** Ruk is the first player's only character, and Fuyumi the second's. */
async function stage(open) {
  const world = await open({ world: "empty" });
  const gm = await world.join("gm");
  await gm.create({ name: "Ruk", type: "soulAgent", owner: "player", system: { qualities: { defensive: 3 } } });
  await gm.create({ name: "Fuyumi", type: "soulAgent", owner: "player2" });
  await gm.create({ name: "Lancer", type: "soulAgent" });
  const attack = () => gm.roll("Lancer", { targets: ["Fuyumi"] }, HIT);
  return { world, gm, player: await world.join("player"), attack };
}
const row = (tab, card) => text(tab.card(card).locator(".t-targets"));

test.for([true, false])(
  "Ruk's player stops a hit on Fuyumi, and Undo restores both (combat: %s)",
  async (fights, { open }) => {
    const { gm, player, attack } = await stage(open);
    if (fights) await gm.fight("Lancer", "Ruk", "Fuyumi");
    const both = async () => [await gm.system("Ruk"), await gm.system("Fuyumi")];
    const before = await both();
    const card = await attack();

    expect(await row(player, card)).toBe("Fuyumi Protect");
    await player.press(player.card(card), "Protect");
    // 4d6 reach 15 in 575 rolls of 1,296.
    expect(await text(player.dialog)).toMatch(/Lancer's attack would cost 2 levels.*44% to stop the hit/);
    await player.choose(1, "white");
    await player.submit(3, 3, 3, 3, 3, 3);
    const defence = await player.lastCard();
    expect([await row(player, card), await text(player.card(defence))]).toEqual([
      "Fuyumi Ruk protects with 18",
      expect.stringContaining("Protects Fuyumi"),
    ]);

    await gm.roll("Fuyumi", { answers: card }, [4, 4, 4]);
    const own = await gm.lastCard();
    expect(await row(player, card)).toBe("Fuyumi Defends with 12 Ruk protects with 18, which counts");
    await gm.press(gm.card(card), "Apply");
    expect(await text(player.card())).toMatch(/Fuyumi takes no wound Ruk stepped in/);
    expect(await both()).toMatchObject([{ wounds: 0, energy: { white: 3 } }, { wounds: 0 }]);

    await gm.press(gm.card(), "Undo");
    await player.press(player.card(defence), "Undo");
    await gm.press(gm.card(own), "Undo");
    expect(await both()).toEqual(before);
    await gm.press(gm.card(card), "Apply");
    expect([(await gm.system("Fuyumi")).wounds, await gm.notices(), await player.notices()]).toEqual([2, [], []]);
  },
);

test("Protect asks who only if there is a choice, and offers neither the attacker nor the dead", async ({ open }) => {
  const { gm, player, attack } = await stage(open);
  await gm.create({ name: "Noor", type: "soulAgent" });
  const card = await attack();
  await gm.press(gm.card(card), "Protect");
  expect(await gm.dialog.locator("label span").allInnerTexts()).toEqual(["Ruk", "Noor"]);
  await gm.choose("Noor");
  await gm.submit();
  await gm.submit(6, 6, 6);
  // The roll is Noor's own, and outlives its card.
  await gm.run(async () => Boolean(await game.messages.contents.at(-1).delete()));
  await gm.edit("Ruk", { dead: true });
  await gm.press(gm.card(card), "Apply");
  await gm.press(gm.card(), "Undo");
  expect([await row(player, card), await text(gm.card())]).toEqual([
    "Fuyumi Noor protects with 18",
    expect.stringContaining("Noor stepped in"),
  ]);
});

test("a secret roll protects, and the row does not say how it compares", async ({ open }) => {
  const { gm, player, attack } = await stage(open);
  const card = await attack();
  await gm.roll("Fuyumi", { answers: card }, [4, 4, 4]);
  await player.mode("blind");
  await player.roll("Ruk", { quality: "defensive", answers: card, protects: "Fuyumi" }, [6, 6, 6, 6]);
  expect([await row(player, card), await row(gm, card)]).toEqual([
    "Fuyumi Defends with 12 Ruk protects with ?",
    expect.stringContaining("Ruk protects with 24, which counts"),
  ]);
  await gm.press(gm.card(card), "Apply");
  expect(await text(player.card())).toMatch(/Fuyumi takes no wound Ruk stepped in\.$/);
});

test("a macro is told why it cannot protect", async ({ open }) => {
  const { gm, attack } = await stage(open);
  const answers = await attack();
  await gm.roll("Ruk", { protects: "Fuyumi" });
  await gm.roll("Ruk", { answers, protects: "Fuyumo" });
  await gm.roll("Ruk", { answers, protects: ["Fuyumi", "Lancer"] });
  await gm.roll("Fuyumi", { answers, protects: "Ruk" });
  await gm.roll("Lancer", { answers, protects: "Fuyumi" });
  await gm.press(gm.card(answers), "Apply");
  await gm.roll("Ruk", { answers, protects: "Fuyumi" });
  expect(await gm.notices()).toEqual(
    [/id of an attack's card/, /Fuyumo/, /protects one/, /not one of this card's/, /own attack/, /already|late/].map(
      (pattern) => expect.stringMatching(pattern),
    ),
  );
});

test("a hit is not applied at once while a friend could step in, unless it is stopped", async ({ open }) => {
  const { gm, attack } = await stage(open);
  await gm.setting("applyAtOnce", true);
  const isApplied = async (card) => !(await row(gm, card)).includes("Apply");
  const defend = async (faces) => {
    const card = await attack();
    await gm.roll("Fuyumi", { answers: card }, faces);
    return card;
  };
  expect(await isApplied(await defend([6, 6, 6]))).toBe(true);
  const card = await defend([1, 1, 1]);
  expect(await isApplied(card)).toBe(false);
  await gm.roll("Ruk", { answers: card, protects: "Fuyumi" }, [3, 3, 3, 3]);
  expect([await isApplied(card), (await gm.system("Fuyumi")).wounds]).toEqual([true, 1]);
});
