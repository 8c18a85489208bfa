// A macro gets what it asked for, or a notice that names what is wrong.
import { expect } from "vitest";
import { test, text } from "./fixture.js";
import { setStage } from "./manifest-cast.js";

test("a wrong name or value is refused by name, and nothing is rolled", async ({ open }) => {
  const gm = await (await open()).join("gm");
  const wrong = [
    ["Kuro", { qualty: "perceptive" }, "“qualty”. Did you mean “quality”?"],
    ["Kuro", { quality: "perceptiv" }, '"perceptiv" is not one of'],
    ["Kuro", { target: "Ishi" }, "Did you mean “targets”?"],
    ["Kuro", { targets: ["Ishy"] }, "No actor is named “Ishy”."],
    ["Kuro", { white: "lots" }, 'white must be a number, not "lots"'],
    ["Kuro", { answers: "noSuchCard" }, "That card has been deleted."],
    ["Yaretzi", { target: "abc" }, 'target must be a number, not "abc"'],
    ["Yaretzi", { rank: "Expurt" }, '"Expurt" is not one of'],
    ["Cinder Hound", { center: { x: 1, y: 1 } }, "Did you mean “centre”?"],
    ["Cinder Hound", { centre: { x: 1 } }, "is no centre for a burst"],
  ];
  for (const [name, choices, notice] of wrong)
    expect([await gm.roll(name, choices), await gm.notices()]).toEqual([null, [expect.stringContaining(notice)]]);

  // A module may have added a choice of its own, so one that is like none of ours stops nothing.
  expect([await gm.roll("Kuro", { flourish: true }), await gm.notices()]).toEqual([
    expect.any(String),
    [expect.stringContaining("“flourish” does nothing")],
  ]);
});

test("a rank is read by its name, and the odds' errors are sentences", async ({ open }) => {
  const gm = await (await open({ lang: "es" })).join("gm");
  const ranks = await gm.run(async () => {
    const rolled = [];
    for (const rank of ["Expert", "experto", "4"])
      rolled.push((await named("Yaretzi").system.roll({ rank }, { dialog: false })).rolls[0].options.rank);
    return rolled;
  });
  const odds = await gm.run(() => {
    try {
      return game.triptych.odds.challenge({ dice: 2.5 });
    } catch ({ message }) {
      return [game.triptych.odds.blackSwan(3, 42, "2").mean, message];
    }
  });
  expect([ranks, odds]).toEqual([
    [4, 4, 4],
    [23.6, "2.5 no es un número entero de 0 o más."],
  ]);
});

test("a burst's centre is read by its axes' names, and tokens on the canvas are targets", async ({ open }) => {
  const gm = await (await open({ world: "empty" })).join("gm");
  const tokens = await setStage(gm);
  const targetsOf = (card) => gm.card(card).locator(".t-targets .t-item-name").allInnerTexts();
  const corner = await gm.run(() => [
    game.scenes.active.dimensions.sceneX / 100,
    game.scenes.active.dimensions.sceneY / 100,
  ]);
  expect(
    await targetsOf(await gm.roll("Rage", { ability: "Blast", centre: { y: corner[1] + 2, x: corner[0] + 6 } })),
  ).toEqual(["Dread"]);

  const cards = await gm.run(async (id) => {
    game.scenes.active.tokens.get(id).object.control();
    const roll = (targets) => named("Rage").system.roll({ ability: "Jab", targets }, { dialog: false });
    return [(await roll(canvas.tokens.controlled)).id, (await roll(canvas.tokens.controlled[0])).id];
  }, tokens.Dread);
  expect([await targetsOf(cards[0]), await targetsOf(cards[1])]).toEqual([["Dread"], ["Dread"]]);
});

test("an opposed roll has one difficulty, and takes its result with it when it is undone", async ({ open }) => {
  const gm = await (await open()).join("gm");
  const card = await gm.roll("Yaretzi", { against: 0, luck: 1 }, [4, 4, 5, 2, 2, 2]);
  const first = await gm.lastCard();
  await gm.press(gm.card(card), "Roll a difficulty");
  await gm.submit(8, 8, 8);
  const second = await gm.lastCard();
  const verdicts = async () => (await text(gm.page.locator("#chat-log"))).match(/\w+ wins by \d+/g);
  expect([await verdicts(), await text(gm.card(first))]).toEqual([
    ["Difficulty wins by 11", "Difficulty wins by 11"],
    expect.stringContaining("Replaced by a later roll"),
  ]);
  await gm.press(gm.card(card), "Undo");
  expect([await verdicts(), await text(gm.card(second))]).toEqual([null, expect.stringContaining("was undone")]);
});
