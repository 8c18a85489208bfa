// Two clients change the same actor at once.
import { expect } from "vitest";
import { test, text } from "./fixture.js";
import { lpOf, setStage } from "./manifest-cast.js";

/** Two open cards, each a hit of 4 on Ox, who has 25 LP and is owned by both players. */
async function twoHits(open, rollers) {
  const world = await open({ world: "empty", delay: 0 });
  const gm = await world.join("gm");
  await setStage(gm);
  await gm.create({ name: "Ox", type: "manifestation", system: { tier: 5, bond: 5 }, ownership: { default: 3 } });
  const cards = [];
  for (const name of rollers) cards.push(await gm.roll(name, { ability: "Jab", targets: ["Ox"] }, [3, 3, 3]));
  await world.leave(gm);
  world.query.delay = 50;
  return { world, cards };
}

const clickApply = (tab, card) =>
  tab
    .card(card)
    .getByRole("button", { name: "Apply" })
    .evaluate((button) => button.click());

test.for([
  { who: "the GM and an owner", users: ["gm", "player"] },
  { who: "a GM and an assistant, where only GMs apply", users: ["gm", "assistant"], gmApplies: true },
  { who: "two owners with no GM", users: ["player", "player2"] },
])("two hits that are applied at once by $who both count", async ({ users, gmApplies }, { open }) => {
  const { world, cards } = await twoHits(open, ["Rage", "Joy"]);
  const tabs = await world.seat(...users);
  if (gmApplies) await tabs[0].setting("gmApplies", true);
  await Promise.all(tabs.map((tab, seat) => clickApply(tab, cards[seat])));
  await world.settled();
  const shown = await text(tabs[0].page.locator("#chat-log"));
  expect([await lpOf(tabs[1], "Ox"), shown.match(/LP \d+ → \d+/g)]).toEqual([[17], ["LP 25 → 21", "LP 21 → 17"]]);
});

test("a write that failed is not taken as done when a later hit leaves the same number", async ({ open }) => {
  const gm = await (await open({ world: "empty" })).join("gm");
  await setStage(gm);
  const jab = () => gm.roll("Joy", { ability: "Jab", targets: ["Rage"] }, [3, 3, 3]);
  const [first, second] = [await jab(), await jab()];
  await gm.run(() => sandbox.failWrites(({ documentName }) => documentName === "Actor"));
  await gm.press(gm.card(first), "Apply");
  const interrupted = await gm.lastCard();
  await gm.run(() => sandbox.failWrites(null));
  await gm.press(gm.card(second), "Apply");
  await gm.notices();

  await gm.press(gm.card(interrupted), "Finish");
  expect(await gm.notices()).toEqual([expect.stringContaining("Rage, LP 9 → 5")]);
  await gm.press(gm.card(interrupted), "Undo");
  await gm.press(gm.card(first), "Apply");
  expect(await lpOf(gm, "Rage")).toEqual([1]);
});

test("Undo is refused where giving Energy back would push other Energy out", async ({ open }) => {
  const gm = await (await open()).join("gm");
  await gm.edit("Kuro", { energy: { white: 0, black: 4 } });
  const spent = await gm.roll("Kuro", { black: 1 });
  await gm.press(await gm.sheet("Kuro"), "Help a spirit on");
  await gm.press(gm.card(spent), "Undo");
  expect([await gm.notices(), (await gm.system("Kuro")).energy]).toMatchObject([
    [expect.stringContaining("this has changed since: Kuro")],
    { white: 1, black: 3, triangles: 1 },
  ]);
});

test("a bonus to a stat counts in play, and is never saved into the stored value", async ({ open }) => {
  const gm = await (await open({ world: "empty" })).join("gm");
  await setStage(gm);
  const setBonus = (bonus) =>
    gm.run((amount) => {
      CONFIG.Actor.dataModels.agent.prototype.prepareDerivedData = function () {
        this.stats.anger += amount;
      };
      named("Ada").reset();
    }, bonus);
  await setBonus(1);
  await gm.fight("Ada", "Bex");
  const card = await gm.roll("Rage", { ability: "Jab", targets: ["Dread"] }, [3, 3, 3]);
  await gm.press(gm.card(card), "Boost +1 POWER");
  expect(await gm.run(() => [named("Ada").system.stats.anger, named("Ada").toObject().system.stats.anger])).toEqual([
    3, 2,
  ]);
  await setBonus(0);
  await gm.run(async () => Boolean(await game.combat.delete()));
  expect([(await gm.system("Ada")).stats.anger, await gm.notices()]).toEqual([3, []]);
});
