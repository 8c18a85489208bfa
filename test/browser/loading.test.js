import { expect } from "vitest";
import { test } from "./fixture.js";
import { scriptKilobytes, scriptsOf } from "./scripts.js";

test("the start loads under 250 KB of script, which draws and exports the cards of every game", async ({ open }) => {
  const world = await open();
  const gm = await world.join("gm");
  await gm.press(gm.card(await gm.roll("Kuro", { targets: ["Ishi"] }, [5, 5, 5])), "Apply");
  await gm.roll("Yaretzi", { target: 12 });
  await gm.roll("Cinder Hound", { ability: "Ember Bite", targets: ["Tripwire"] });
  await gm.reload();
  for (const tab of [gm, await world.join("player")]) {
    const exported = await tab.run(() => game.messages.map((message) => message.export()));
    expect(exported.join("\n")).toContain("Ember Bite");
    expect(await tab.page.locator("[data-message-id] .triptych").count()).toBe(exported.length);
    expect(await scriptsOf(tab)).toContain("triptych.js");
    expect(await scriptKilobytes(tab)).toBeLessThan(250);
  }
});

test.for([
  ["Kuro", {}],
  ["Yaretzi", { target: 12 }],
  ["Cinder Hound", { ability: "Ember Bite", targets: ["Tripwire"] }],
])("the sheet of %s brings all that its rolls need", async ([name, choices], { open }) => {
  const gm = await (await open()).join("gm");
  await gm.sheet(name);
  const loaded = await scriptsOf(gm);
  await gm.roll(name, choices);
  expect(await scriptsOf(gm)).toEqual(loaded);
});

test("the classes that Foundry stores by name keep their names", async ({ open }) => {
  const gm = await (await open()).join("gm");
  const names = await gm.run(() => {
    const actors = ["Kuro", "Yaretzi", "Agent Marlowe", "Cinder Hound"].map((name) => game.actors.getName(name));
    const sheets = [...actors, actors[0].items.contents[0]].map(({ sheet }) => sheet.constructor);
    return [...sheets, ...CONFIG.Dice.rolls.slice(1)].map(({ name }) => name);
  });
  expect(names).toEqual([
    ...["Character", "Hero", "Agent", "Manifestation", "TriptychItem"].map((name) => `${name}Sheet`),
    ...["Challenge", "Swan", "Power"].map((name) => `${name}Roll`),
  ]);
});

test("a button that is clicked again while its code is loading acts once", async ({ open }) => {
  const world = await open();
  const gm = await world.join("gm");
  const card = await gm.roll("Kuro", { targets: ["Ishi"] }, [5, 5, 5]);
  await gm.reload();
  let arrive;
  const arrived = new Promise((resolve) => (arrive = resolve));
  await gm.page.route("**/chunks/*.js", (route) => arrived.then(() => route.continue()));
  const buttons = [
    gm.card(card).getByRole("button", { name: "Apply" }),
    gm.page.locator('[data-triptych="Party.title"]'),
  ];
  for (const button of [...buttons, ...buttons]) await button.dispatchEvent("click");
  const cardCount = () => gm.page.evaluate(() => game.messages.size);
  expect(await cardCount()).toBe(1);
  arrive();
  await world.settled();
  expect([await cardCount(), await gm.page.locator("#triptych-party").count(), await gm.notices()]).toEqual([2, 1, []]);
});

test("a user is told when code cannot be fetched", async ({ open }) => {
  const gm = await (await open()).join("gm");
  await gm.page.route("**/chunks/*.js", (route) => route.abort());
  expect(
    await gm.run(() =>
      game.actors
        .getName("Kuro")
        .system.roll()
        .catch(() => "failed"),
    ),
  ).toBe("failed");
  expect(await gm.notices()).toEqual([expect.stringContaining("Reload the page")]);
});
