import { expect } from "vitest";
import { test } from "./fixture.js";

const teamOf = (tab, name) => tab.run((own) => named(own).system.members.map(({ parent }) => parent.name), name);
const itemsOf = (tab, name) => tab.run((own) => named(own).items.map((item) => item.name), name);
const start = async (tab, name) => tab.press(await tab.sheet(name), "Start the guide");

test("an actor has one guide at a time, and a second user's does not overwrite the finished character", async ({
  open,
}) => {
  const [gm, player] = await (await open({ world: "empty" })).seat("gm", "player");
  await gm.create({ name: "Ada", type: "agent", owner: "player" });
  await start(gm, "Ada");
  await start(player, "Ada");
  await player.page.locator("[data-action=guide]").press("Enter");
  await player.world.settled();
  expect(await player.dialog.count()).toBe(1);

  await gm.choose("Tripwire");
  await player.choose("Hiccup");
  await player.submit();
  await gm.submit();
  expect([await teamOf(gm, "Ada"), await gm.notices()]).toEqual([
    ["Hiccup"],
    ["Ada has been built in another guide since this one was opened."],
  ]);
});

test("in a guide Enter moves to the next field, and what the GM has set is kept", async ({ open }) => {
  const world = await open({ world: "empty" });
  const gm = await world.join("gm");
  await gm.create({ name: "Blank", type: "hero", prototypeToken: { name: "A stranger" } });
  await start(gm, "Blank");
  for (const answer of ["Ixel", "A ferryman", "Rowing", "Haggling", "Whistling"]) {
    await gm.page.keyboard.type(answer);
    await gm.page.keyboard.press("Enter");
  }
  await gm.submit();
  expect(await gm.page.locator(".triptych-sheet :focus").count()).toBe(1);
  expect([await itemsOf(gm, "Ixel"), await gm.run(() => named("Ixel").prototypeToken.name)]).toEqual([
    ["Rowing", "Haggling", "Whistling"],
    "A stranger",
  ]);

  const stats = { anger: 5, fear: 2, delight: 4, grief: 4 };
  for (const ruleset of [1, 2]) {
    const name = `Agent ${ruleset}`;
    await gm.setting("ruleset", ruleset);
    await gm.create({ name, type: "agent", system: { stats } });
    await start(gm, name);
    await gm.choose("Hiccup");
    await gm.edit(name, { stats: { fear: 1 } });
    await gm.submit();
    expect([(await gm.system(name)).stats, await teamOf(gm, name)]).toEqual([{ ...stats, fear: 1 }, ["Hiccup"]]);
  }

  await gm.create({ name: "Veteran", type: "soulAgent", system: { qualities: { offensive: 3 } } });
  await start(gm, "Veteran");
  await gm.submit();
  expect([(await gm.system("Veteran")).qualities.offensive, await gm.dialog.count()]).toEqual([3, 0]);
});

test("a guide that is interrupted runs again with its answers, and adds nothing twice", async ({ open }) => {
  const gm = await (await open({ world: "empty" })).join("gm");
  await gm.create({ name: "Ada", type: "agent" });
  await start(gm, "Ada");
  for (const name of ["Hiccup", "Tripwire"]) await gm.choose(name);
  await gm.dialog.locator("[name=gear]").selectOption({ label: "Field Dressing" });
  await gm.run(() => {
    let copies = 0;
    sandbox.failWrites(({ documentName, action }) => documentName === "Actor" && action === "create" && ++copies > 1);
  });
  await gm.submit();
  await gm.reload();
  expect(await teamOf(gm, "Ada")).toEqual(["Hiccup"]);

  await start(gm, "Ada");
  await gm.submit();
  expect([await teamOf(gm, "Ada"), await itemsOf(gm, "Ada"), await gm.page.locator(".t-invitation").count()]).toEqual([
    ["Hiccup", "Tripwire"],
    ["Field Dressing"],
    0,
  ]);
});
